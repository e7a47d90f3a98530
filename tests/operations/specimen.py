"""Databases as past versions left them, which every later version must play on from.

After adding a migration, `python -m tests.operations.specimen` adds this version's.
Those already there are never made again.
"""

import asyncio
import json
import re
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from bot.storage import schema
from tests.harness.room import open_room
from tests.operations.evening import choices, play_deal, play_out

FOLDER = Path(__file__).with_name("specimens")
VERSIONS = range(1, schema.VERSION + 1)


def facts_of(version):
    """Discord's ids, and the buttons that were on screen."""
    return json.loads((FOLDER / f"{version}.json").read_text(encoding="utf-8"))


def restore(path, version=1, ids=None):
    """`ids` maps the Discord ids of that day to today's."""
    dump = (FOLDER / f"{version}.sql").read_text(encoding="utf-8")
    dump = re.sub(r"\d{15,}", lambda old: str((ids or {}).get(int(old[0]), old[0])), dump)
    with closing(sqlite3.connect(path)) as database:
        database.executescript(dump)
    return path


async def _play(room):
    admin = room.member("Admin", admin=True)
    rooms = {"closed": room} | {name: room.next_door() for name in ("swedish", "russian", "lobby")}
    ann, bo = await room.seat("Ann", "Bo", deals=2)
    await admin.slash("rams-admin settings", starting_balance=120)
    await play_out(room, ann)
    await admin.tap("Confirm", await admin.slash("rams-admin season"))
    await admin.slash("rams-admin grant", member=bo, amount=25, reason="For the tea")
    for game, names in ("swedish", ("Cleo", "Dag", "Eva")), ("russian", ("Fedor", "Galya")):
        host, *_ = await rooms[game].seat(*names, game=game, deals=3)
        await host.tap_table("Start")
        await play_deal(rooms[game])
        await host.tap_table("Next deal")
        await play_deal(rooms[game], moves=5)
    await rooms["lobby"].seat("Hugo", "Ida")
    return rooms


def _on_screen(room):
    mover = room.on_turn
    move = mover and choices(mover.hand)[0]
    return {
        "id": room.channel.id,
        "members": {player.name: player.id for player in room.players},
        "balances": {p.name: room.balance(p) for p in room.players},
        "buttons": {button.label: button.custom_id for button in room.table.buttons},
        "turn": mover
        and {
            "member": mover.name,
            "hand": sorted(button.card for button in mover.hand.buttons if button.card),
            "card": move,
            "button": mover.hand.button(move).custom_id,
        },
    }


async def _make(folder):
    async with open_room(folder, seed=3) as room:
        rooms = await _play(room)
        channels = {name: _on_screen(each) for name, each in rooms.items()}
        facts = {"server": room.guild.id, "channels": channels}
    with closing(sqlite3.connect(room.settings.database)) as database:
        lines = [
            f"PRAGMA application_id = {schema.APPLICATION_ID};",
            f"PRAGMA user_version = {schema.VERSION};",
            *database.iterdump(),
        ]
    for suffix, text in ("sql", "\n".join(lines)), ("json", json.dumps(facts, indent=2)):
        with (FOLDER / f"{schema.VERSION}.{suffix}").open("x", encoding="utf-8") as file:
            file.write(text + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(_make(Path(scratch)))
