"""Card nights over the wire, with Discord's limits on. For a long run:

KILLS=100 pytest -m slow -s tests/e2e/wire/test_nights.py
"""

import asyncio
import os
import time
from collections import Counter
from random import Random

import pytest

from bot.storage.tables import tables
from cogs.delivery.live.placement import BURIED_BY
from tests.support.club import Club
from tests.support.host import eventually
from tests.support.party import offered

pytestmark = pytest.mark.slow

KILLS = int(os.environ.get("KILLS", "6"))
UNFINISHED = "SELECT 1 FROM nights WHERE NOT retired UNION SELECT 1 FROM notices WHERE is_owed"
WITHIN_LIMITS = {"RAMS_REQUESTS_PER_SECOND": "45"}


def scores_of(club):
    """The results that are final. A verdict can still change the tallies of the others."""
    return {
        (night.id, table.table_id): table.scores
        for night in club.nights
        for each in night.rounds
        for table in each
        if table.ending and not table.awaits_verdict
    }


async def test_sixteen_tables_are_seated_with_no_429(host):
    async with host.running(**WITHIN_LIMITS):
        await host.ready()
        club = Club(host, 64, game="swedish")
        while not club.nights or len(club.nights[0].entrants) < 64:
            await club.act()
        await eventually(lambda: "Signed up: 64" in club.channel.public[-1].text)
        host.fake.limits.enabled, began = True, time.monotonic()
        await club.act()

        def seated():
            called = [m for t in club.threads for m in t.public if m.text.startswith("<@")]
            return len(called) == 16 and club.channel.public[-1].text.count("<#") == 16

        await eventually(seated, timeout=60)
        print(f"16 tables seated in {time.monotonic() - began:.1f} s")
    assert (len(club.threads), host.fake.traffic.count(status=429)) == (16, 0)


async def test_a_thread_whose_making_was_never_confirmed_is_found_again(host):
    async with host.running():
        await host.ready()
        club = Club(host, 5)
        host.fake.faults.fail("create_thread", 503, after=True)
        while not (
            club.nights
            and all(t.table_id for t in club.nights[0].tables.values())
            and club.nights[0].rounds
        ):
            await club.act()
            await asyncio.sleep(0.05)
    assert len(club.threads) == 2


async def test_an_event_whose_making_was_never_confirmed_is_found_again_after_a_kill(host):
    async with host.running():
        await host.ready()
        club = Club(host, 1, starts_in=600)
        events = club.channel.guild.events
        host.fake.faults.fail("create_event", 503, after=True)
        await club.act()
        await eventually(lambda: events)
        host.process.kill()
    host.fake.traffic.clear()
    async with host.running():
        await eventually(lambda: host.fake.traffic.count("list_events"))
        await host.fake.slash(club.users[0], club.channel, "rams night", starts_in=700).answered()
        await eventually(lambda: any("№ 2" in each["description"] for each in events.values()))
    assert len(events) == 2


@pytest.mark.parametrize("cut_short_at", ["send", "delete"])
async def test_a_kill_while_a_sign_up_moves_down_leaves_one_sign_up(host, cut_short_at):
    club = Club(host, 1)
    async with host.running():
        await club.act()
        await eventually(lambda: host.query("SELECT 1 FROM live_messages"))
        # Discord posts the new one and the answer is lost, or it does not delete the old one.
        fault = host.fake.faults.fail(cut_short_at, 503, times=None, after=cut_short_at == "send")
        with host.database_locked():
            for _ in range(BURIED_BY):
                club.channel.say(club.users[0])
            await asyncio.sleep(0.3)
            assert len(club.channel.public) == 1, "it moved before the move was stored"
        await eventually(lambda: fault.hits)
    old, new = club.channel.public
    host.fake.faults.clear()
    async with host.running():
        await eventually(lambda: old.deleted)
        stored = "SELECT message_id, replaced_id FROM live_messages"
        await eventually(lambda: host.query(stored) == [(new.id, None)])
    assert club.channel.public == [new]


async def test_kill_9_loses_no_result_and_opens_no_table_or_thread_twice(host):
    random, known, at_a_turn = Random(0), {}, 0
    host.fake.limits.enabled = True
    club = Club(host, 9, game="russian", deals=1, rounds=2, clock=120)
    for _ in range(KILLS):
        async with host.running(**WITHIN_LIMITS):
            playing = asyncio.create_task(club.play())
            await asyncio.sleep(random.uniform(0, 2.5))
            if random.random() < 0.4:
                club.round_turning.clear()
                await asyncio.wait_for(club.round_turning.wait(), 120)
                await asyncio.sleep(random.uniform(0, 0.12))
                at_a_turn += 1
            host.process.kill()
            assert not playing.done(), playing.exception()
            playing.cancel()
        assert known.items() <= (known := scores_of(club)).items()
        host.assert_sound()

    club.calls_more = False
    async with host.running(**WITHIN_LIMITS):
        playing = asyncio.create_task(club.play())
        await eventually(lambda: not host.query(UNFINISHED), timeout=180)
        playing.cancel()
    assert {night.ending for night in club.nights} == {"finished"}
    assert len(club.threads) == len({t.name for t in club.threads}) == 3 * len(club.nights)
    places = Counter(
        tables.load(state).night for (state,) in host.query("SELECT state FROM tables")
    )
    assert (len(places), set(places.values())) == (6 * len(club.nights), {1})
    assert all(len(scores) == 3 for scores in scores_of(club).values())
    for thread in club.threads:  # Each round has left its summary, and the night its champion.
        left = [each for each in thread.public if not each.text.startswith("<@")]
        assert [bool(offered(each, "night")) for each in left] == [True, True, False]
        assert "The champion is" in left[-1].text
    assert ["champion" in message.text for message in club.channel.public] == [True] * len(
        club.nights
    )
    print(f"{KILLS} kills, {at_a_turn} at the turn of a round, in {len(club.nights)} nights")
