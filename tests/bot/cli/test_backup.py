import os
import stat
import subprocess
import time
from pathlib import Path

import pytest

from tests.support.database import audit, corrupt, execute, query
from tests.support.process import RAMS


def names():
    return sorted(file.name for file in Path().iterdir())


async def test_a_live_database_is_copied_whole_into_one_private_file(rams, room, tmp_path):
    ann, _ = await room.seat("Ann", "Bo")
    await ann.tap_table("Start")
    (folder := tmp_path / "kopior för måndag #1?").mkdir()
    assert rams("backup", copy := folder / "copy.db").status == 0
    assert audit(copy) == []
    assert query(copy, "SELECT * FROM tables") == room.query("SELECT * FROM tables") != []
    assert list(folder.iterdir()) == [copy]
    assert stat.S_IMODE(copy.stat().st_mode) == 0o600


def test_an_existing_file_is_replaced_only_when_forced(rams, database):
    (copy := Path("copy.db")).write_text("precious")
    assert "copy.db exists" in rams("backup", copy).err
    assert copy.read_text() == "precious"
    assert rams("backup", copy, "--force").status == 0
    assert audit(copy) == []


@pytest.mark.parametrize(
    ("target", "fault"),
    [
        ("rams.db", "own file"),
        ("symbolic.db", "own file"),
        ("hard.db", "own file"),
        ("rams.db-wal", "own file"),
        ("rams.db.lock", "own file"),
        ("in-use.db", "in-use.db-wal would be read"),
        (".", "is not a file"),
        ("backups/", "name a file"),
        ("-", "name a file"),
        ("nowhere/copy.db", "cannot write nowhere/copy.db: No such file"),
    ],
)
def test_an_unfit_target_is_refused_even_when_forced(rams, database, target, fault):
    Path("symbolic.db").symlink_to(database)
    Path("hard.db").hardlink_to(database)
    Path("in-use.db-wal").touch()
    before = names(), database.read_bytes()
    status, _, err = rams("backup", target, "--force")
    assert status == 1
    assert err.count("\n") == 1
    assert fault in err
    assert (names(), database.read_bytes()) == before


def test_a_damaged_database_never_replaces_a_good_backup(rams, database):
    rams("backup", "copy.db")
    corrupt(database)
    assert "cannot use the database" in rams("backup", "copy.db", "--force").err
    assert audit("copy.db") == []
    assert names() == ["copy.db", "rams.db"]


def leave_scratch(name, files, hours_ago):
    Path(name).mkdir()
    then = time.time() - hours_ago * 3600
    for file in files:
        Path(name, file).touch()
        os.utime(Path(name, file), (then, then))
    os.utime(name, (then, then))


def test_what_a_killed_backup_left_is_removed_and_nothing_else(rams, database):
    leave_scratch(".rams-backup-killed", ["unchecked.db", "unchecked.db-journal"], hours_ago=2)
    leave_scratch(".rams-backup-notes", ["unchecked.db", "notes.txt"], hours_ago=2)
    leave_scratch(".rams-backup-running", ["unchecked.db"], hours_ago=2)
    Path(".rams-backup-running/unchecked.db").write_text("one more page")
    Path(".rams-backup-script").write_text("precious")
    assert rams("backup", "copy.db").status == 0
    kept = [".rams-backup-notes", ".rams-backup-running", ".rams-backup-script"]
    assert names() == [*kept, "copy.db", "rams.db"]


@pytest.mark.slow
def test_a_disk_that_fills_leaves_no_half_copy(database):
    execute(database, "INSERT INTO facts VALUES ('ballast', zeroblob(1000000))")
    cramped = ["sh", "-c", 'ulimit -f 200; exec "$0" backup copy.db', RAMS]
    done = subprocess.run(cramped, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith("rams: cannot write copy.db")
    assert names() == ["rams.db"]
