"""`rams restore`, and restoring by hand."""

import asyncio
import shutil
import subprocess
import time
from pathlib import Path

import pytest

from bot.errors import CommandError
from bot.storage.operating import erasure_log
from bot.storage.operating.backup_folder import BackupFolder, Occasion
from bot.storage.operating.inspection import inspect
from bot.storage.operating.lock import sole_use
from tests.support.autoplay import play_out
from tests.support.database import (
    UNUSABLE,
    audit,
    backups_of,
    content_of,
    corrupt,
    execute,
    misalign_index,
    query,
    traces,
)
from tests.support.members import forget, grant
from tests.support.private_play import in_dm
from tests.support.process import RAMS
from tests.support.released import restore
from tests.support.room import open_room
from tests.support.tables import russian, swedish
from tests.support.trouble import DAY, HOUR, bot_down

LATER_CHANGE = "UPDATE members SET name = 'Renamed'"


@pytest.fixture
def copy(rams, database):
    """A backup, after which the database has changed."""
    rams("backup", "copy.db")
    execute(database, LATER_CHANGE)
    return Path("copy.db")


async def by_command(rams, backup):
    """Returns what it says. In a thread, since the command has an event loop of its own."""
    status, out, err = await asyncio.to_thread(rams, "restore", backup)
    assert status == 0, err
    return out


async def by_hand(rams, backup):
    shutil.copy(backup, "rams.db")


async def after_losing_the_file(rams, backup):
    await asyncio.to_thread(Path("rams.db").unlink)
    await by_command(rams, backup)


async def on_another_machine(rams, backup):
    """The folder of backups has been brought along, but not to where the bot keeps its own."""
    brought = Path(shutil.move("backups", "brought"))
    await asyncio.to_thread(Path("rams.db").unlink)
    assert "older than" not in await by_command(rams, brought / backup.name)
    shutil.copy(brought / backup.name, backup)  # Where the test looks for it.


def test_a_restore_keeps_what_it_replaces_and_can_be_undone(rams, database, copy):
    live, original = content_of(database), copy.read_bytes()
    outcome = rams("restore", copy)
    [replaced] = backups_of(database)
    assert outcome.status == 0
    assert replaced.name in outcome.out
    assert content_of(database) == content_of(copy)
    assert copy.read_bytes() == original

    assert replaced.name in rams("restore").out
    assert rams("restore", replaced.name).status == 0
    assert content_of(database) == live


def test_an_empty_folder_is_listed_in_a_line(rams):
    assert rams("restore") == (0, "There are no backups of rams.db in backups yet.\n", "")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (corrupt, "it is damaged"),
        (misalign_index, "index ledger_by_payer disagrees"),
        (lambda path: misalign_index(path, "seats_by_table", "table_id", "account"), "from index"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "it is damaged"),
        (lambda path: path.write_text("Dear diary, " * 50), "not a database"),
        (lambda path: path.write_bytes(b""), "it is empty"),
        (lambda path: execute(path, "PRAGMA user_version = 9999"), "from a newer version"),
        (Path.unlink, "there is no file copy.db"),
    ],
)
def test_a_bad_file_is_refused_and_nothing_changes(rams, database, copy, spoil, cause):
    spoil(copy)
    before = database.read_bytes()
    status, _, err = rams("restore", copy)
    assert status == 1
    assert cause in err
    assert database.read_bytes() == before
    assert backups_of(database) == []


def test_nothing_is_restored_behind_a_running_bots_back(rams, database, copy):
    before = database.read_bytes()
    with sole_use(database):
        assert "a bot is already running" in rams("restore", copy).err
    assert database.read_bytes() == before


def test_a_damaged_database_is_kept_as_it_was_found_but_not_offered(rams, database, copy):
    corrupt(database)
    found = database.read_bytes()
    assert rams("restore", copy).status == 0
    [kept] = backups_of(database)
    assert kept.read_bytes() == found
    assert kept.name not in rams("restore").out
    assert audit(database) == []


def test_a_backup_of_an_older_version_stays_one_so_that_an_upgrade_can_be_undone(rams, database):
    outcome = rams("restore", restore(Path("old.db"), 6))
    assert outcome.status == 0
    assert query(database, "PRAGMA user_version") == [(6,)]
    assert content_of(database) == content_of("old.db")
    assert "older than the log of erasures" in outcome.out


def test_a_damaged_erasure_log_stops_a_restore(rams, database, copy):
    rams("restore", copy)
    Path("backups/rams-erasure-log.json").write_text("{")
    assert "rams-erasure-log.json is damaged" in rams("restore", copy).err


def test_a_backup_is_never_written_to(rams, database, copy, monkeypatch):
    rams("restore", copy)
    [backup] = backups_of(database)
    before = backup.read_bytes()
    assert "name another file" in rams("backup", backup, "--force").err
    monkeypatch.setenv("RAMS_DATABASE", str(backup))
    assert "it is a backup" in rams("restore", copy).err
    assert rams("audit").status == 0
    assert backup.read_bytes() == before


@pytest.mark.slow
def test_a_backup_can_be_piped_in(database, copy):
    with copy.open("rb") as file:
        ran = subprocess.run([RAMS, "restore", "-"], stdin=file, check=True, capture_output=True)
    assert b"Checked the piped backup" in ran.stdout
    assert content_of(database) == content_of(copy)


def test_another_programs_database_is_not_replaced(rams, database, copy):
    UNUSABLE["belongs to another program"](database)
    before = database.read_bytes()
    assert "belongs to another program" in rams("restore", copy).err
    assert database.read_bytes() == before


def test_no_second_database_is_made_in_the_folder_of_backups(rams, database, copy, monkeypatch):
    rams("restore", copy)
    [backup] = backups_of(database)
    files = set(backup.parent.iterdir())
    monkeypatch.chdir(backup.parent)
    assert "is a folder of backups" in rams("restore", backup.name).err
    assert set(backup.parent.iterdir()) == files


def test_a_restore_in_another_folder_says_that_it_replaced_nothing(rams, copy, monkeypatch):
    source, elsewhere = copy.absolute(), Path("elsewhere").absolute()
    elsewhere.mkdir()
    monkeypatch.chdir(elsewhere)
    said = rams("restore", source).out
    assert str(elsewhere / "rams.db") in said
    assert "no database there before" in said


async def test_the_copy_that_a_killed_restore_left_goes_at_the_next_start(room):
    async with bot_down(room):
        (left := room.settings.database.with_name(".rams-restoring-abc")).mkdir()
        shutil.copy(room.settings.database, left / "unchecked.db")
    await room.wait(1)
    assert not left.exists()


@pytest.mark.parametrize("damage", ["erased_at = 'junk'", "digest = x'ff'"])
async def test_a_damaged_entry_stops_no_start_and_erases_nobody_again(room, admin, damage):
    await grant(admin, zelda := room.member("Zelda"), 5)
    await forget(zelda)
    await grant(admin, zelda, 7)
    room.audited = False
    async with bot_down(room):
        execute(room.settings.database, f"UPDATE erasure_log SET {damage}")
    await room.restart()
    assert room.balance(zelda) == 107


def test_a_backup_with_an_infinite_fact_is_restored(rams, copy):
    execute(copy, "REPLACE INTO facts VALUES ('application', 9e999)")
    assert rams("restore", copy).status == 0


def test_a_database_that_was_moved_without_its_log_is_asked_back(database):
    database.rename("moved.db")
    Path("rams.db-wal").write_bytes(b"the latest moves")
    with pytest.raises(CommandError, match="move it back"):
        inspect(BackupFolder(Path("backups"), database))


def test_the_log_is_kept_for_a_backup_that_is_dated_after_an_erasure_it_lacks(rams, database):
    (user_id,), *_ = query(database, "SELECT user_id FROM members WHERE name = 'Admin'")
    rams("backup", "before.db")
    assert rams("forget", user_id).status == 0
    folder, now = BackupFolder(Path("backups"), database), time.time()
    # As a clock that ran three days ahead would have named it.
    holding = shutil.copy("before.db", folder.take(Occasion.DAILY, now + 3 * DAY))
    erasure_log.update_file(folder, now + 8 * DAY, drop_before=now + DAY)
    database.unlink()
    assert "erased again: 1" in rams("restore", holding).out


@pytest.mark.parametrize("way", [by_command, by_hand, after_losing_the_file, on_another_machine])
async def test_nobody_who_was_erased_comes_back(room, rams, admin, way):
    zelda, yngve, bo = map(room.member, ["Zelda", "Yngve", "Bo"])
    await grant(admin, zelda, 5)
    await grant(admin, bo, 5, reason="for beating Yngve")  # Who has no record of his own.
    await grant(admin, bo, 5, reason="for the tea")
    await in_dm(zelda).slash("rams practice")
    await room.wait(2 * HOUR)
    [backup] = backups_of(room.settings.database)
    original = backup.read_bytes()
    for member in zelda, in_dm(zelda), yngve:
        await forget(member)

    async with bot_down(room):
        await way(rams, backup)

    assert traces(room, zelda.id, "Zelda", "Yngve") == []
    assert "for the tea" in (await bo.payments()).text
    assert room.balance(bo) == 110
    assert backup.read_bytes() == original
    listed = backup.with_name("rams-erasure-log.json").read_text()
    assert str(zelda.id) not in listed


@pytest.mark.parametrize("begin", [swedish, russian])
async def test_an_erased_player_in_the_backups_deal_has_it_finished_by_stand_ins(
    room, rams, admin, begin
):
    ann, *_ = await begin(room)
    await begin(next_door := room.next_door())
    rams("backup", "copy.db")
    await admin.slash("rams-admin end")
    await forget(ann)
    async with bot_down(room):
        assert "erased again: 1" in await by_command(rams, "copy.db")
        assert traces(room, ann.id) == []
    assert "went back to a backup" in room.table.text
    assert next_door.open_table


async def test_an_erased_member_is_only_taken_out_of_the_backups_lobby(room, rams):
    ann, bo = await room.seat("Ann", "Bo")
    rams("backup", "copy.db")
    await bo.confirm("Leave")
    await forget(bo)
    async with bot_down(room):
        await by_command(rams, "copy.db")
    assert [player.id for player in room.present] == [ann.id]
    await ann.tap_table("Start")
    assert room.state.deal_number == 1


async def test_somebody_who_has_returned_of_their_own_will_stays(room, rams, admin):
    await grant(admin, zelda := room.member("Zelda"), 5)
    rams("backup", "before.db")
    await forget(zelda)
    await grant(admin, zelda, 7)
    rams("backup", "after.db")
    for name in "before.db", "after.db":
        async with bot_down(room):
            await by_command(rams, name)
    await room.restart()
    assert room.balance(zelda) == 107


async def test_the_hashes_last_as_long_as_the_backups_and_an_older_copy_is_called_so(
    tmp_path, rams
):
    async with open_room(tmp_path, keep_backups_days=2) as room:
        await grant(admin := room.member("Boss", admin=True), admin, 5)
        rams("backup", "own-copy.db")
        await room.wait(2 * HOUR)
        await forget(admin)
        [holding] = backups_of(room.settings.database)
        for _ in range(4):
            assert room.query("SELECT * FROM erasure_log") or not holding.exists()
            await room.wait(DAY)
        assert room.query("SELECT * FROM erasure_log") == []
        assert '"entries":[]' in holding.with_name("rams-erasure-log.json").read_text()
        async with bot_down(room):
            newest = backups_of(room.settings.database)[-1]
            assert "older than" not in await by_command(rams, newest)
            assert "older than the log of erasures" in await by_command(rams, "own-copy.db")


async def test_play_goes_on_from_a_restored_deal(room, rams):
    await swedish(room, deals=1)
    rams("backup", "copy.db")
    dealt = room.record
    await room.awaited.tap("Join")
    async with bot_down(room):
        await by_command(rams, "copy.db")
    assert room.record == dealt
    await play_out(room)
    assert room.state.ending == "played_out"
