"""Each kind of ping that one member can cause, driven to the limit that the manual states.

A night's eight before its start are in `test_planned_night.py`.
"""

import re
from collections import Counter

from bot.domain.club.calls import MOST_CALLED
from bot.domain.tables.hosting import MOST_PAUSES
from engine.games.registry import GAMES
from tests.support import ROOT
from tests.support.members import forge
from tests.support.mentions import record_pings
from tests.support.nights import BriefNight
from tests.support.panels import panel_in, set_up_club
from tests.support.tables import swedish
from tests.support.trouble import HOUR, MINUTE

MOST_SEATS = max(game.rules.seats[-1] for game in GAMES.values())


def times_pinged(pings):
    return Counter(user_id for ping in pings for user_id in ping.user_ids)


async def full_table_closed(room, admin, players):
    """Returns its channel, which is a new one."""
    other = room.next_door()
    host, *guests = map(other.visit, players)
    await host.slash("rams new", markers=False)
    for guest in guests:
        await guest.tap_table("Sit down")
    await other.visit(admin).slash("rams-admin end")
    return other


async def rematch(channel, member):
    member = channel.visit(member)
    await forge(member, f"rams:rematch:{channel.state.id}")
    await member.confirm("Leave")


async def test_one_member_pings_as_many_outsiders_in_an_hour_as_the_manual_says(room, admin):
    manual = (ROOT / "docs/club.md").read_text("utf-8")
    stated = int(re.search(r"can ping at most (\d+) people", manual)[1])
    club, pest = await set_up_club(room, admin), room.member("Pest")
    for number in range(2 * MOST_CALLED + 1):
        await club.member(f"M{number}").tap("Notify me", panel_in(club))
    players = [room.member(f"P{number}") for number in range(MOST_SEATS)]
    full = [await full_table_closed(room, admin, [pest, *players[1:]]) for _ in range(12)]
    # Somebody else's rematch begins the hour by which all are counted.
    await rematch(await full_table_closed(room, admin, players), players[0])
    await room.wait(HOUR - MINUTE)

    pings = record_pings(room)
    for channels in full[:6], full[6:]:
        for channel in channels:
            await rematch(channel, pest)
        caller = channels[0].visit(pest)
        await caller.slash("rams new", markers=False)
        await forge(caller, f"rams:call_players:{channels[0].state.id}")
        await caller.confirm("Leave")
        await room.wait(2 * MINUTE)
    assert times_pinged(pings).total() == stated


async def test_opening_a_thread_pings_its_opener_alone(room):
    ann, _ = await room.seat("Ann", "Bo", markers=False)
    pings = record_pings(room)
    await ann.slash("rams new", thread=True, markers=False)
    assert times_pinged(pings) == {ann.id: 1}


async def test_starting_again_calls_nobody_to_a_table_a_second_time(room):
    _, bo = await room.seat("Ann", "Bo", clock=43200, thread=False)
    await room.wait(10 * MINUTE)
    pings, pest = record_pings(room), room.member("Pest")
    for _ in range(3):
        await pest.tap_table("Sit down")
        await pest.tap_table("Start")
        if room.record:
            break
        await pest.confirm("Leave")
        await room.wait(6 * MINUTE)
    calls = [ping for ping in pings if "your turn" not in ping.text]
    assert times_pinged(calls)[bo.id] == 1


async def test_a_hosts_pauses_repeat_the_ping_for_a_turn_five_times(room):
    ann, bo, _ = await swedish(room, clock=43200, thread=False)
    pings = record_pings(room)
    await ann.tap("Join")
    for _ in range(MOST_PAUSES):
        await ann.tap_table("Pause")
        await ann.tap_table("Resume")
    assert "all its pauses" in (await forge(ann, f"rams:manage:{room.state.id}:pause")).text
    assert times_pinged(pings) == {bo.id: 1 + 5}


async def test_an_organisers_pauses_repeat_the_ping_for_a_turn_five_times(room):
    night = await BriefNight.called(room, 4)
    organiser, pings = night.people[0], record_pings(room)
    await night.tap(organiser, "Start")
    await room.wait(120.01)  # Nobody opens their hand, so whoever is on turn is pinged at once.
    for _ in range(MOST_PAUSES + 1):
        answer = await forge(organiser, f"rams:night:{night.state.id}:pause")
        await forge(organiser, f"rams:night:{night.state.id}:resume")
    called_to_the_table = Counter(each.id for each in night.people)
    assert times_pinged(pings) - called_to_the_table == {night.table(1).awaited.id: 1 + 5}
    assert "all its pauses" in answer.text
    assert "Pause" not in (await night.tap(organiser, "Menu")).labels
