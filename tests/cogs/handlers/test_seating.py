"""What members see as they come and go between Swedish deals, and as the table closes."""

from tests.support.members import forge
from tests.support.tables import (
    ALL_JOIN,
    SWEDISH_TRICKS,
    balances,
    figures,
    fold_deal,
    refused,
    seated,
    swedish,
    taps,
)


async def test_a_newcomer_is_listed_at_once_and_gets_cards_when_the_pot_has_been_shared(room):
    players = await swedish(room)
    dag, eva = room.member("Dag"), room.member("Eva")
    assert not (await dag.tap_table("Sit down")).cards
    await eva.tap_table("Sit down")
    await eva.tap_table("Leave")
    assert "Dag" in room.table.text
    assert "Eva" not in room.table.text
    await taps(room, "Fold, Rams!, Confirm, 7S, 9S")
    await dag.tap_table("Next deal")
    assert len(dag.hand.cards) == 6
    assert balances(room, [*players, dag]) == [102, 92, 106, 95]
    assert "the pot was shared: Ann +2, Bo +2, Cleo +6." in room.table.text


async def test_leaving_in_play_is_asked_about_and_between_deals_frees_the_seat(room):
    ann, bo, _ = await swedish(room)
    await refused(room, bo.tap_table("Leave"), "at your cost")
    await fold_deal(room)
    await ann.confirm("Leave")
    assert "left" in ann.hand.text
    assert seated(room) == ["Bo", "Cleo", None]


async def test_the_last_person_to_leave_is_warned_and_their_deal_is_kept(room):
    (ann,) = await room.seat("Ann", markers=False)
    await ann.tap_table("Start")
    await ann.tap("Confirm", await refused(room, ann.tap_table("Leave"), "final"))
    assert room.query("SELECT count(*) FROM deals") == [(1,)]


async def test_end_leads_to_a_summary_once_the_deal_in_hand_is_over(room):
    players = ann, bo, _ = await swedish(room)
    assert "End" not in (await bo.menu()).labels
    await refused(room, forge(bo, (await ann.menu()).button("End").custom_id), "host")
    with_a_seat = room.table
    assert (await ann.confirm("End")).private
    assert "Sit down" not in room.table.labels
    await refused(room, room.member("Dag").tap_stale("Sit down", with_a_seat), "last deal")
    await taps(room, f"{ALL_JOIN}, {SWEDISH_TRICKS}")
    assert balances(room, players) == [104, 95, 101]  # Ann and Bo anted for the round, first.
    assert {4, -5, 104, 101} <= set(figures(room.table.text))
    assert room.table.attachments
    assert all(player.hand.labels == ["Rematch", "Review"] for player in players)


async def test_an_evening_that_an_empty_pot_ends_says_so(room):
    ann, *_ = await swedish(room, rules={"until_empty": True})
    for _ in range(2):
        await fold_deal(room)
        await ann.tap("Next deal")
    await fold_deal(room)
    assert "the pot is empty" in room.table.text


async def test_a_fresh_pot_is_shared_out_in_the_ledger_and_stays_so_after_a_restart(room):
    players = await swedish(room, rules={"fresh_pot": True})
    await taps(room, "Fold, Rams!, Confirm, 7S, 9S")
    assert balances(room, players) == [100 + 4, 90 + 3, 100 + 3]
    await room.restart()
    await players[0].tap_table("Next deal")
    assert room.record["pot"] == 0
