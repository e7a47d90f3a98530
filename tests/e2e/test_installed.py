"""CI runs this against the bare wheel too, by naming its `rams` in `RAMS_UNDER_TEST`."""

import subprocess

import pytest

from tests.support.database import backups_of, content_of
from tests.support.host import open_host
from tests.support.party import Party
from tests.support.process import PATIENCE, RAMS, logged_in, running
from tests.support.released import VERSIONS, old_server, restore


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
@pytest.mark.parametrize("version", VERSIONS)
async def test_a_released_database_is_upgraded_played_on_killed_and_restored(tmp_path, version):
    quickly = {"RAMS_PAUSE": "0", "RAMS_REQUESTS_PER_SECOND": "0", "RAMS_THINK_MS": "1"}
    async with open_host(tmp_path) as host:
        fake = host.fake
        server = old_server(fake, version)
        released = content_of(restore(host.database, version, server.ids))

        async def play_evening(game):
            party = await Party(host, server.guild.channel()).start(game=game)
            await party.play_to_the_end()

        async with running(fake, **quickly) as bot:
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
        async with running(fake, **quickly) as bot:
            await bot.says("has connected to Gateway")
            await party.until_shown("hand")
            for user in party.users:
                await party.tap_table(user, "hand")
            await party.play_to_the_end()

        assert before_upgrade.name in shell("restore")
        shell("restore", before_upgrade.name)
        assert content_of(host.database) == released
        async with running(fake, **quickly) as bot:
            await bot.says("has connected to Gateway")
            await play_evening("swedish")
            assert " ERROR " not in bot.log
