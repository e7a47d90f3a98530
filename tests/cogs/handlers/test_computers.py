"""How computers finish a match."""

import json

from engine.ai import expert, plain
from engine.ai.budget import NO_SEARCH
from engine.games.registry import start
from engine.record import from_record
from tests.support.positions import turn_of


async def test_experts_finish_a_game_as_experts_when_the_last_person_leaves(room):
    (ann,) = await room.seat("Ann", game="russian", deals=6)
    await ann.tap_table("Start")
    await ann.tap("Confirm", await ann.tap_table("Leave"))
    unlike_plain = 0
    for (record,) in room.query("SELECT record FROM deals"):
        finished = from_record(json.loads(record))
        deal = start(finished.setup)
        for move in finished.moves:
            if deal.on_turn == 1:
                assert move == expert.choose(turn_of(deal), NO_SEARCH)
                unlike_plain += move != plain.choose(turn_of(deal))
            deal = deal.apply(move)
    assert unlike_plain


async def test_an_admin_is_not_told_that_a_table_is_settled_while_it_is_played_out(room):
    (ann,) = await room.seat("Ann", game="russian", deals=6)
    await ann.tap_table("Start")
    answer = await room.member("Admiral", admin=True).slash("rams-admin end")
    assert "closes in a moment" in answer.text
    assert "This table is closed" in ann.hand.text
