"""The two Swedish rules that act between deals."""

from tests.support.autoplay import play_out
from tests.support.members import press_id
from tests.support.tables import (
    ALL_JOIN,
    SWEDISH_HANDS,
    SWEDISH_TRICKS,
    balances,
    fold_deal,
    play_tricks,
    rule_button,
    swedish,
    taps,
)


async def test_with_fresh_pot_what_a_deal_leaves_is_shared_from_the_dealers_left(room):
    players = await swedish(room, rules={"fresh_pot": True})
    await taps(room, f"{ALL_JOIN}, {SWEDISH_TRICKS}")
    assert balances(room, players) == [104 + 2, 95 + 2, 96 + 1]
    await room.restart()
    await players[0].tap_table("Next deal")
    assert (room.record["pot"], room.record["rules"]) == (0, {})
    await play_out(room)


async def test_with_until_empty_an_empty_pot_ends_the_evening_once_all_have_dealt(room):
    ann, *_ = await swedish(room, rules={"until_empty": True})
    for _ in range(2):
        await fold_deal(room)
        await ann.tap("Next deal")
    await fold_deal(room)
    assert (room.state.ending, room.state.deal_number) == ("empty_pot", 3)
    assert "the pot is empty" in room.table.text


async def test_with_until_empty_a_pot_that_is_left_keeps_it_going_up_to_the_last_deal(room):
    ann, *_ = await swedish(room, rules={"until_empty": True}, deals=4)
    for _ in range(2):
        await fold_deal(room)
        room.deck.stack(*SWEDISH_HANDS, turned="7H")
        await ann.tap("Next deal")
    await taps(room, ALL_JOIN)
    await play_tricks(room)
    assert (room.state.stage, room.state.pot > 0) == ("resting", True)
    await play_out(room)
    assert room.state.deal_number == 4


async def test_a_server_can_make_them_its_defaults(room, admin):
    editor = await press_id(admin, "swedish", await admin.slash("rams-admin settings"))
    editor = await admin.press(editor.buttons[-2], editor)
    await admin.press(rule_button(editor, "fresh_pot"), editor)
    await room.restart()
    await room.seat("Ann")
    assert "Fresh pot" in room.table.text


async def test_with_until_empty_a_latecomer_begins_a_new_round(room):
    ann, *_ = await swedish(room, rules={"until_empty": True})
    for deal in range(1, 6):
        if deal == 2:
            await room.member("Dag").tap_table("Sit down")
        await fold_deal(room)
        await ann.tap("Next deal")
    await fold_deal(room)
    assert (room.state.ending, room.state.shared_after(6)) == ("empty_pot", [])
