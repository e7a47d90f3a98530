"""What computers are called, and how they finish a match."""

import json

import pytest

from bot.i18n.localizer import LANGUAGES, Localizer
from engine.ai import expert, plain
from engine.ai.advice import Level
from engine.ai.budget import NO_SEARCH
from engine.games.registry import start
from engine.record import from_record
from tests.support.autoplay import play_out
from tests.support.positions import turn_of
from tests.support.private_play import play_hand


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


async def test_each_level_has_its_own_names_at_the_table_and_in_replays_and_reviews(room):
    (ann,) = await room.seat("Ann", markers=False, deals=1)
    await ann.tap_table("Start")
    await play_out(room, stay_out=True)
    replay = await ann.profile("deals", "own_replay")
    assert "Beaver" in " ".join((await ann.tap("Review", replay)).alt_texts)
    for seen in room.table, replay, await ann.replay():
        assert "Beaver" in seen.text
    for level, name in ("easy", "Lamb"), ("plain", "Beaver"), ("expert", "Fox"):
        bo = room.member("Bo")
        await bo.slash("rams practice", level=level)
        await play_hand(bo)
        assert name in " ".join((bo.hand.text, *bo.hand.alt_texts))
        assert name in " ".join((await bo.tap("Review")).alt_texts)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_computers_share_a_name(language):
    tr = Localizer(language)
    assert len({tr(f"computer-{level}", number=n) for level in Level for n in range(1, 6)}) == 15
