"""A tap that can't be honoured changes nothing, and gets a private reason."""

import pytest

from tests.support.members import forge
from tests.support.tables import ALL_JOIN, end_by_admin, refused, russian, swedish, taps


async def test_a_tap_out_of_turn_is_refused(room):
    ann, bo, _ = await swedish(room)
    for label in "Join", "Fold":
        await refused(room, bo.tap(label), "not your turn")
    await refused(room, forge(bo, ann.hand.button("Rams!").custom_id), "not your turn")
    await taps(room, ALL_JOIN)
    await refused(room, bo.tap("7S"), "not your turn")


async def test_a_repeated_tap_moves_once_even_when_the_turn_has_come_round(room):
    ann, *_ = await swedish(room)
    speaking = ann.hand
    await taps(room, ALL_JOIN)
    await refused(room, ann.tap_stale("Join", speaking), "already made")
    leading = ann.hand
    await taps(room, "AS, 7S, 9S")
    hand = await refused(room, ann.tap_stale("KS", leading), "already made")
    assert {button.card for button in hand.card_buttons} == {"KS", "AH", "KH", "7D"}


async def test_a_button_of_an_earlier_deal_redraws_the_hand(room):
    ann, bo, _ = await swedish(room)
    speaking = bo.hand
    await taps(room, "Fold, Fold")
    receipt = bo.hand
    await refused(room, bo.tap_stale("Join", speaking), "deal that is over")
    await ann.tap("Next deal")
    hand = await refused(room, bo.tap_stale("Join", speaking), "deal that is over")
    assert set(room.record["hands"][1].split()) <= hand.cards
    await refused(room, bo.tap_stale("Next deal", receipt), "deal that is over")
    await taps(room, "Fold, Fold")
    await refused(room, bo.tap_stale("Next deal", receipt), "deal that is over")


async def test_two_taps_on_next_deal_deal_once(room):
    ann, bo, _ = await swedish(room)
    await taps(room, "Fold, Fold")
    receipt = room.table
    await ann.tap_table("Next deal")
    await refused(room, bo.tap_stale("Next deal", receipt), "already dealt")


async def test_an_illegal_card_on_a_hand_that_missed_its_redraw_is_refused(room):
    _, bo, _ = await swedish(room)
    await taps(room, ALL_JOIN)
    waiting = bo.hand
    await taps(room, "AS")
    await refused(room, bo.tap_stale("7C", waiting), "follow")
    await bo.tap_stale("7S", waiting)
    assert room.record["moves"][-1] == "play 7S"


async def test_a_stranger_can_do_nothing_but_sit_down(room):
    ann, *_ = await swedish(room)
    zoe, hosts_menu = room.member("Zoe"), await ann.menu()
    assert (await zoe.menu()).labels == ["Done", "Rules", "Sit down"]
    for button in room.table.button("My hand"), *map(hosts_menu.button, ("Leave", "End")):
        answer = await refused(room, forge(zoe, button.custom_id), "not at this table")
        assert not answer.cards
    await taps(room, "Fold, Fold")
    await refused(room, zoe.tap_table("Next deal"), "not at this table")
    assert room.query("SELECT count(*) FROM members") == [(3,)]


async def test_the_lobbys_buttons_do_nothing_once_the_cards_are_dealt(room):
    ann, _ = await room.seat("Ann", "Bo", game="russian")
    lobby, settings = room.table, await ann.menu()
    editor = await ann.tap("House rules", settings)
    await room.restart()  # Or the editor would be cleared away.
    await ann.tap_table("Start")
    await refused(room, ann.tap_stale("Start", lobby), "already started")
    await refused(room, ann.tap("Aces", editor), "already started")
    for label in "Clock", "House rules", "Add computer":
        await refused(room, ann.tap_stale(label, settings), "already started")
    await refused(room, room.member("Zoe").tap_stale("Sit down", lobby), "seats are fixed")


@pytest.mark.parametrize("scene", [swedish, russian])
async def test_every_button_of_a_closed_table_says_so(room, scene):
    ann, *_ = await scene(room)
    table, hand = room.table, ann.hand
    await end_by_admin(room)
    await ann.slash("rams new")
    for snapshot in table, hand:
        for button in snapshot.buttons:
            await refused(room, ann.tap_stale(button.card or button.label, snapshot), "closed")


async def test_a_button_that_this_version_never_drew_is_answered(room):
    ann, *_ = await swedish(room)
    for custom_id in (
        *("other:thing", "rams:juggle:1", "rams:hand:x", "rams:hand", "rams:move:3:1"),
        *("rams:forget:x", f"rams:rematch:{2**63}"),
    ):
        join = next(part for part in ann.hand.parts if part.get("label") == "Join")
        join["custom_id"] = custom_id
        await refused(room, ann.tap("Join"), "no longer works")
