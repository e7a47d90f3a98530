"""Long jobs are done in pieces, and are finished after any interruption."""

import asyncio
import sqlite3
import time
from contextlib import closing
from random import Random

from bot.domain.members import Person
from bot.services.container import Services
from bot.services.operating.startup import inspect_database
from bot.settings import Settings
from bot.storage.privacy.wiping import PERSONAL_TABLES
from tests.support.database import add_crowd, audit, execute, rank_everybody, traces
from tests.support.members import close_season, forget, grant
from tests.support.tables import russian
from tests.support.trouble import DAY, let_weeks_pass, remove_bot

CROWD = 450


def fail(room, change, table, when):
    """Make the disk refuse a job part of the way through. Returns the way to end that."""
    trigger = f"BEFORE {change} ON {table} WHEN {when} BEGIN SELECT raise(FAIL, 'full'); END"
    execute(room.settings.database, f"CREATE TRIGGER full {trigger}")
    return lambda: execute(room.settings.database, "DROP TRIGGER full")


async def test_a_season_that_is_cut_short_holds_the_markers_still_and_is_finished(room, admin):
    await grant(admin, admin, 5)
    add_crowd(room, range(1, CROWD))
    rank_everybody(room)
    mend = fail(room, "INSERT", "standings", "(SELECT count(*) FROM standings) > 250")
    await close_season(admin)
    for command in "new", "balance", "forget-me":
        assert "busy" in (await admin.slash(f"rams {command}")).text
    assert "You have a seat" in (await room.other_server().member("Ann").slash("rams new")).text
    await room.env.bot.close()
    mend()
    await room.restart()
    archived = room.query("SELECT count(*), sum(balance), min(season) FROM standings")
    assert archived == [(CROWD, 105 + sum(range(CROWD)), 1)]
    assert "Nobody has played" in (await admin.slash("rams balance")).text


async def test_a_purge_once_begun_is_finished_though_the_bot_is_added_again(room, admin):
    await grant(admin, admin, 5)
    add_crowd(room, [1] * CROWD)
    add_again = await remove_bot(room)
    mend = fail(room, "DELETE", "accounts", "old.id = 100")
    await let_weeks_pass(room, 30 * DAY + 5)
    await add_again()
    assert "busy" in (await admin.slash("rams new")).text
    mend()
    assert audit(room.settings.database) == []
    await room.wait(20)
    assert traces(room, admin.id, "Member 1", "Admiral") == []
    assert "You have a seat" in (await admin.slash("rams new")).text


async def test_a_purge_deletes_the_coachs_pupils_a_few_at_a_time(room, admin):
    await grant(admin, admin, 5)
    players = ", ".join(f"(NULL, {room.guild.id}, {user_id})" for user_id in range(1, 51))
    execute(room.settings.database, f"INSERT INTO private_players VALUES {players}")
    await remove_bot(room)
    left = "SELECT count(*) FROM private_players"
    mend = fail(room, "DELETE", "private_players", f"({left}) <= 30")
    await let_weeks_pass(room, 30 * DAY + 5)
    assert room.query(left) == [(30,)]
    mend()
    await room.wait(20)
    assert room.query(left) == [(0,)]


async def test_erasing_one_member_takes_only_their_row_from_a_table_that_cascades(room, admin):
    await grant(admin, admin, 5)
    add_crowd(room, [1] * 4)
    execute(
        room.settings.database,
        "CREATE TABLE badges (account INTEGER PRIMARY KEY REFERENCES members ON DELETE CASCADE);"
        " INSERT INTO badges SELECT account FROM members",
    )
    await forget(admin)
    assert room.query("SELECT * FROM badges") == room.query(
        "SELECT account FROM members ORDER BY 1"
    )
    assert room.query("SELECT count(*) FROM badges") == [(4,)]
    assert room.query("SELECT \"table\" FROM pragma_foreign_key_list('badges')") == [("members",)]


async def test_a_table_that_is_wiped_has_nothing_that_a_copy_would_lose(room):
    sql = "SELECT name FROM sqlite_master WHERE tbl_name = ? AND sql NOT NULL"
    assert [room.query(sql, table) for table in PERSONAL_TABLES] == [
        [(t,)] for t in PERSONAL_TABLES
    ]


async def test_members_who_come_change_and_go_during_a_wipe_are_kept_as_they_end(tmp_path):
    services = await open_services(tmp_path)
    guild, admin = 1, Person(1, "Admin")
    for user_id in range(2, CROWD):
        await services.economy.grant(guild, admin, Person(user_id, "Old"), 1, "a gift")
    expected = dict.fromkeys(range(3, CROWD), "Old") | {1: "Admin"}
    erasures = [asyncio.create_task(services.privacy.forget(guild, 2, set()))]
    for user_id in range(3, 40):
        for person in Person(user_id, "New"), Person(1000 + user_id, "Late"):
            await services.economy.grant(guild, admin, person, 1, "more")
            expected[person.user_id] = person.name
        if user_id % 5 == 0:
            erasures.append(asyncio.create_task(services.privacy.forget(guild, user_id, set())))
            del expected[user_id]
    await asyncio.gather(*erasures)
    await services.jobs.wipe()
    await services.close()
    with closing(sqlite3.connect(tmp_path / "rams.db")) as database:
        assert dict(database.execute("SELECT user_id, name FROM members")) == expected
    assert audit(tmp_path / "rams.db") == []


async def open_services(folder):
    settings = Settings(database=folder / "rams.db")
    services = Services(settings, Random(0), time.time)
    await services.open(inspect_database(settings))
    return services


async def test_a_match_that_is_being_wound_up_is_finished_after_a_restart(room, admin):
    await russian(room, rules={"start": 60})
    mend = fail(room, "INSERT", "deals", "new.number = 4")
    await admin.slash("rams-admin end")
    assert room.state.deal_number == 3
    assert room.state.stage == "resting"
    assert "closed" in (await room.players[1].tap_table("My hand")).text
    await room.env.bot.close()
    mend()
    await room.restart()
    assert room.state.ending == "admin"
    assert room.table.offers("rematch")
