import asyncio
import signal
import stat
import time

import pytest

from tests.support.database import query
from tests.support.fake_discord import FakeDiscord
from tests.support.process import PATIENCE, logged_in, running

slow = pytest.mark.slow
_HEARTBEAT = "SELECT value FROM facts WHERE name = 'alive_at'"


async def stops_cleanly(bot, how=signal.SIGTERM):
    bot.process.send_signal(how)
    assert await bot.ended(patience=20) == 0
    assert " ERROR " not in bot.log


@pytest.mark.parametrize("how", [signal.SIGTERM, pytest.param(signal.SIGINT, marks=slow)])
async def test_a_bot_invites_reports_its_health_and_stops_cleanly(fake, rams, tmp_path, how):
    async with running(fake) as bot:
        await logged_in(fake)
        await fake.until(lambda: query("rams.db", _HEARTBEAT), PATIENCE)
        assert rams("health").status == 0
        stopped_at = time.time()
        await stops_cleanly(bot, how)
        assert "https://discord.com/oauth2/authorize?client_id=" in bot.log
        assert " WARNING " not in bot.log
    assert {file.name for file in tmp_path.iterdir()} == {"backups", "rams.db", "rams.db.lock"}
    assert stat.S_IMODE((tmp_path / "rams.db").stat().st_mode) == 0o600
    assert query("rams.db", _HEARTBEAT)[0][0] >= stopped_at
    assert rams("health") == (1, "", "rams: unhealthy: the bot is not running\n")


@slow
async def test_a_stop_while_logging_in_is_clean_and_makes_no_database(fake, tmp_path):
    fake.faults.fail("application", 500, times=None)
    async with running(fake) as bot:
        await fake.until(lambda: fake.traffic.count("application"), PATIENCE)
        await stops_cleanly(bot)
    assert [file.name for file in tmp_path.iterdir()] == ["rams.db.lock"]


@slow
async def test_a_stop_claims_no_heartbeat_while_a_table_is_owed_time(fake):
    guild = fake.guild()
    async with running(fake) as bot:
        await logged_in(fake)
        first = await fake.until(lambda: query("rams.db", _HEARTBEAT), PATIENCE)
        await fake.slash(fake.user("Ann"), guild.channel(), "rams new")
        guild.begin_outage()
        await fake.slash(fake.user("Bo"), fake.guild().channel(), "rams help")
        await stops_cleanly(bot)
    assert query("rams.db", _HEARTBEAT) == first


@slow
async def test_a_stop_before_anything_is_open_is_clean(fake, tmp_path):
    async with running(fake) as bot:
        await fake.until((tmp_path / "rams.db.lock").exists, PATIENCE)
        await stops_cleanly(bot)


@slow
async def test_with_few_logins_left_the_bot_waits_and_can_be_stopped(fake):
    fake.gateway.session_start_limit["remaining"] = 24
    async with running(fake) as bot:
        await bot.says("Only 24 logins are left today; waiting 3600 s")
        await stops_cleanly(bot)
    assert fake.gateway.identifies == 0


@slow
async def test_a_gateway_that_is_down_is_one_line_a_try_and_no_bar_to_stopping(fake):
    fake.gateway.refuse(PATIENCE)
    async with running(fake) as bot:
        await bot.says("Retrying")
        bot.process.terminate()
        assert await bot.ended() == 0
    assert not query("rams.db", _HEARTBEAT)


@slow
async def test_commands_are_synced_only_when_discord_lacks_them(fake):
    for forgotten, syncs in (False, 1), (False, 1), (True, 2):
        if forgotten:
            fake.world.commands = []
        async with running(fake) as bot:
            await bot.says("has connected to Gateway")
            await stops_cleanly(bot)
        assert fake.traffic.count("put_commands") == syncs


@slow
async def test_the_bot_runs_as_many_shards_as_discord_asks_for():
    async with FakeDiscord(shards=2) as fake:
        channels = [fake.guild().channel() for _ in range(2)]
        async with running(fake) as bot:
            await logged_in(fake)
            for channel in channels:
                await fake.slash(fake.user("Ann"), channel, "rams new")
            await fake.until(lambda: all(channel.public for channel in channels), PATIENCE)
            await stops_cleanly(bot)
        assert fake.gateway.identifies == 2


@slow
async def test_the_fullest_log_holds_no_token_and_no_card(fake):
    ann, channel = fake.user("Ann"), fake.guild().channel()
    async with running(fake, RAMS_LOG_LEVEL="debug", RAMS_PAUSE="0") as bot:
        await logged_in(fake)
        await fake.slash(ann, channel, "rams new")
        [table] = await fake.until(lambda: channel.public, PATIENCE)
        fake.faults.throttle("*", times=2)
        await fake.click(ann, table, "Start")
        await fake.until(lambda: "Trump" in table.text, PATIENCE)
        await bot.says("rate limited")
        await stops_cleanly(bot)
        secrets = [fake.token, *(each.token for each in fake.world.interactions.values())]
        assert not [each for each in (*secrets, *"♣♦♥♠", "hands") if each in bot.log]


@slow
async def test_a_quiet_log_level_is_obeyed(fake):
    async with running(fake, RAMS_LOG_LEVEL="warning") as bot:
        await logged_in(fake)
        await stops_cleanly(bot)
        assert bot.log == ""


@slow
async def test_without_a_token_make_run_says_so_and_serves_the_demo(fake, tmp_path):
    async with running(fake, "--or-demo", DISCORD_TOKEN="") as bot:
        await bot.says("Open http://127.0.0.1")
        assert bot.log.startswith("DISCORD_TOKEN is not set")
        await stops_cleanly(bot)
    assert not await asyncio.to_thread((tmp_path / "rams.db").exists)


@pytest.mark.slow
async def test_an_entry_point_command_is_carried_over_a_sync(fake):
    entry = {"name": "launch", "type": 4, "handler": 2, "name_localizations": {"ru": "пуск"}}
    fake.world.commands = [entry]
    async with running(fake) as bot:
        await bot.says("Commands synced")
    assert [each["name"] for each in fake.world.commands] == ["rams", "rams-admin", "launch"]
    assert entry.items() <= fake.world.commands[-1].items()
