"""`/rams night`: from the sign-up to a champion."""

import re
from collections import Counter
from itertools import combinations

import pytest

from bot.domain.nights.scoring import standings
from tests.support.autoplay import play_out
from tests.support.database import audit, tamper, traces
from tests.support.members import AWKWARD_NAMES, close_season, forge, forget
from tests.support.nights import BriefNight, CardNight
from tests.support.screen_limits import assert_fits
from tests.support.trouble import DAY, HOUR, MINUTE, deny, let_weeks_pass


async def assert_finished(night):
    room, result = night.room, night.message
    champion = room.player_of(standings(night.state)[0].person)
    assert f"The champion is {champion.name}!" in result.text
    assert len(result.attachments) == 1
    assert f"1. {champion.name}: " in result.alt_texts[0]
    assert "⭐" not in result.text, "the picture has the standings"
    assert "Rematch" in result.labels
    assert room.query("SELECT sum(nights_won) FROM statistics") == [(1,)]
    assert room.query("SELECT 1 FROM ledger UNION SELECT 1 FROM tables WHERE NOT retired") == []
    threads = [room.env.backend.channels[each] for each in night.state.threads.values()]
    assert {thread.thread_metadata.archived for thread in threads} == {False}
    await room.wait(31 * MINUTE)
    assert {thread.thread_metadata.archived for thread in threads} == {True}
    assert_fits(room.stored(result.id).components)
    return champion


async def test_four_play_a_swedish_night_in_one_message_and_one_thread(room):
    night = await CardNight.started(room, 4, game="swedish", deals=4, rounds=2)
    await night.play_round()
    night.stay_out = True  # One round of cards is enough to tell the players apart.
    await night.play_out()
    champion = await assert_finished(night)
    assert [seen.id for seen in room.messages()] == [night.message.id]
    assert len(room.threads) == 1
    assert "Best decisions" in night.message.text
    assert "Card nights won: 1" in (await champion.profile()).text
    assert room.query("SELECT count(*) FROM deals") == [(8,)]
    assert room.query("SELECT count(*) FROM ratings") == [(4,)]
    assert "the final" in night.table(1).table.text
    assert "level on both" not in night.message.text

    await night.tap(night.people[1], "Rematch")
    assert "Signed up: 1" in night.message.text
    assert night.state.options.deals == 4


@pytest.mark.parametrize(
    ("people", "game"),
    [
        (5, "russian"),
        pytest.param(5, "swedish", marks=pytest.mark.slow),
        pytest.param(4, "russian", marks=pytest.mark.slow),
        pytest.param(11, "swedish", marks=pytest.mark.slow),
        pytest.param(11, "russian", marks=pytest.mark.slow),
        pytest.param(63, "russian", marks=pytest.mark.slow),
    ],
)
async def test_it_runs_itself_with_a_latecomer_a_ban_an_erasure_and_no_organiser(
    room, people, game
):
    deals = 4 if game == "swedish" else 1
    night = await CardNight.started(room, people, game=game, deals=deals, clock=30)
    organiser, banned, erased = night.people[:3]
    assert "next round" in (await night.sign_up()).text
    room.guild.remove_member(banned.actor)
    await night.play_round(absent=[organiser, banned])
    assert "erased" in (await forget(erased)).text
    await room.restart()
    await night.play_out(absent=[organiser, banned, erased])

    await assert_finished(night)
    assert len(night.state.rounds) == 3
    assert night.points(organiser) == night.points(banned) == [None] * 3
    assert [bool(points) for points in night.points(night.people[-1])] == [False, True, True]
    assert traces(room, erased.id) == []
    assert len(room.threads) == len(night.state.rounds[0]) or people == 4


@pytest.mark.slow
async def test_64_are_seated_and_the_65th_is_told_that_it_is_full(room):
    night = await CardNight.called(room, 1, rounds=2)
    for _ in range(63):
        night.people.append(room.member(AWKWARD_NAMES["longest"]))
        await night.tap(night.people[-1], "Sign up")
    assert_fits(room.stored(night.message.id).components)
    assert "is full" in (await night.sign_up()).text
    await night.tap(night.people[0], "Start")
    await night.play_round()
    assert_fits(room.stored(night.message.id).components)
    await night.play_out()
    assert "champion" in night.message.text
    assert len(room.threads) == 16
    assert re.search(r"`\s?\d+`", (await night.tap(night.people[40], "My place")).text)


@pytest.mark.slow
async def test_of_sixteen_nobody_meets_twice_before_the_last_round_which_goes_by_standing(room):
    night = await CardNight.started(room, 16)
    for _ in range(2):
        await night.play_round()
    *early, last = night.state.rounds
    met = Counter(frozenset(p) for r in early for t in r for p in combinations(t.people, 2))
    assert set(met.values()) == {1}
    assert [p for table in last for p in table.people] == [s.person for s in standings(night.state)]


async def test_players_are_pinged_to_a_table_that_deals_when_all_have_opened_their_hands(room):
    night = await CardNight.started(room, 5, deals=2)
    assert [len(table.people) for table in night.state.tables.values()] == [3, 2]
    thread, (*prompt, slow) = night.table(1), night.seated_at(1)
    assert sorted(thread.pings[0].pinged) == sorted(each.id for each in (*prompt, slow))
    await night.gather(1, absent=[slow])
    assert thread.state.deal_number == 0
    assert "not here yet" in thread.table.text
    await slow.tap("My hand", thread.pings[0])
    assert thread.state.deal_number == 1
    assert len(thread.state.lineup) == 4
    assert all(each.hand.cards for each in (*prompt, slow))
    await room.wait(2 * MINUTE + 1)
    assert night.table(2).state.deal_number == 1


async def test_a_result_that_is_level_at_the_top_names_the_tie_break(room):
    night = await CardNight.started(room, 4, game="swedish", rounds=1, deals=4)
    await night.gather(1)
    table = night.table(1)
    while not night.state.ending:  # All fold, so each dealer gets their ante back.
        await (table.awaited.tap("Fold") if table.awaited else room.wait(10.01))
    assert [(each.points, each.result) for each in standings(night.state)] == [(4, 0)] * 4
    assert "level on both" in night.message.text


async def test_a_slow_table_holds_the_others_for_ten_minutes(room):
    night = await BriefNight.started(room, 5, deals=32, clock=120, game="swedish")
    await night.gather(2)
    tamper(  # The first table is given a short round, so that it finishes at once.
        room.settings.database,
        "UPDATE tables SET state = json_set(state, '$.options.deals', 1) WHERE id ="
        f" {night.state.tables[1].table_id}",
    )
    await room.restart()
    await night.play_table(1)
    slow = night.table(2)
    assert "Another table is waiting" in slow.table.text
    for _ in range(5):
        assert len(night.state.rounds) == 1
        await night.gather(2)  # They are there, but never move.
        await room.wait(2 * MINUTE + 0.01)
    assert len(night.state.rounds) == 2
    assert night.state.rounds[0][1].ending == "out_of_time"
    assert night.state.rounds[0][1].scores == {}
    assert night.state.withdrawn == ()


async def test_with_a_time_it_starts_by_itself_and_pings_those_signed_up(room):
    night = await CardNight.called(room, 4, starts_in=3 * 24 * 60)
    assert "starts by itself" in (await forge(night.people[1], "rams:night:1:start")).text
    await room.restart()
    await room.wait(3 * DAY - 10 * MINUTE)
    for person in night.people:
        await night.tap(person, "I'm here")
    await room.wait(10 * MINUTE + 1)
    assert sorted(night.table(1).pings[0].pinged) == sorted(each.id for each in night.people)
    assert "Round 1/3" in room.messages()[-1].text


async def test_too_few_are_told_at_once_at_start_and_when_the_time_comes(room):
    night = await CardNight.called(room, 3, starts_in=10)
    assert "needs one more" in night.message.text
    assert "needs one more person" in (await night.tap(night.people[0], "Start")).text
    await room.wait(10 * MINUTE + 1)
    (ping,) = room.pings
    assert "fewer than 4" in ping.text
    assert len(ping.pinged) == 3
    assert room.threads == []


async def test_a_night_that_cannot_be_held_here_is_refused_at_once(room, admin):
    ann = room.member("Ann")
    assert "multiple of four" in (await ann.slash("rams night", game="swedish", deals=6)).text
    voice = room.next_door(room.guild.create_voice_channel("voice"))
    assert "none can be made here" in (await voice.visit(ann).slash("rams night")).text
    await deny(room, "create_public_threads")
    assert "Create Public Threads" in (await ann.slash("rams night")).text
    await deny(room)
    await admin.slash("rams-admin settings", admin_nights=True)
    assert "only admins" in (await ann.slash("rams night")).text
    assert room.query("SELECT * FROM nights") == []

    await admin.slash("rams night")
    offer = await room.next_door().visit(ann).slash("rams night")
    assert "under way already" in offer.text
    assert offer.labels == ["Sign up"]


async def test_a_sign_up_that_is_deserted_passes_to_the_others_and_then_lapses(room):
    night = await CardNight.called(room, 4)
    await room.wait(10 * MINUTE)
    await night.tap(night.people[1], "Start")
    assert night.state.rounds
    other = await CardNight.called(room.other_server(), 2)
    await room.wait(3 * HOUR + 1)
    assert "Nobody started" in other.message.text
    assert "Nobody played" in room.messages()[-1].text


async def test_the_organiser_chooses_the_house_rules_and_nobody_else_does(room):
    night = await CardNight.called(room, 4)
    organiser, other, *_ = night.people
    no_menu = await night.tap(other, "Menu")
    assert (f"organiser, {organiser.name}," in no_menu.text, no_menu.buttons) == (True, [])
    assert "organiser or a manager" in (await forge(other, "rams:night_rules:1")).text
    editor = await organiser.tap("Mushka", await night.tap(organiser, "House rules"))
    assert "House rules: " in night.message.text
    assert "just changed" in (await night.tap(organiser, "Start")).text
    await room.wait(11)
    await night.tap(organiser, "Start")
    assert "already started" in (await organiser.tap("Classic", editor)).text
    assert night.table(1).state.options.rules == night.state.options.rules
    assert night.state.options.rules.changes()


async def test_a_pause_stops_every_table_until_it_is_resumed_or_two_hours_pass(room, admin):
    night = await CardNight.started(room, 5)
    await night.gather(1)
    assert "organiser or a manager" in (await forge(night.people[1], "rams:night:1:pause")).text
    await night.tap(night.people[0], "Pause")
    first, second = night.table(1), night.table(2)
    record = first.record
    await night.gather(2)
    await room.wait(HOUR)
    refusal = await forge(night.seated_at(1)[0], f"rams:resume:{first.state.id}")
    assert "belongs to a card night" in refusal.text
    assert first.record == record
    assert second.state.deal_number == 0
    assert "night is paused" in first.table.text
    await night.tap(admin, "Resume")
    assert second.state.deal_number == 1
    assert not first.state.is_paused
    await night.tap(admin, "Pause")
    await room.wait(2 * HOUR + 1)
    assert night.state.paused_at is None
    assert not first.state.is_paused


async def test_cancelling_closes_the_tables_and_crowns_nobody(room, admin):
    night = await CardNight.started(room, 5, deals=8)
    await night.gather(1)
    await close_season(admin)
    playing = night.message
    await night.tap(admin, "Cancel")
    assert "is cancelled" in night.message.text
    assert night.message.attachments == []
    assert room.query("SELECT 1 FROM tables WHERE NOT retired") == []
    assert "is over" in (await night.people[0].tap_stale("Sign up", playing)).text


async def test_who_withdraws_or_leaves_gets_a_stand_in_and_can_sign_up_again(room):
    night = await BriefNight.started(room, 4)
    await night.gather(1)
    thread, (_, quitter, leaver, _) = night.table(1), night.people
    await night.tap(quitter, "Withdraw")
    await thread.players[2].confirm("Leave")
    assert sum(seat.away for seat in thread.state.seats) == 2
    await night.tap(quitter, "Sign up")
    assert sum(seat.away for seat in thread.state.seats) == 1
    await night.play_round()
    seated = {each.id for each in night.seated_at(1)}
    assert quitter.id in seated
    assert leaver.id not in seated
    assert "withdrawn" in (await night.tap(leaver, "My place")).text
    await night.play_round()
    assert "too late" in (await leaver.tap_stale("Sign up", night.message)).text


async def test_nobody_hosts_joins_or_rematches_a_nights_table(room):
    night = await CardNight.started(room, 5, rounds=1)
    thread, table_id = night.table(1), night.state.tables[1].table_id
    host, stranger = thread.host, thread.visit(room.member("Zoe"))
    for person, action in (
        (stranger, "sit"),
        *((host, each) for each in ("start", "add_computer", "rematch")),
    ):
        assert "belongs to a card night" in (await forge(person, f"rams:{action}:{table_id}")).text
    assert (await host.menu()).labels == ["Done", "Rules", "Leave"]
    assert "belongs to a card night" in (await forge(host, f"rams:manage:{table_id}:lock")).text
    abroad = room.other_server().member("Eve", admin=True)
    assert "is over" in (await forge(abroad, f"rams:night:{night.state.id}:cancel_confirmed")).text


async def test_the_audit_holds_a_nights_points_to_its_tables_and_they_are_kept_for_90_days(room):
    night = await BriefNight.started(room, 4, rounds=1)
    await night.play_out()
    await let_weeks_pass(room, 89 * DAY)
    tamper(
        room.settings.database,
        "UPDATE nights SET state = json_set(state, '$.rounds[0][0].scores', json('{}'))",
    )
    assert "its points are not those of table" in audit(room.settings.database)[0]
    await room.wait(2 * DAY)
    assert room.query("SELECT * FROM nights") == []


async def test_a_return_by_either_button_undoes_a_withdrawal_or_a_leave(room):
    night = await BriefNight.started(room, 4)
    await night.gather(1)
    thread = night.table(1)
    await night.tap(night.people[1], "Withdraw")
    await thread.players[1].tap_table("My hand")
    await thread.players[2].confirm("Leave")
    assert "Your table is in" in (await night.tap(night.people[2], "Sign up")).text
    await night.play_round()
    assert night.state.withdrawn == ()
    assert len(night.seated_at(1)) == 4


async def test_the_leader_is_champion_if_everybody_goes_home_early(room):
    night = await BriefNight.started(room, 4)
    await night.play_round()
    for person in night.people:
        await night.tap(person, "Withdraw")
    await assert_finished(night)
    assert "The champion is" in (await night.tap(night.people[0], "My place")).text


async def test_a_full_tables_summary_leads_to_a_night_which_its_organiser_may_leave_to_others(room):
    host, guest, *_ = await room.seat("Ann", "Bo", "Cleo", "Dag", deals=1)
    await play_out(room, stay_out=True)
    await host.tap_table("Card night")
    night = CardNight(room)
    for person in *room.players[1:], room.member("Eva"):
        await night.tap(person, "Sign up")
    await night.tap(host, "Withdraw")
    await night.tap(guest, "Start")
    assert "Round 1/3" in night.message.text
