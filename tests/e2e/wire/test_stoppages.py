"""Real clocks, a real gateway and real restarts."""

import asyncio
import signal
import time
from contextlib import contextmanager

import pytest

from bot.domain.tables.table import Stage
from engine.core.moves import Verb
from tests.support.fake_discord import Rate
from tests.support.host import Host, eventually, needs_prlimit, open_host
from tests.support.party import Party

pytestmark = pytest.mark.slow

CLOCK = 30


async def sleep_until(moment):
    await asyncio.sleep(moment - time.time())


@contextmanager
def gateway_down(host):
    host.fake.gateway.refuse(3600)
    host.fake.gateway.drop()
    yield
    host.fake.gateway.refuse(0)


@contextmanager
def frozen(host):
    host.process.send_signal(signal.SIGSTOP)
    yield
    host.process.send_signal(signal.SIGCONT)


async def outlast_a_deadline(stoppage, folder):
    folder.mkdir()
    async with open_host(folder) as host, host.running():
        party = await Party(host).start(clock=CLOCK)
        deadline = party.state.turn.started_at + CLOCK
        await sleep_until(deadline - 4)
        with stoppage(host):
            await sleep_until(deadline + 6)
        await eventually(lambda: party.state.turn.started_at > deadline, timeout=90)
        assert party.deal.moves == (), stoppage
        assert [seat.timeouts for seat in party.state.seats] == [0, 0, 0]
        await party.play_deal()


@needs_prlimit
async def test_nobody_is_timed_out_for_the_gateway_the_disk_a_lock_or_a_freeze(tmp_path):
    """Side by side, since each waits out a real clock."""
    async with asyncio.TaskGroup() as group:
        for stoppage in gateway_down, Host.disk_full, Host.database_locked, frozen:
            group.create_task(outlast_a_deadline(stoppage, tmp_path / stoppage.__name__))


async def race_the_clock(host, seconds_late):
    """Returns whether the tap won."""
    party = await Party(host).start(clock=CLOCK)
    join = next(choice for choice in party.choices() if choice.move.verb is Verb.JOIN)
    turn = party.state.turn
    await sleep_until(turn.started_at + CLOCK + seconds_late)
    await party.tap(join)
    await eventually(lambda: party.deal.moves)
    await asyncio.sleep(1)  # For a time-out that should not follow.
    [move] = party.deal.moves
    timeouts = sum(seat.timeouts for seat in party.state.seats if seat.player != turn.player)
    assert timeouts == 0
    assert move.verb in (Verb.JOIN, Verb.FOLD)
    assert ("already made" in join.hand.text) == (move.verb is Verb.FOLD)
    return move.verb is Verb.JOIN


async def test_of_a_tap_and_the_clock_exactly_one_moves(host):
    offsets = [-3, *(milliseconds / 1000 for milliseconds in range(-10, 5)), 3]
    async with host.running():
        await host.ready()
        races = []
        async with asyncio.TaskGroup() as group:
            for offset in offsets:
                races.append(group.create_task(race_the_clock(host, offset)))
                await asyncio.sleep(0.1)
    assert (races[0].result(), races[-1].result()) == (True, False)


async def test_a_restart_closes_the_table_of_a_lost_channel_and_waits_for_a_lost_server(host):
    async with host.running():
        parties = [await Party(host).start() for _ in range(4)]
    kept, removed, unavailable, deleted = parties
    removed.channel.guild.remove_bot()
    unavailable.channel.guild.begin_outage()
    deleted.channel.delete()
    async with host.running():
        await host.ready()
        await eventually(lambda: deleted.state.stage is Stage.CLOSED)
        assert deleted.state.ending == "unreachable"
        assert deleted.deal.finished
        missing = host.query("SELECT guild_id, removed_at FROM servers WHERE missing_since")
        assert missing == [(removed.channel.guild.id, None)]
        for party in removed, unavailable:
            assert party.deal.moves == ()
            assert party.pings == []
        unavailable.channel.guild.end_outage()
        for party in kept, unavailable:
            await eventually(lambda party=party: party.pings)
            assert (party.state.stage, len(party.tables)) == (Stage.PLAYING, 1)


async def test_a_kill_between_posting_a_table_and_saving_that_makes_no_second_table(host):
    party = Party(host)
    async with host.running():
        host.fake.faults.drop("send", after=True, times=None)
        await host.fake.slash(party.users[0], party.channel, "rams new")
        table = await party.until_shown("sit")
    host.fake.faults.clear()
    async with host.running():
        await eventually(lambda: party.message_id)
    assert party.channel.public == [table]


async def test_a_removal_during_a_lost_session_closes_the_table(host):
    async with host.running():
        await host.ready()
        party = await Party(host).start()
        host.fake.gateway.drop(resumable=False)
        party.channel.guild.remove_bot()
        await eventually(lambda: party.state.stage is Stage.CLOSED, timeout=60)
    assert (party.state.ending, party.deal.finished) == ("unreachable", True)


async def test_two_shards_each_serve_their_servers_across_a_restart_and_a_reconnect(tmp_path):
    async with open_host(tmp_path, shards=2) as host:
        parties, gateway = [Party(host), Party(host)], host.fake.gateway
        assert {(party.channel.guild.id >> 22) % 2 for party in parties} == {0, 1}
        async with host.running():
            for party in parties:
                await party.start()
        async with host.running():
            await host.ready()
            gateway.drop()
            await eventually(lambda: gateway.resumes == 2)
            for party in parties:
                for user in party.users:
                    await party.tap_table(user, "hand")
                await party.play_deal()
                assert party.state.stage is Stage.RESTING
        assert host.query("SELECT guild_id FROM servers WHERE removed_at") == []
        assert gateway.identifies == 4


async def test_a_rush_of_new_tables_is_posted_within_the_global_limit(host):
    host.fake.limits.enabled, host.fake.limits.bot = True, Rate(10, 1.0)
    parties = [Party(host) for _ in range(16)]
    async with host.running(RAMS_REQUESTS_PER_SECOND="5"):
        for party in parties:
            host.fake.slash(party.users[0], party.channel, "rams new")
        await eventually(lambda: all(party.tables for party in parties))
    assert host.fake.traffic.count(status=429) == 0
