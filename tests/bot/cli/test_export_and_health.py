"""`rams export` and `rams health`, and what all the operator's commands share."""

import subprocess
import sys
import time
from pathlib import Path

import pytest

from bot.cli.health import FRESH_SECONDS
from bot.services.operating.heartbeat import HEARTBEAT_SECONDS
from tests.support.database import UNUSABLE, execute

COMMANDS = ["backup copy.db", "audit", "export", "export 3", "health"]


@pytest.mark.parametrize("command", COMMANDS)
def test_a_missing_database_is_named_and_not_created(rams, monkeypatch, command):
    monkeypatch.setenv("RAMS_DATABASE", "lost.db")
    line = "rams: cannot use the database lost.db (RAMS_DATABASE): there is no such file\n"
    assert rams(*command.split()) == (1, "", line)
    assert not list(Path().iterdir())


@pytest.mark.parametrize("fault", [*UNUSABLE, "it is empty"])
def test_an_unusable_database_is_one_line(rams, database, fault):
    UNUSABLE.get(fault, lambda path: path.write_bytes(b""))(database)
    for command in COMMANDS:
        status, out, err = rams(*command.split())
        assert status == 1
        assert out == ""
        assert err.count("\n") == 1
        assert fault in err


def test_the_kept_tables_are_listed(rams, database):
    execute(database, "UPDATE tables SET state = '' WHERE id = 11")
    _, *rows = map(str.split, rams("export").out.splitlines())
    assert [" ".join([row[0], *row[3:6]]) for row in rows] == [
        "3 swedish 2 closed",
        "7 swedish 1 playing",
        "11 ? 1 damaged",
        "14 swedish 0 lobby",
    ]


@pytest.mark.parametrize(("table", "finished"), [(3, 2), (7, 1), (11, 1)])
def test_an_export_replays_and_never_holds_the_deal_in_hand(rams, database, table, finished):
    Path("deals.jsonl").write_text(rams("export", table).out)
    replayed = rams("replay", "deals.jsonl", "--json")
    assert replayed.status == 0
    assert [reply["to_move"] for reply in replayed.replies] == [None] * finished


@pytest.mark.parametrize("table", ["8", "seven", "9" * 5000, "7 OR 1", "\udcff", ""], ids=range(6))
def test_a_table_that_is_not_kept_is_one_line(rams, database, table):
    status, out, err = rams("export", table)
    assert status == 1
    assert out == ""
    assert err.endswith("is kept; `rams export` lists those that are\n")


def test_a_table_with_nothing_to_export_says_so(rams, database):
    assert rams("export", 14) == (1, "", "rams: table 14 has finished no deal\n")


@pytest.mark.parametrize(
    ("age", "status"), [(0, 0), (2 * HEARTBEAT_SECONDS, 0), (FRESH_SECONDS + 1, 1), (-3600, 1)]
)
def test_health_follows_the_heartbeat(rams, database, age, status):
    assert "has not yet connected" in rams("health").err
    execute(database, f"INSERT INTO facts VALUES ('alive_at', {time.time() - age})")
    assert rams("health").status == status


def test_health_does_not_wait_for_discord_py():
    check = "import sys, bot.cli.health; sys.exit('discord' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
