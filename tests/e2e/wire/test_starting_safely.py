"""A start destroys nothing, whatever the operator has just done."""

import asyncio
import shutil
import stat
from pathlib import Path

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from bot.storage import schema
from bot.storage.operating.inspection import network_file_system
from tests.support.database import (
    backups_of,
    content_of,
    execute,
    misalign_index,
    query,
)
from tests.support.host import eventually
from tests.support.party import Party
from tests.support.process import PATIENCE, logged_in, refusal, running
from tests.support.released import TO_UPGRADE, old_server, restore

slow = pytest.mark.slow
DATABASE = Path("rams.db")


async def command(rams, *words):
    return await asyncio.to_thread(rams, *words)


def version():
    return query(DATABASE, "PRAGMA user_version")[0][0]


@slow
@pytest.mark.parametrize("kind", ["rams backup", "cp while running", "cp of an earlier run"])
async def test_a_copy_put_in_place_after_a_crash_is_not_mixed_with_the_old_log(host, rams, kind):
    async with host.running():
        party = await Party(host).start()
        if kind == "rams backup":
            rams("backup", "copy.db")
        else:
            shutil.copy(DATABASE, "copy.db")
        if kind == "cp while running":
            await party.move(await party.choice())
            await host.ready()
    if kind == "cp of an earlier run":
        async with host.running():
            await Party(host).start()
    copy, wanted = Path("copy.db"), content_of("copy.db")
    shutil.copy(copy, DATABASE)
    for lock_is_deleted in False, True:
        if lock_is_deleted:
            (host.database.parent / "rams.db.lock").unlink()
        assert "run `rams restore rams.db`" in await refusal(host.fake)
    for words in ["audit"], ["backup", "mixed.db"], ["forget", "1"]:
        assert "it has been replaced" in rams(*words).err
    assert host.database.read_bytes() == host.database.with_name("copy.db").read_bytes()

    assert (await command(rams, "restore", "rams.db")).status == 0
    assert content_of(DATABASE) == wanted


@slow
async def test_a_copy_put_in_place_while_the_bot_runs_is_not_written_to(host, rams):
    async with host.running():
        await host.ready()  # So that the copy cannot fall inside the first heartbeat's checkpoint.
        party = await Party(host).start()
        rams("backup", "copy.db")
        await party.move(await party.choice())
        shutil.copy("copy.db", DATABASE)
        host.process.terminate()
        await host.process.wait()
    assert host.database.read_bytes() == host.database.with_name("copy.db").read_bytes()
    assert "it has been replaced" in await refusal(host.fake)
    assert (await command(rams, "restore", "rams.db")).status == 0


@slow
@pytest.mark.parametrize(
    ("slip", "cause"), [(misalign_index, "it is damaged"), (Path.unlink, "it is missing")]
)
async def test_a_ruined_or_lost_file_is_refused_with_the_newest_backup(
    fake, rams, database, slip, cause
):
    rams("backup", "copy.db")
    for _ in range(2):
        await command(rams, "restore", "copy.db")
    slip(database)
    before = database.exists() and database.read_bytes()
    line = await refusal(fake)
    assert cause in line
    assert f"`rams restore backups/{backups_of(database)[-1].name}`" in line
    assert (database.exists() and database.read_bytes()) == before


@slow
async def test_another_bots_token_changes_nothing_until_the_move_is_meant(host):
    fake, other = host.fake, str(host.fake.other_application_id)
    async with host.running():
        party = await Party(host).start()
    before = content_of(DATABASE)
    line = await refusal(fake, DISCORD_TOKEN=fake.other_token)
    assert f"belongs to application {fake.application_id}" in line
    assert f"RAMS_MOVE_TO_APPLICATION={other}" in line
    assert content_of(DATABASE) == before

    async with host.running(DISCORD_TOKEN=fake.other_token, RAMS_MOVE_TO_APPLICATION=other):
        await eventually(lambda: "is missing" in host.log)
    assert party.state.stage == "playing"
    assert party.message_id is None
    assert f"belongs to application {other}" in await refusal(fake, RAMS_MOVE_TO_APPLICATION=other)


@slow
@pytest.mark.parametrize("released", TO_UPGRADE)
async def test_an_upgrade_waits_for_the_right_token_and_for_a_backup(fake, rams, released):
    restore(DATABASE, released, old_server(fake, released).ids)
    before = content_of(DATABASE)
    assert "refused DISCORD_TOKEN" in await refusal(fake, DISCORD_TOKEN="an-old-token")
    assert "in none of the servers" in await refusal(fake, DISCORD_TOKEN=fake.other_token)
    assert "for want of a backup" in await refusal(fake, RAMS_BACKUP_DIR="rams.db/backups")
    assert "run that once first" in rams("forget", 1).err
    assert version() == released
    assert content_of(DATABASE) == before

    async with running(fake) as bot:
        await bot.says(f"Upgrading the database from schema {released} to {schema.VERSION}")
        await logged_in(fake)
        [backup] = backups_of(DATABASE)
        assert backup.name in bot.log
    assert content_of(backup) == before
    assert version() == schema.VERSION


@slow
async def test_an_upgrade_that_fails_in_its_last_step_leaves_the_old_version_whole(fake):
    restore(DATABASE, 1, old_server(fake, 1).ids)
    execute(DATABASE, "CREATE TABLE erasure_log (in_the_way)")
    before = content_of(DATABASE)
    execute(DATABASE, "PRAGMA journal_mode = WAL")  # As that version kept it.
    for _ in range(2):  # A supervisor tries again and again, and must not pile up copies.
        async with running(fake) as bot:
            assert await bot.ended() == 1
            assert "already exists" in bot.log
    assert version() == 1
    assert content_of(DATABASE) == before
    assert len(backups_of(DATABASE)) == 1


@slow
async def test_the_first_line_names_the_database_and_only_its_owner_can_read_it(fake, tmp_path):
    (settings := tmp_path / ".env").write_text(f"DISCORD_TOKEN={fake.token}")
    for state in "new and empty", "existing":
        async with running(fake) as bot:
            await bot.says("has connected to Gateway")
            first = bot.log.splitlines()[0]
            assert f"with the database {tmp_path / 'rams.db'} ({state}" in first
            files = [settings, *(tmp_path / f"rams.db{end}" for end in ("", "-wal", "-shm"))]
            assert {stat.S_IMODE(file.stat().st_mode) for file in files} == {0o600}
        for file in files:
            file.chmod(0o644)


@pytest.mark.parametrize(
    ("path", "share"),
    [("/srv/rams.db", None), ("/srv/nas/a/rams.db", "nfs4"), ("/srv/nas/disk/rams.db", None)],
)
def test_a_network_share_is_known_by_the_nearest_mount(path, share):
    mounts = {"/": "ext4", "/srv/nas": "nfs4", "/srv/nas/disk": "xfs"}
    assert network_file_system(Path(path), mounts) == share


@slow
async def test_the_monitor_is_called_while_all_is_well_and_the_owner_when_not(host):
    calls = []

    async def answer(request):
        calls.append(request.path_qs)
        return web.Response(status=500)

    async with (
        RawTestServer(answer, host="127.0.0.1") as monitor,
        host.running(RAMS_HEARTBEAT_URL=str(monitor.make_url("/sesame?status=up"))),
    ):
        await eventually(lambda: "could not be fetched (status 500)" in host.log)
        with host.database_locked():
            [alert] = await host.fake.until(
                lambda: host.fake.direct_messages(host.fake.owner), PATIENCE
            )
        await asyncio.sleep(0.5)
    assert "could not save to its database" in alert.text
    assert calls == ["/sesame?status=up"]
    assert "sesame" not in host.log
