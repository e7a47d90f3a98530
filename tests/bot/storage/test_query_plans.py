"""What the bot really sends to SQLite is searched by index, so no server pays for another."""

import re
import sqlite3
import threading
from contextlib import asynccontextmanager, closing
from functools import partial

import pytest

from tests.support.database import table_names
from tests.support.members import close_season, grant
from tests.support.room import open_room
from tests.support.tables import deal_suits, taps
from tests.support.trouble import DAY, let_weeks_pass, remove_bot


@pytest.fixture
async def room(tmp_path, monkeypatch):
    """With `statements`: all the SQL that the bot has run."""
    statements, connect = set(), sqlite3.connect

    def traced(*arguments, **options):
        connection = connect(*arguments, **options)
        if threading.current_thread() is not threading.main_thread():  # Not the test's own.
            connection.set_trace_callback(statements.add)
        return connection

    monkeypatch.setattr(sqlite3, "connect", traced)
    async with open_room(tmp_path) as opened:
        opened.statements = statements
        yield opened


@asynccontextmanager
async def searching_by_index(room, *indexes, scanning=()):
    statements = room.statements
    statements.clear()
    yield
    # A wipe copies tables whole by way of a spare, and a backup checks the ledger's indexes.
    meant = re.compile("_spare|INDEXED")
    with closing(sqlite3.connect(room.settings.database)) as database:
        plans = "\n".join(
            step
            for sql in statements
            if re.match(r"\s*(SELECT|WITH|INSERT|UPDATE|DELETE)", sql) and not meant.search(sql)
            for *_, step in database.execute(f"EXPLAIN QUERY PLAN {sql}")
        )
    scanned = set(re.findall(r"SCAN (\w+)", plans)) & {*table_names(room), "this"}
    assert scanned == set(scanning)
    for index in indexes:
        assert f"INDEX {index} " in plans


async def test_looking_up_records_scans_no_table(room, admin):
    ann, *_ = await deal_suits(room, deals=1)
    await taps(room, "Fold, Fold")
    await close_season(admin)
    for look, indexes in (
        (partial(ann.slash, "rams balance"), ["leaderboard"]),
        (partial(ann.slash, "rams balance", season=1), ["past_leaderboards"]),
        (ann.ratings, ["ratings_by_server"]),
        (ann.payments, ["ledger_by_payer", "ledger_by_payee"]),
        (ann.replay, ["deals_by_channel"]),
        (partial(ann.profile, "deals", "own_replay"), ["sqlite_autoindex_members_1"]),
    ):
        async with searching_by_index(room, *indexes):
            await look()


async def test_taps_and_admin_commands_scan_no_table(room, admin):
    # The queue is read from its head, and is seldom long.
    async with searching_by_index(room, "sqlite_autoindex_members_1", scanning=["deals_to_judge"]):
        ann, *_ = await deal_suits(room)
        await taps(room, "Fold, Fold")
        await ann.tap_table("Next deal")
        await grant(admin, ann, 5)
        await admin.slash("rams-admin end")
        await close_season(admin)


async def test_the_purge_and_the_pruning_scan_no_large_table(room, admin):
    await grant(admin, admin, 5)
    await remove_bot(room)
    await let_weeks_pass(room, 29 * DAY)
    indexes = "ledger_by_payer", "accounts_by_server", "tables_by_closing"
    # Their rows are small, and they are seldom read: for a day's backup, and to end a purge.
    async with searching_by_index(room, *indexes, scanning=("erasure_log", "private_players")):
        await room.wait(2 * DAY)


async def test_every_foreign_key_has_an_index_for_its_cascade(room):
    for table in table_names(room):
        for (column,) in room.query('SELECT "from" FROM pragma_foreign_key_list(?)', table):
            ((*_, step),) = room.query(
                f"EXPLAIN QUERY PLAN SELECT 1 FROM {table} WHERE {column} = 1"
            )
            assert step.startswith("SEARCH"), (table, column)


async def test_a_challenge_scans_no_table(room):
    ann, *_ = await deal_suits(room)
    await taps(room, "Fold, Fold")
    review, zoe = await ann.tap("Review"), room.member("Zoe")
    async with searching_by_index(room, "challenges_by_server"):
        await ann.tap("Challenge", review)
        await zoe.tap("Play it", room.messages()[-1])
        await zoe.tap("Fold")
