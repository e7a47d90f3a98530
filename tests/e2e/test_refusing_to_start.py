import socket
import subprocess
import sys

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from bot.storage.operating.lock import sole_use
from tests.support.database import UNUSABLE, audit, corrupt, execute, overwrite
from tests.support.process import logged_in, refusal, running

slow = pytest.mark.slow


def test_a_missing_token_is_named_and_no_database_is_made(rams, tmp_path):
    status, _, err = rams("run")
    assert status == 1
    assert err.startswith("rams: DISCORD_TOKEN is not set")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("words", [["run"], ["run", "--or-demo"], ["audit"], ["health"]])
def test_a_bad_setting_is_named(rams, monkeypatch, words):
    monkeypatch.setenv("RAMS_PAUSE", "soon")
    assert rams(*words) == (1, "", "rams: RAMS_PAUSE: must be a valid number\n")


@pytest.mark.parametrize("people", ["0", "7", "-1", "two", "1.5", ""])
def test_a_demo_for_a_bad_number_of_people_is_refused(rams, people):
    line = "rams: --people must be a number from 1 to 6\n"
    assert rams("demo", "--people", people) == (1, "", line)


async def test_a_refused_token_is_named_but_not_shown(fake):
    line = await refusal(fake, DISCORD_TOKEN="an-old-token")
    assert "Discord refused DISCORD_TOKEN" in line
    assert "an-old-token" not in line


@slow
async def test_an_address_where_nothing_listens_is_named_without_its_password(fake):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        assert "cannot reach" in await refusal(fake, RAMS_DISCORD_API_URL=f"http://{address}")
        line = await refusal(fake, RAMS_DISCORD_API_URL=f"http://me:sesame@{address}")
    assert address in line
    assert "sesame" not in line


@slow
async def test_a_server_that_never_answers_is_given_up_on(fake):
    with socket.create_server(("127.0.0.1", 0)) as mute:
        url = f"http://127.0.0.1:{mute.getsockname()[1]}"
        assert "no answer from" in await refusal(fake, RAMS_DISCORD_API_URL=url)


@slow
@pytest.mark.parametrize(
    ("body", "kind"),
    [("<h1>It works</h1>", "text/html"), ("{", "application/json"), ("{}", "application/json")],
)
async def test_a_server_that_is_not_discord_is_named(fake, body, kind):
    async def answer(request):
        return web.Response(body=body.encode(), content_type=kind)

    async with RawTestServer(answer, host="127.0.0.1") as server:
        line = await refusal(fake, RAMS_DISCORD_API_URL=str(server.make_url("/")))
    assert "(RAMS_DISCORD_API_URL) does not answer like Discord's API" in line


@slow
@pytest.mark.parametrize("route", ["me", "application", "gateway"])
async def test_an_outage_at_any_step_of_logging_in_is_named(fake, route):
    fake.faults.fail(route, 503, times=None)
    assert "answered with status 503" in await refusal(fake)


@slow
async def test_a_gateway_without_an_address_is_not_dialled(fake):
    fake.gateway.url = "nonsense"
    assert "does not answer like Discord's API" in await refusal(fake)


_UNFIT_TO_RUN_ON = UNUSABLE | {
    "damaged|malformed": corrupt,
    "rams.db is not a file that": lambda path: (path.unlink(), path.symlink_to(path)),
    "rams.db-wal is not a file that": lambda path: path.with_suffix(".db-wal").mkdir(),
}


@slow
@pytest.mark.parametrize("fault", _UNFIT_TO_RUN_ON)
async def test_an_unusable_database_is_named_before_discord_is_asked(fake, database, fault):
    _UNFIT_TO_RUN_ON[fault](database)
    line = await refusal(fake)
    assert "cannot use the database rams.db (RAMS_DATABASE)" in line
    assert any(words in line for words in fault.split("|"))
    assert not fake.traffic.count()


_KILLED_WHILE_WRITING = """
import os, sqlite3
database = sqlite3.connect("rams.db")
database.execute("PRAGMA cache_size = 1")  # So that the change reaches the file before its commit.
database.execute("INSERT INTO facts VALUES ('ballast', zeroblob(1000000))")
os._exit(0)
"""


def leave_hot_journal(database):
    with sole_use(database):  # As after any earlier start.
        pass
    subprocess.run([sys.executable, "-c", _KILLED_WHILE_WRITING], check=True)


@slow
async def test_a_hot_journal_is_named_with_a_remedy_that_works(fake, database):
    leave_hot_journal(database)
    line = await refusal(fake)
    assert "left rams.db-journal; do not delete" in line
    assert 'sqlite3 rams.db "PRAGMA quick_check"' in line
    execute(database, "PRAGMA quick_check")
    assert audit(database) == []


def test_a_restore_keeps_a_hot_journal_with_the_file_that_it_replaces(rams, database, tmp_path):
    assert rams("backup", "copy.db").status == 0
    leave_hot_journal(database)
    journal = (tmp_path / "rams.db-journal").read_bytes()
    assert rams("restore", "copy.db").status == 0
    (kept,) = (tmp_path / "backups").glob("*unusable.db")
    assert kept.with_name(f"{kept.name}-journal").read_bytes() == journal


@slow
async def test_a_database_that_takes_no_writes_is_named_at_start(fake, database):
    overwrite(database, 18, b"\x03")  # Root ignores permissions, but not a later file format.
    async with running(fake, RAMS_MOVE_TO_APPLICATION=str(fake.application_id)) as bot:
        assert await bot.ended() == 1
        assert "(RAMS_DATABASE): attempt to write a readonly database" in bot.log


@slow
async def test_a_second_bot_is_refused_under_any_name_until_the_first_is_killed(fake, tmp_path):
    (tmp_path / "alias.db").symlink_to("rams.db")
    async with running(fake):
        await logged_in(fake)
        for name in "rams.db", "alias.db":
            assert "a bot is already running on it" in await refusal(fake, RAMS_DATABASE=name)
        (tmp_path / "rams.db.lock").unlink()
        for _ in range(2):
            assert "a bot is already running on it" in await refusal(fake)
    async with running(fake, RAMS_DATABASE="alias.db") as bot:
        await bot.says("has connected to Gateway")


@slow
async def test_a_token_that_only_the_gateway_refuses_is_named(fake):
    fake.gateway.refuses_tokens = True
    assert "Discord refused DISCORD_TOKEN" in await refusal(fake)


@pytest.mark.parametrize("command", ["audit", "export", "run"])
def test_an_old_sqlite_is_named_with_the_version_needed(rams, database, monkeypatch, command):
    monkeypatch.setenv("DISCORD_TOKEN", "token")
    monkeypatch.setenv("RAMS_DISCORD_API_URL", "http://127.0.0.1:9")
    code = (
        f"import sqlite3, bot.cli; sqlite3.sqlite_version_info = 3, 30; bot.cli.main([{command!r}])"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "SQLite 3.32 or later is needed" in done.stderr
    assert len(done.stderr.splitlines()) == 1
