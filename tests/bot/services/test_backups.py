"""The backups that make themselves, and the alerts that say when something is wrong."""

import shutil
import stat

import pytest

from bot.errors import CannotWrite
from bot.storage.operating.backup_folder import BackupFolder, Occasion
from tests.support.database import audit, backups_of, content_of, execute, tamper
from tests.support.members import forget, grant
from tests.support.room import open_room
from tests.support.tables import swedish
from tests.support.trouble import DAY, HOUR, bot_down

NOON = 1_800_014_400


@pytest.fixture
def folder(database):
    return BackupFolder(database.parent / "backups", database)


def numbers(folder):
    return [backup.number for backup in folder.listing()]


def alerts(room):
    """Under simcord the application's owner is the bot's own user."""
    sent = (request.json or {} for request in room.env.http_requests if request.method == "POST")
    return [body["content"] for body in sent if "The log has more" in body.get("content", "")]


def leave_free(monkeypatch, free):
    usage = shutil.disk_usage(".")._replace(free=free)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)


async def test_a_copy_is_made_each_day_and_kept_for_its_days(tmp_path):
    async with open_room(tmp_path, keep_backups_days=3) as room:
        admin = room.member("Boss", admin=True)
        await grant(admin, admin, 5)
        await room.wait(2 * HOUR)
        [first] = backups_of(room.settings.database)
        made = first.read_bytes()
        assert content_of(first) == content_of(room.settings.database)
        assert stat.S_IMODE(first.stat().st_mode) == 0o600
        assert stat.S_IMODE(first.parent.stat().st_mode) == 0o700

        await room.restart()
        await room.wait(2 * DAY)
        assert len(backups_of(room.settings.database)) == 3
        assert first.read_bytes() == made

        await room.wait(2 * DAY)
        assert not first.exists()
        assert audit(backups_of(room.settings.database)[-1]) == []


async def test_a_full_disk_keeps_the_last_good_copy_and_alerts_once_a_day(
    tmp_path, monkeypatch, errors_logged
):
    async with open_room(tmp_path, keep_backups_days=1) as room:
        await room.wait(2 * HOUR)
        [good] = backups_of(room.settings.database)
        leave_free(monkeypatch, 5_000_000)
        await room.wait(DAY + 6 * HOUR)
        await room.restart()
        await room.wait(6 * HOUR)
        [alert] = alerts(room)
        assert "could not make its backup" in alert
        assert "5 MB are free" in alert

        await room.wait(DAY)
        assert len(alerts(room)) == 2
        assert backups_of(room.settings.database) == [good]

        leave_free(monkeypatch, 10**9)
        await room.wait(2 * HOUR)
        [newer] = backups_of(room.settings.database)
        assert newer != good
    assert all("daily backup failed" in error for error in errors_logged)
    errors_logged.clear()


async def test_a_backup_folder_that_cannot_be_used_holds_up_no_erasure(tmp_path, errors_logged):
    (obstacle := tmp_path / "backups").write_text("a file in the folder's place")
    async with open_room(tmp_path) as room:
        admin = room.member("Boss", admin=True)
        await grant(admin, admin, 5)
        await forget(admin)
        assert room.query("SELECT * FROM members") == []
        assert len(alerts(room)) == 1

        obstacle.unlink()
        await room.wait(2 * HOUR)
        ((entry_id,), *_) = room.query("SELECT id FROM erasure_log")
        assert entry_id in (tmp_path / "backups/rams-erasure-log.json").read_text()
    errors_logged.clear()


async def test_the_owner_hears_once_that_writes_fail(room, admin):
    refusal = "SELECT raise(ABORT, 'no room')"
    trigger = f"CREATE TRIGGER full BEFORE INSERT ON ledger BEGIN {refusal}; END"
    execute(room.settings.database, trigger)
    for _ in range(2):
        await grant(admin, admin, 5)
    execute(room.settings.database, "DROP TRIGGER full")
    [alert] = alerts(room)
    assert "could not save" in alert
    assert "no room" in alert


async def test_the_owner_hears_of_a_table_that_is_set_aside_at_start(room, errors_logged):
    await swedish(room)
    async with bot_down(room):
        tamper(room.settings.database, "UPDATE tables SET state = ''")
    errors_logged.clear()
    [alert] = alerts(room)
    assert "damaged table" in alert


def test_only_this_databases_own_backups_are_ever_dropped(folder):
    for day in range(3):
        folder.take(Occasion.DAILY, NOON + day * DAY)
    others = ["monday.db", "other-0001-2020-01-01T0000Z-daily.db", "notes.txt"]
    for name in others:
        (folder.path / name).write_text("precious")
    folder.drop_older_than(NOON + 99 * DAY, future=NOON + 100 * DAY)
    assert numbers(folder) == [3]
    assert all((folder.path / name).exists() for name in others)


def test_a_backup_that_is_dated_in_the_future_goes_with_the_next(folder):
    for day in 0, 100, 1, 2:
        folder.take(Occasion.DAILY, NOON + day * DAY)
    folder.drop_older_than(NOON + HOUR, future=NOON + 8 * DAY)
    assert numbers(folder) == [2, 3, 4]
    folder.drop_older_than(NOON + DAY + HOUR, future=NOON + 9 * DAY)
    assert numbers(folder) == [4]


def test_a_copy_that_is_cut_short_leaves_nothing_and_an_earlier_leftover_is_removed(folder):
    (leftover := folder.path / ".rams-unfinished-abc").mkdir(parents=True)
    (leftover / "unchecked.db").write_text("half a copy")
    with pytest.raises(CannotWrite, match="interrupted"):
        folder.take(Occasion.DAILY, NOON, is_cancelled=lambda: True)
    assert list(folder.path.iterdir()) == []
