"""CI runs this against the bare wheel too, by naming its `rams` in `RAMS_UNDER_TEST`."""

import asyncio
import subprocess

import pytest

from tests.support.club import Club
from tests.support.database import backups_of, content_of
from tests.support.host import open_host
from tests.support.party import Party, offered
from tests.support.process import PATIENCE, RAMS, logged_in, running
from tests.support.released import TO_UPGRADE, old_server, restore

QUICKLY = {"RAMS_PAUSE": "0", "RAMS_REQUESTS_PER_SECOND": "0", "RAMS_THINK_MS": "1"}


def shell(*words, given=None):
    done = subprocess.run([RAMS, *words], input=given, capture_output=True, text=True)
    assert done.returncode == 0
    assert done.stderr == ""
    return done.stdout


@pytest.mark.slow
async def test_an_installation_hosts_a_table_and_serves_its_operator(fake):
    ann, channel = fake.user("Ann", admin=True), fake.guild().channel()
    async with running(fake, RAMS_CARD_PICTURES="true") as bot:
        await logged_in(fake)
        await fake.slash(ann, channel, "rams new")
        [table] = await fake.until(lambda: channel.public, PATIENCE)
        await fake.click(ann, table, "Start")
        await fake.slash(ann, channel, "rams-admin end")
        await fake.until(lambda: any(m.files for m in channel.public), PATIENCE)
        await fake.until(lambda: fake.world.emojis, PATIENCE)
        assert "checked the copy" in shell("backup", "copy.db")
        assert "No faults" in shell("audit")
        number = shell("export").splitlines()[1].split()[0]
        assert "Swedish Rams" in shell("replay", "-", given=shell("export", number))
        assert '"cost": ' in shell("review", "-", "--json", given=shell("export", number))
        bot.process.terminate()
        assert await bot.ended() == 0


@pytest.mark.slow
@pytest.mark.parametrize("version", TO_UPGRADE)
async def test_a_released_database_is_upgraded_played_on_killed_and_restored(tmp_path, version):
    async with open_host(tmp_path) as host:
        fake = host.fake
        server = old_server(fake, version)
        released = content_of(restore(host.database, version, server.ids))

        async def play_evening(game):
            party = await Party(host, server.guild.channel()).start(game=game)
            await party.play_to_the_end()

        async with running(fake, **QUICKLY) as bot:
            await logged_in(fake)
            [before_upgrade] = backups_of(host.database)
            assert content_of(before_upgrade) == released
            for game in "swedish", "russian":
                await play_evening(game)
            party = await Party(host, server.guild.channel()).start(deals=2)
            shell("backup", "copy.db")
            await party.play_deal()
            assert " ERROR " not in bot.log

        assert "restored it" in shell("restore", "copy.db")
        assert content_of(host.database) == content_of("copy.db")
        async with running(fake, **QUICKLY) as bot:
            await bot.says("has connected to Gateway")
            await party.until_shown("hand")
            for user in party.users:
                await party.tap_table(user, "hand")
            await party.play_to_the_end()

        assert before_upgrade.name in shell("restore")
        shell("restore", before_upgrade.name)
        assert content_of(host.database) == released
        async with running(fake, **QUICKLY) as bot:
            await bot.says("has connected to Gateway")
            await play_evening("swedish")
            assert " ERROR " not in bot.log


@pytest.mark.slow
async def test_an_installation_plays_a_daily_and_a_card_night(tmp_path):
    async with open_host(tmp_path) as host, running(host.fake, **QUICKLY) as bot:
        fake, club = host.fake, Club(host, 4, game="russian", rounds=2, deals=1)
        await logged_in(fake)
        player = club.users[0]
        daily = (await fake.slash(player, club.channel, "rams daily")).message
        async with asyncio.timeout(PATIENCE):
            while "Rank 1 of 1" not in daily.text:
                actions = "move", "deal_again", "daily_result"
                first = next(each for action in actions for each in offered(daily, action))
                await fake.click(player, daily, custom_id=first)
            while not any("The champion is" in each.text for each in club.channel.public):
                await club.act()
                club.calls_more = False
                await asyncio.sleep(0.02)
        assert " ERROR " not in bot.log
