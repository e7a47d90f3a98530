"""Coming and going between Swedish deals, and closing."""

from tests.support.autoplay import play_deal
from tests.support.tables import (
    ALL_JOIN,
    SWEDISH_HANDS,
    SWEDISH_TRICKS,
    balances,
    figures,
    fold_deal,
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
    await ann.tap_table("Leave")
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
    question = await refused(room, bo.tap_table("Leave"), "markers")
    await bo.tap("Confirm", question)
    assert "Bo" in seated(room)
    await taps(room, "AS, 9S, KS, 10S, AH, 9C, 7D, AD")
    assert seated(room) == ["Ann", "Cleo", "Dag"]
    assert room.balance(bo) == 95
    assert room.state.stage == "resting"


async def test_somebody_who_has_folded_leaves_unasked(room):
    ann, bo, *_ = await swedish(room, **FOUR)
    await ann.tap("Fold")
    await ann.tap_table("Leave")
    assert room.host is bo
    await fold_deal(room)
    assert "Ann" not in seated(room)


async def test_a_table_closes_when_too_few_remain(room):
    ann, *_ = await swedish(room)
    await fold_deal(room)
    await ann.tap_table("Leave")
    assert room.state.ending == "too_few"
    assert room.table.labels == ["Rematch"]


async def test_a_newcomer_keeps_the_table_going_when_somebody_leaves(room):
    ann, bo, _ = await swedish(room)
    await room.member("Dag").tap_table("Sit down")
    await fold_deal(room)
    await ann.tap_table("Leave")
    await bo.tap("Next deal")
    assert sorted(seated(room)) == ["Bo", "Cleo", "Dag"]


async def test_the_last_person_to_leave_closes_a_table_of_computers(room):
    (ann,) = await room.seat("Ann", practice=True)
    await ann.tap_table("Start")
    await ann.tap_table("Leave")
    assert room.state.ending == "abandoned"
    assert room.query("SELECT count(*) FROM deals") == [(1,)]


async def test_end_is_the_hosts_and_waits_for_the_deal_in_hand(room):
    players = ann, bo, _ = await swedish(room)
    await refused(room, bo.tap_table("End"), "host")
    assert (await ann.tap_table("End")).private
    await refused(room, ann.tap_table("End"), "last deal")
    await refused(room, room.member("Dag").tap_table("Sit down"), "last deal")
    await taps(room, f"{ALL_JOIN}, {SWEDISH_TRICKS}")
    assert room.state.ending == "host"
    assert balances(room, players) == [106, 97, 97]
    assert {6, -3} <= set(figures(room.table.text))
    assert room.table.attachments
    assert all(player.hand.labels == ["Rematch"] for player in players)


async def test_the_pot_is_shared_by_the_deals_that_each_played(room):
    players = await swedish(room)
    dag = room.member("Dag")
    await dag.tap_table("Sit down")
    await taps(room, "Fold, Rams!, Confirm, 7S, 9S")
    room.deck.stack(*FOUR["hands"][::-1], turned="7H")
    await dag.tap_table("Next deal")
    assert seated(room) == ["Dag", "Ann", "Bo", "Cleo"]
    await taps(room, "Fold, Rams!, Confirm, 7S, KS, JS")
    before = balances(room, [*players, dag])
    assert room.state.pot == 30
    await players[1].tap_table("Leave")
    await players[0].tap_table("End")
    after = balances(room, [*players, dag])
    assert [new - old for old, new in zip(before, after, strict=True)] == [9, 9, 8, 4]
