"""CI runs this against the bare wheel too, by naming its `rams` in `RAMS_UNDER_TEST`."""

import subprocess

import pytest

from tests.support.process import PATIENCE, RAMS, logged_in, running


def shell(*words, given=None):
    done = subprocess.run([RAMS, *words], input=given, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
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
