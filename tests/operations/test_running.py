import asyncio
import signal
import stat
import time

import pytest

from tests.operations.files import query
from tests.operations.process import PATIENCE, logged_in, running
from tests.standin import StandIn

slow = pytest.mark.slow
_HEARTBEAT = "SELECT value FROM facts WHERE name = 'alive_at'"


async def stops_cleanly(bot, how=signal.SIGTERM):
    bot.process.send_signal(how)
    assert await bot.ended(patience=20) == 0
    assert " ERROR " not in bot.log


@pytest.mark.parametrize("how", [signal.SIGTERM, pytest.param(signal.SIGINT, marks=slow)])
async def test_a_bot_invites_reports_its_health_and_stops_cleanly(standin, rams, tmp_path, how):
    async with running(standin) as bot:
        await logged_in(standin)
        await standin.until(lambda: query("rams.db", _HEARTBEAT), PATIENCE)
        assert rams("health").status == 0
        stopped_at = time.time()
        await stops_cleanly(bot, how)
        assert "https://discord.com/oauth2/authorize?client_id=" in bot.log
        assert " WARNING " not in bot.log
    assert sorted(file.name for file in tmp_path.iterdir()) == ["rams.db", "rams.db.lock"]
    assert stat.S_IMODE((tmp_path / "rams.db").stat().st_mode) == 0o600
    assert query("rams.db", _HEARTBEAT)[0][0] >= stopped_at


@slow
async def test_a_stop_while_logging_in_is_clean_and_claims_no_heartbeat(standin):
    standin.faults.fail("application", 500, times=None)
    async with running(standin) as bot:
        await standin.until(lambda: standin.traffic.count("application"), PATIENCE)
        await stops_cleanly(bot)
    assert not query("rams.db", _HEARTBEAT)


@slow
async def test_a_stop_claims_no_heartbeat_while_a_table_is_owed_time(standin):
    guild = standin.guild()
    async with running(standin) as bot:
        await logged_in(standin)
        first = await standin.until(lambda: query("rams.db", _HEARTBEAT), PATIENCE)
        await standin.slash(standin.user("Ann"), guild.channel(), "rams new")
        guild.begin_outage()
        await standin.slash(standin.user("Bo"), standin.guild().channel(), "rams rules")
        await stops_cleanly(bot)
    assert query("rams.db", _HEARTBEAT) == first


@slow
async def test_a_stop_before_anything_is_open_is_clean(standin, tmp_path):
    async with running(standin) as bot:
        await standin.until((tmp_path / "rams.db.lock").exists, PATIENCE)
        await stops_cleanly(bot)


@slow
async def test_with_few_logins_left_the_bot_waits_and_can_be_stopped(standin):
    standin.gateway.session_start_limit["remaining"] = 24
    async with running(standin) as bot:
        await bot.says("Only 24 logins are left today; waiting 3600 s")
        await stops_cleanly(bot)
    assert standin.gateway.identifies == 0


@slow
async def test_a_gateway_that_is_down_is_one_line_a_try_and_no_bar_to_stopping(standin):
    standin.gateway.refuse(PATIENCE)
    async with running(standin) as bot:
        await bot.says("Retrying")
        bot.process.terminate()
        assert await bot.ended() == 0
    assert not query("rams.db", _HEARTBEAT)


@slow
async def test_commands_are_synced_only_when_discord_lacks_them(standin):
    for forgotten, syncs in (False, 1), (False, 1), (True, 2):
        if forgotten:
            standin.world.commands = []
        async with running(standin) as bot:
            await bot.says("has connected to Gateway")
            await stops_cleanly(bot)
        assert standin.traffic.count("put_commands") == syncs


@slow
async def test_the_bot_runs_as_many_shards_as_discord_asks_for():
    async with StandIn(shards=2) as standin:
        channels = [standin.guild().channel() for _ in range(2)]
        async with running(standin) as bot:
            await logged_in(standin)
            for channel in channels:
                await standin.slash(standin.user("Ann"), channel, "rams new")
            await standin.until(lambda: all(channel.public for channel in channels), PATIENCE)
            await stops_cleanly(bot)
        assert standin.gateway.identifies == 2


@slow
async def test_the_fullest_log_holds_no_token_and_no_card(standin):
    ann, channel = standin.user("Ann"), standin.guild().channel()
    async with running(standin, RAMS_LOG_LEVEL="debug", RAMS_PAUSE="0") as bot:
        await logged_in(standin)
        await standin.slash(ann, channel, "rams new")
        [table] = await standin.until(lambda: channel.public, PATIENCE)
        standin.faults.throttle("*", times=2)
        await standin.click(ann, table, "Start")
        await standin.until(lambda: "Trump" in table.text, PATIENCE)
        await bot.says("rate limited")
        await stops_cleanly(bot)
        secrets = [standin.token, *(each.token for each in standin.world.interactions.values())]
        assert not [each for each in (*secrets, *"♣♦♥♠", "hands") if each in bot.log]


@slow
async def test_a_quiet_log_level_is_obeyed(standin):
    async with running(standin, RAMS_LOG_LEVEL="warning") as bot:
        await logged_in(standin)
        await stops_cleanly(bot)
        assert bot.log == ""


@slow
async def test_without_a_token_make_run_says_so_and_serves_the_demo(standin, tmp_path):
    async with running(standin, "--or-demo", DISCORD_TOKEN="") as bot:
        await bot.says("Open http://127.0.0.1")
        assert bot.log.startswith("DISCORD_TOKEN is not set")
        await stops_cleanly(bot)
    assert not await asyncio.to_thread((tmp_path / "rams.db").exists)
