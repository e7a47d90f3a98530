"""The promise that an upgrade loses nothing: not a marker, a deal in hand or a button."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import bot
from bot.storage import schema
from bot.storage.audit import audit
from bot.tables.clock import DAY
from tests.harness.messages import Button
from tests.operations.evening import play_deal
from tests.operations.files import query, upgraded
from tests.operations.specimen import VERSIONS, facts_of, restore


async def reopen(room, version, path):
    """Start the bot on a specimen, whose server, channels and members are made anew."""
    await room.env.advance_time(DAY)
    facts = facts_of(version)
    room.settings = room.settings.model_copy(update={"database": path})
    rooms, ids = {}, {facts["server"]: room.guild.id}
    for name, channel in facts["channels"].items():
        rooms[name] = here = room.next_door()
        ids[channel["id"]] = here.channel.id
        ids |= {old: here.member(member).id for member, old in channel["members"].items()}
    restore(path, version, ids)
    await room.restart()
    return {name: (rooms[name], channel) for name, channel in facts["channels"].items()}


async def tap_old(player, custom_id, message):
    """Tap a button that an earlier version drew, whatever the message shows today."""
    stored = player.room.stored(message.id)
    button = {"type": 2, "style": 2, "label": "old", "custom_id": custom_id}
    if custom_id not in [shown.custom_id for shown in message.buttons]:
        stored.components = [*stored.components, {"type": 1, "components": [button]}]
    return await player.press(Button.of(button), message)


async def play_on(room, then):
    turn = then["turn"]
    mover = next(player for player in room.players if player.name == turn["member"])
    for player in room.players:
        await tap_old(player, then["buttons"]["My hand"], room.table)
    assert sorted(button.card for button in mover.hand.buttons if button.card) == turn["hand"]
    await tap_old(mover, turn["button"], mover.hand)
    assert turn["card"] not in [button.card for button in mover.hand.buttons]
    await play_deal(room)
    assert "Next deal" in room.table.labels


@pytest.mark.parametrize("version", VERSIONS)
async def test_the_bot_plays_on_from_the_database_of_each_version(room, tmp_path, version):
    channels = await reopen(room, version, path := tmp_path / "old.db")
    for here, then in channels.values():
        assert {player.name: here.balance(player) for player in here.players} == then["balances"]
    await play_on(*channels["swedish"])
    await play_on(*channels["russian"])

    lobby, then = channels["lobby"]
    await tap_old(lobby.players[0], then["buttons"]["Start"], lobby.table)
    assert "deal 1/12" in lobby.table.text

    closed, then = channels["closed"]
    _, ann, bo = closed.players
    assert "For the tea" in (await bo.slash("rams history")).text
    board = await ann.slash("rams balance")
    assert "Season 2" in board.text
    await tap_old(ann, then["buttons"]["Rematch"], board)
    assert "Start" in closed.table.labels
    assert query(path, "SELECT season, balance FROM standings ORDER BY 2") == [(1, 96), (1, 102)]
    assert audit(path) == []


@pytest.mark.parametrize("version", VERSIONS)
def test_an_old_database_upgrades_to_the_same_shape_as_a_new_one(tmp_path, version):
    """This fails if a migration is edited after its release, when another should be added."""
    sql = "SELECT name, sql FROM sqlite_master ORDER BY name"
    old, new = restore(tmp_path / "old.db", version), tmp_path / "new.db"
    assert query(upgraded(old), sql) == query(upgraded(new), sql)


def test_migrations_are_numbered_without_a_gap():
    assert [int(path.name[:3]) for path in schema.MIGRATIONS] == list(VERSIONS)


_OPEN = """
import asyncio, pathlib
from bot.storage.database import Database

async def open_and_close(database):
    await database.open()
    await database.close()

asyncio.run(open_and_close(Database(pathlib.Path("rams.db"))))
"""


def test_each_migration_is_applied_once_and_wholly_or_not_at_all(rams, database, tmp_path):
    """The next version is a copy of the package with two more migrations."""
    shutil.copytree(Path(bot.__file__).parent / "storage", storage := tmp_path / "bot" / "storage")
    (tmp_path / "bot" / "__init__.py").touch()

    def open_with(name, script):
        (storage / "migrations" / name).write_text(script)
        return subprocess.run([sys.executable, "-c", _OPEN], capture_output=True).returncode

    (storage / "migrations" / "998.sql").write_text("INSERT INTO facts VALUES ('first', 1);")
    added = "SELECT name FROM facts WHERE value = 1"
    assert open_with("999.sql", "INSERT INTO facts VALUES ('second', 1); nonsense;") != 0
    assert query(database, added) == [("first",)]
    assert query(database, "PRAGMA user_version") == [(schema.VERSION + 1,)]
    assert open_with("999.sql", "INSERT INTO facts VALUES ('second', 1); -- mended") == 0
    assert query(database, added) == [("first",), ("second",)]
    assert "from a newer version" in rams("audit").err
