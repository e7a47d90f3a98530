"""Evenings of people who talk, think, take breaks, change their minds and go away."""

import re

import pytest

from bot.domain.tables.clock import HOUR
from bot.domain.tables.options import NO_CLOCK, SLOW_CLOCK
from tests.support.autoplay import play_deal, play_out
from tests.support.members import choose_preset, set_locales
from tests.support.tables import (
    BOTH_KEEP,
    RUSSIAN_HANDS,
    RUSSIAN_TRICKS,
    balances,
    deal_suits,
    figures,
    fold_deal,
    russian,
    seated,
    swedish,
    taps,
)


async def choose(host, setting, value):
    return await host.tap(value, await host.tap(setting, await host.menu()))


async def test_with_no_clock_an_evening_survives_a_long_think_and_a_long_break(room):
    ann, *_ = await swedish(room, clock=NO_CLOCK, deals=3)
    pings = set()
    for _ in range(20):
        await room.wait(60)
        pings |= {(ping.id, *ping.pinged) for ping in room.pings}
    assert [user for _, user in pings] == [ann.id]
    assert room.record["moves"] == []
    await ann.tap("Join")
    await play_deal(room)
    await room.wait(2 * HOUR)
    await play_out(room)
    assert "All the deals are played" in room.table.text
    assert seated(room) == ["Ann", "Bo", "Cleo"]


async def test_a_stand_in_is_offered_after_ten_minutes_and_plays_until_she_is_back(room):
    ann, bo, _ = await swedish(room, clock=NO_CLOCK)
    await room.wait(590)
    assert "Stand-in" not in room.table.labels
    await room.wait(20)
    await bo.tap_table("Stand-in")
    assert room.awaited is bo
    await ann.tap("I'm back")
    assert ann in room.present


async def test_the_start_pings_only_those_who_have_wandered_off_and_waits_for_them(room):
    ann, bo, cleo = await room.seat("Ann", "Bo", "Cleo")
    await room.wait(400)
    await cleo.menu()
    await ann.tap_table("Start")
    (ping,) = room.pings
    assert ping.pinged == [bo.id]
    assert room.record is None
    await bo.tap("My hand", ping)
    assert len(bo.hand.cards) == 6
    assert room.pings == []


async def test_the_host_changes_everything_in_settings_and_the_others_watch(room):
    ann, bo = await room.seat("Ann", "Bo")
    watched = await bo.menu()
    assert watched.labels == ["Done", "Rules"]
    await choose(ann, "Clock", "No clock")
    await choose(ann, "Deals", "6")
    await ann.tap("+1", await ann.tap("Deals", await ann.menu()))
    await choose(ann, "Markers", "Off")
    await ann.tap_table("Add computer")
    for line in "Clock: No clock", "Deals: 7", "Markers: Off", "Hints: On", "Computers: 1":
        assert line in room.message(watched.id).text
    assert room.table.labels == ["Sit down", "Start", "Leave", "Settings"]


async def test_another_game_is_agreed_to_on_the_hand_and_an_old_offer_is_no_consent(room, admin):
    await choose_preset(admin, "russian", "aces")
    ann, bo = await room.seat("Ann", "Bo")
    await choose(ann, "Game", "Russian Rams")
    assert "Aces" in room.table.text
    offered = bo.hand
    assert "Stake 10" in offered.text
    await choose(ann, "Stake", "50")
    again = await bo.tap_stale("Sit down", offered)
    assert "Stake 50" in again.text
    assert seated(room) == ["Ann"]
    assert "Start without Bo?" in (await ann.tap_table("Start")).text
    await bo.tap("Sit down", again)
    await ann.tap_table("Start")
    assert balances(room, [ann, bo]) == [50, 50]


async def test_markers_cannot_come_on_for_a_host_who_plays_for_them_elsewhere(room):
    (ann,) = await room.seat("Ann")
    elsewhere = room.next_door()
    there = elsewhere.visit(ann)
    await there.slash("rams new", markers=False)
    assert "already play for markers" in (await choose(there, "Markers", "On")).text
    assert not elsewhere.state.options.markers


async def test_a_host_who_asks_for_the_other_game_is_offered_to_change_their_lobby(room):
    (ann,) = await room.seat("Ann")
    await ann.tap("Change to Russian Rams", await ann.slash("rams new", game="russian"))
    assert "Russian Rams" in room.table.text


@pytest.mark.parametrize(("chosen", "game"), [(None, "russian"), ("swedish", "swedish")])
async def test_a_russian_discord_gets_the_russian_game_unless_an_admin_chose(
    room, admin, chosen, game
):
    if chosen:
        await admin.slash("rams-admin settings", game=chosen)
        await room.restart()
    olga = room.member("Olga")
    set_locales(room, {olga: "ru"})
    await olga.slash("rams new")
    assert room.state.game.name == game


async def test_a_slow_table_opens_in_a_thread_and_bars_nobody_from_a_live_one(room):
    ann = room.member("Ann")
    await ann.slash("rams new", clock=SLOW_CLOCK)
    (thread,) = room.threads
    assert "everybody deals once" in thread.table.text
    await ann.slash("rams new")
    assert "For markers" in room.table.text


@pytest.mark.parametrize("noticed_by", ["a tap", "time"])
async def test_a_slow_table_goes_on_when_its_host_leaves_the_server(room, noticed_by):
    ann, bo, _ = await swedish(room, clock=SLOW_CLOCK, thread=False)
    await room.wait(600)
    room.guild.remove_member(ann.actor)
    await (bo.tap_table("My hand") if noticed_by == "a tap" else room.wait(HOUR))
    assert room.awaited is bo
    assert room.host is bo
    assert "has left" in room.table.text


async def test_somebody_who_leaves_in_a_deal_is_said_to_have_left(room):
    _, bo, _ = await swedish(room)
    await bo.confirm("Leave")
    assert "You have left" in bo.hand.text
    assert "Bo · has left" in room.table.text
    await play_deal(room)
    assert "Bo has left the table" in room.table.text
    assert "away" not in room.table.text + bo.hand.text


async def test_somebody_who_is_removed_in_a_deal_gets_its_result(room):
    ann, bo, _ = await deal_suits(room)
    await taps(room, "Join, Join, Fold")
    await ann.tap("Confirm", await ann.tap("Bo", await ann.tap_table("Remove player")))
    await play_deal(room)
    assert "100 → 95" in bo.hand.text
    assert f"→ {room.balance(bo)}" in bo.hand.text


async def test_somebody_who_timed_out_twice_gets_the_result_and_a_way_back(room):
    ann, *_ = await deal_suits(room)
    await taps(room, "Join, Join, Fold")
    await room.wait(61)
    await room.awaited.tap("AS")
    await room.wait(61)
    await play_deal(room)
    await room.present[0].tap_table("Next deal")
    assert "100 → 105" in ann.hand.text
    await ann.tap("Sit down")
    assert "next deal" in ann.hand.text


async def test_a_waiting_hand_offers_nothing_that_anothers_swap_can_change(room):
    _, _, cleo = await swedish(room)
    assert cleo.hand.labels == ["Join", "Fold"]
    assert "Rams" not in cleo.hand.text


async def test_an_open_menu_follows_the_table_and_goes_before_it_could_go_stale(room):
    ann, bo, _ = await swedish(room, clock=NO_CLOCK)
    menu = await ann.tap_table("Pause")
    assert "paused" in menu.text
    await bo.tap_table("Resume")
    assert "paused" not in room.message(menu.id).text
    await room.wait(14 * 60)
    assert room.message(menu.id) is None


async def test_a_removal_holds_for_one_rematch_and_no_more(room):
    ann, bo = await room.seat("Ann", "Bo", deals=1)
    await ann.tap("Bo", await ann.tap_table("Remove player"))
    for is_let_in in False, True:
        await play_out(room, stay_out=True)
        await ann.tap_table("Rematch")
        await bo.tap_table("Sit down")
        assert ("Bo" in seated(room)) == is_let_in


@pytest.mark.parametrize("markers", [True, False])
async def test_a_missed_call_is_told_afterwards_and_with_hints_before(room, markers):
    ann, _ = await russian(room, rules={"start": 5}, markers=markers)
    await taps(room, f"{BOTH_KEEP}, {RUSSIAN_TRICKS}")
    room.deck.stack(*RUSSIAN_HANDS, turned="7H")
    await ann.tap("Next deal")
    await taps(room, f"{BOTH_KEEP}, 8H, AH, KH, 9H")
    assert ("You are at 0" in ann.hand.text) == (not markers)
    assert "any card" not in ann.hand.text
    await ann.tap(ann.hand.card_buttons[0].card)
    assert "5 was added" in ann.hand.text


async def test_a_table_that_is_posted_below_the_hand_on_turn_does_not_bury_it(room):
    ann, bo, _ = await swedish(room)
    await bo.slash("rams table")
    assert room.messages(ann.id)[-1].id == ann.hand.id
    await bo.slash("rams balance")
    assert room.messages(ann.id)[-1].id == ann.hand.id


async def test_a_private_panel_buries_a_hand_only_until_its_next_turn(room):
    ann, bo, _ = await swedish(room)
    read = await ann.rules()
    assert room.messages(ann.id)[-1].id == read.id, "she is reading it"
    await bo.payments()
    await ann.tap("Join")
    assert room.messages(bo.id)[-1].id == bo.hand.id


async def test_an_end_that_was_asked_a_deal_ago_asks_again_with_its_new_cost(room):
    ann, *others = await deal_suits(room)
    await fold_deal(room)
    asked = await ann.tap_table("End")
    await ann.tap_table("Next deal")
    await fold_deal(room)
    before = balances(room, [ann, *others])
    again = await ann.tap("Confirm", asked)
    assert "Confirm" in again.labels
    assert again.text != asked.text
    assert balances(room, [ann, *others]) == before
    await ann.tap("Confirm", again)
    assert "Rematch" in room.table.labels


@pytest.mark.parametrize("change", ["latecomer", "computer", "removal", "leaving"])
async def test_a_share_out_between_deals_is_said_first_and_told_alike_everywhere(room, change):
    ann, bo, _ = players = await deal_suits(room)
    await taps(room, "Join, Join, Fold")
    await play_deal(room)
    results, before = room.table.text.split("Left in the pot")[0], balances(room, players)
    if change == "latecomer":
        await room.member("Dag").tap_table("Sit down")
    elif change == "computer":
        await ann.tap_table("Add computer")
    if change == "removal":
        actor, label, said = (
            ann,
            "Confirm",
            await ann.tap("Bo", await ann.tap_table("Remove player")),
        )
    elif change == "leaving":
        actor, label, said = bo, "Confirm", await bo.tap_table("Leave")
    else:
        actor, label, said = ann, "Next deal", room.table
    assert balances(room, players) == before
    nets = re.search(r"the pot will be shared: (.*?)\.", said.text)[1]

    await actor.tap(label, said)
    for player, then in zip(players, before, strict=True):
        next_ante = 5 * (change == "computer" and player is ann)
        announced = sum(figures(" ".join(re.findall(rf"{player.name} \S+", nets))))
        assert room.balance(player) == then + announced - next_ante
    receipt = await ann.tap_table("Last deal")
    assert receipt.text.startswith(results.strip())
    replay = await ann.tap("»", await ann.replay())
    for screen in room.table, receipt, replay:
        assert re.search(r"the pot was shared: (.*?)\.", screen.text)[1] == nets


async def test_new_table_keeps_a_rated_table_rated_and_its_answer_is_not_redrawn(room):
    ann, _ = await russian(room, clock=SLOW_CLOCK, thread=False)
    answer = await room.member("Dag").tap_table("New table")
    await ann.tap_table("Pause")
    assert room.message(answer.id).text == answer.text
    assert room.threads[0].state.options == room.state.options


async def test_a_pause_does_not_tie_up_the_markers_of_somebody_who_was_removed(room):
    ann, bo, _ = await swedish(room)
    await ann.tap("Confirm", await ann.tap("Bo", await ann.tap_table("Remove player")))
    await ann.tap_table("Pause")
    await bo.tap_table("Resume")
    assert not room.state.is_paused
