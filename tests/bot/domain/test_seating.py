"""Coming and going between Swedish deals, and closing."""

from tests.support.autoplay import play_deal
from tests.support.tables import (
    ALL_JOIN,
    SWEDISH_HANDS,
    SWEDISH_TRICKS,
    balances,
    figures,
    fold_deal,
    play_tricks,
    refused,
    seated,
    swedish,
    taps,
)

FOUR = {"names": ("Ann", "Bo", "Cleo", "Dag"), "hands": (*SWEDISH_HANDS, "QS JS KD QD JD")}


async def test_a_newcomer_waits_for_the_next_deal_and_deals_it(room):
    ann, *_ = await swedish(room)
    dag = room.member("Dag")
    assert not (await dag.tap_table("Sit down")).cards
    assert "Dag" in room.table.text
    await fold_deal(room)
    await ann.tap("Next deal")
    assert seated(room)[room.record["dealer"]] == "Dag"
    assert room.balance(dag) == 95
    assert len(dag.hand.cards) == 6
    await fold_deal(room)
    await dag.tap("Next deal")
    assert seated(room)[room.record["dealer"]] == "Ann"


async def test_leaving_and_coming_back_dodges_no_ante(room):
    ann, bo, *_ = await swedish(room, **FOUR)
    await fold_deal(room)
    await ann.tap_table("Leave")
    await ann.tap_table("Sit down")
    await bo.tap("Next deal")
    assert room.balance(ann) == 95


async def test_the_deal_passes_on_when_the_next_dealer_leaves(room):
    ann, bo, *_ = await swedish(room, **FOUR)
    await fold_deal(room)
    await ann.confirm("Leave")
    assert "left" in ann.hand.text
    await bo.tap("Next deal")
    assert seated(room) == ["Bo", "Cleo", "Dag"]
    assert room.record["dealer"] == 0


async def test_a_newcomer_takes_a_computers_seat_at_a_full_table(room):
    (ann,) = await room.seat("Ann", practice=True)
    for _ in range(5):
        await ann.tap_table("Add computer")
    await ann.tap_table("Start")
    await room.member("Bo").tap_table("Sit down")
    assert seated(room).count(None) == 5
    await play_deal(room, avoid=["join", "swap", "rams"])
    await ann.tap_table("Next deal")
    assert seated(room).count(None) == 4
    assert seated(room)[room.record["dealer"]] == "Bo"


async def test_a_newcomer_may_change_their_mind(room):
    await swedish(room)
    dag = room.member("Dag")
    await dag.tap_table("Sit down")
    await dag.tap_table("Leave")
    assert "Dag" not in room.table.text
    assert len(room.state.people) == 3


async def test_nobody_is_promised_a_deal_after_the_last(room):
    await swedish(room, deals=1)
    await refused(room, room.member("Dag").tap_table("Sit down"), "last deal")


async def test_leaving_is_confirmed_while_markers_ride_and_takes_effect_after_the_deal(room):
    _, bo, *_ = await swedish(room, **FOUR)
    await taps(room, f"{ALL_JOIN}, Fold")
    question = await refused(room, bo.tap_table("Leave"), "at your cost")
    await bo.tap("Confirm", question)
    assert "Bo" in seated(room)
    await taps(room, "AS, 9S, KS, 10S, AH, 9C, 7D, AD")
    assert seated(room) == ["Ann", "Cleo", "Dag"]
    assert room.balance(bo) == 100 - 5 - 5 + 5  # No trick, his ante, and a quarter of the pot.
    assert room.state.stage == "resting"


async def test_somebody_who_has_folded_and_owes_no_ante_leaves_unasked(room):
    ann, bo, *_ = await swedish(room, **FOUR)
    await fold_deal(room)
    await ann.tap("Next deal")  # She deals.
    await taps(room, "Join, Join, Join, Fold")
    await ann.tap_table("Leave")
    assert room.host is bo
    await play_tricks(room)
    assert "Ann" not in seated(room)


async def test_a_computer_takes_a_seat_that_the_game_needs_and_a_latecomer_takes_it_back(room):
    ann, bo, _ = await swedish(room)
    await fold_deal(room)
    await ann.confirm("Leave")
    assert seated(room) == ["Bo", "Cleo", None]
    await bo.tap("Next deal")
    await room.member("Dag").tap_table("Sit down")
    await fold_deal(room)
    await bo.tap("Next deal")
    assert sorted(seated(room)) == ["Bo", "Cleo", "Dag"]


async def test_a_newcomer_keeps_the_table_going_when_somebody_leaves(room):
    ann, bo, _ = await swedish(room)
    await room.member("Dag").tap_table("Sit down")
    await fold_deal(room)
    await ann.confirm("Leave")
    await bo.tap("Next deal")
    assert sorted(seated(room)) == ["Bo", "Cleo", "Dag"]


async def test_the_last_person_to_leave_closes_a_table_of_computers(room):
    (ann,) = await room.seat("Ann", practice=True)
    await ann.tap_table("Start")
    await ann.tap("Confirm", await refused(room, ann.tap_table("Leave"), "final"))
    assert room.state.ending == "abandoned"
    assert room.query("SELECT count(*) FROM deals") == [(1,)]


async def test_end_is_the_hosts_and_waits_for_the_deal_in_hand(room):
    players = ann, bo, _ = await swedish(room)
    await refused(room, bo.confirm("End"), "host")
    assert (await ann.confirm("End")).private
    await refused(room, ann.confirm("End"), "last deal")
    await refused(room, room.member("Dag").tap_table("Sit down"), "last deal")
    await taps(room, f"{ALL_JOIN}, {SWEDISH_TRICKS}")
    assert room.state.ending == "host"
    assert balances(room, players) == [104, 95, 101]  # Ann and Bo anted for the round, first.
    assert {4, -5, 104, 101} <= set(figures(room.table.text))
    assert room.table.attachments
    assert all(player.hand.labels == ["Rematch", "Review"] for player in players)


async def test_a_newcomer_has_no_share_in_a_pot_that_others_built(room):
    players = await swedish(room)
    dag = room.member("Dag")
    await dag.tap_table("Sit down")
    await taps(room, "Fold, Rams!, Confirm, 7S, 9S")
    assert (room.state.pot, balances(room, players)) == (10, [100, 90, 100])
    await dag.tap_table("Next deal")

    # Ann and Bo ante for the round, the 20 are split, and Dag antes for the first deal of the next.
    assert seated(room) == ["Dag", "Ann", "Bo", "Cleo"]
    assert balances(room, [*players, dag]) == [102, 92, 106, 95]
    assert "with the pot shared out" in room.table.text
