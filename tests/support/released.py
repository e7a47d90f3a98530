"""Servers as past versions left them: the database, and every message that was on screen.

After adding a migration, `python -m tests.support.released` adds this version's.
Those of released versions are never made again.
"""

import asyncio
import json
import re
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from bot.storage import schema
from tests.support import ROOT
from tests.support.autoplay import Autoplayer, play_deal, play_out
from tests.support.coach import join_with_nothing, open_drill
from tests.support.database import execute
from tests.support.fake_discord import Guild
from tests.support.members import close_season, forget, grant, press_id, table_defaults
from tests.support.nights import CardNight
from tests.support.panels import panel_in
from tests.support.private_play import play_daily
from tests.support.room import open_room
from tests.support.tables import russian, set_rules, swedish, taps
from tests.support.trouble import DAY, deny

FOLDER = ROOT / "tests/contract/databases"
VERSIONS = sorted(int(path.stem) for path in FOLDER.glob("*.sql"))
TO_UPGRADE = [version for version in VERSIONS if version < schema.VERSION]


def restore(path, version, ids=None):
    """`ids` maps the Discord ids of that day to today's."""
    execute(path, _with_ids((FOLDER / f"{version}.sql").read_text("utf-8"), ids or {}))
    return path


class OldServer(NamedTuple):
    """A past version's server on the fake Discord. `ids` maps that day's ids to its own."""

    guild: Guild
    ids: dict[int, int]


def old_server(fake, version):
    """Its channels are empty, so the bot has to post its tables anew."""
    facts = json.loads((FOLDER / f"{version}.json").read_text("utf-8"))
    guild = fake.guild()
    ids = {old["id"]: guild.channel(name).id for name, old in facts["channels"].items()}
    return OldServer(guild, ids | {facts["server"]: guild.id})


async def reopen(room, version, before_start=lambda path: None):
    """Start the bot on a past version's database. Returns its channels by name.

    Each member's `old_messages` are what they saw before the new version redrew anything.
    """
    facts = json.loads((FOLDER / f"{version}.json").read_text("utf-8"))
    backend, rooms, ids = room.env.backend, {}, {facts["server"]: room.guild.id}
    people = {}
    await room.env.bot.close()
    await room.wait(DAY)
    for name, channel in facts["channels"].items():
        if name == "night table":  # In a thread of the channel before it.
            thread = backend.create_thread(rooms["night"].channel.id, name, backend.bot_user.id)
            rooms[name] = here = room.thread(thread.id)
        else:
            rooms[name] = here = room.next_door()
        here.old_balances = channel["balances"]
        ids[channel["id"]] = here.channel.id
        for member, old in channel["members"].items():
            if old not in people:
                people[old] = here.member(member, admin=member == "Admin")
                ids[old] = people[old].id
            else:
                here.visit(people[old])
        for old in channel["messages"]:
            reader = old["reader"] and ids[old["reader"]]
            ids[old["id"]] = message_id = backend.create_message(
                here.channel.id,
                backend.bot_user.id,
                components=json.loads(_with_ids(json.dumps(old["components"]), ids)),
                flags=old["flags"],
                interaction_metadata=_asked_by(here, reader) if reader else None,
                broadcast=False,
            ).id
            for player in here.players:
                if old["hand"] and player.id == reader:
                    player.hand_id = message_id
        for player in here.players:
            player.old_messages = here.messages(player.id)
    path = restore(room.settings.database.with_name("old.db"), version, ids)
    before_start(path)
    for each in room, *rooms.values():
        each.settings = room.settings.model_copy(update={"database": path})
    await room.restart()
    return rooms


def _asked_by(room, user_id):
    user = {"id": str(user_id), "username": "member", "discriminator": "0", "avatar": None}
    return {"id": str(room.channel.id), "type": 3, "user": user}


def _with_ids(text, ids):
    return re.sub(r"\d{15,}", lambda old: str(ids.get(int(old[0]), old[0])), text)


async def _fill_records(room):
    admin = room.member("Admin", admin=True)
    ann, bo, gone = await room.seat("Ann", "Bo", "Gone", deals=2)
    await admin.slash("rams-admin settings", starting_balance=120)
    await play_out(room)
    await forget(gone)
    await close_season(admin)
    await grant(admin, bo, 25, "For the tea")
    for command in "balance", "profile", "forget-me":
        await ann.slash(f"rams {command}")
    await ann.replay()
    await ann.rules()
    await admin.slash("rams-admin season")
    editor = await press_id(admin, "russian", await table_defaults(admin))
    await admin.tap("Aces", editor)


async def _fill_tables(rooms):
    for game, names in ("swedish", ("Cleo", "Dag", "Eva")), ("russian", ("Fedor", "Galya")):
        host, *_ = await rooms[game].seat(*names, game=game, deals=3)
        await set_rules(host, "Beginners")
        await play_deal(rooms[game])
        player = Autoplayer(rooms[game], avoid=("fold", "pass", "rams"))
        while len(rooms[game].record["moves"]) != 5:
            await player.tap_once()
    await rooms["swedish"].awaited.tap_table("Leave")
    host, _ = await rooms["lobby"].seat("Hugo", "Ida", markers=False, deals=2)
    await host.tap_table("Add computer")
    await host.tap_table("Remove player")
    await swedish(rooms["speaking"], names=("Jon", "Kim", "Liv"), markers=False, deals=1)
    slow = {"clock": 43200, "markers": True, "thread": False}
    await russian(rooms["slow"], names=("Max", "Nina"), rules={"start": 5}, **slow)
    await taps(rooms["slow"], "Keep")
    await rooms["resting"].seat("Ola", markers=False, deals=2)
    await play_deal(rooms["resting"])
    host, _ = await rooms["editing"].seat("Pia", "Rolf", game="russian", deals=1)
    await host.tap_table("House rules")
    await swedish(rooms["blocked"], names=("Sam", "Tua", "Ulf"), deals=1)
    await deny(rooms["blocked"], "view_channel")
    await taps(rooms["blocked"], "Join")
    await rooms["swedish"].wait(46)  # Those on turn are pinged.


async def _fill_night_and_private_play(rooms):
    alone = rooms["alone"].member("Vera")
    await play_daily(alone, game="russian")
    await alone.slash("rams daily", game="swedish")
    await alone.slash("rams practice", game="russian")
    night = await CardNight.started(rooms["night"], 4, rounds=2)
    await night.play_round()
    await night.gather(1)
    rooms["night table"] = night.table(1)


async def _fill_club_and_coach(room, admin):
    """A panel and all that goes with it, and a member with a challenge and a drill in hand."""
    admin = room.visit(admin)
    await admin.slash("rams-admin settings", club_channel=room.channel, season_weeks=4)
    await admin.slash("rams night", weekly=True, day="friday", time="19:00")
    await admin.slash("rams-admin bar", member=room.member("Nuisance"))
    pupil, *_ = trio = [room.member(name) for name in ("Wera", "Yngve", "Zoe")]
    await join_with_nothing(room, trio, times=4)
    await pupil.tap("Challenge", await pupil.tap("Review"))
    await pupil.tap("Notify me", panel_in(room))
    await open_drill(pupil)


def _on_screen(room):
    hands = {player.hand_id for player in room.players}
    messages = [
        {
            "id": stored.id,
            "flags": stored.flags,
            "reader": stored.is_ephemeral and int(stored.interaction_metadata["user"]["id"]),
            "hand": stored.id in hands,
            "components": stored.components,
        }
        for stored in room.env.backend.messages[room.channel.id].values()
        if room.message(stored.id).buttons or stored.id in hands
    ]
    stayed = [each for each in room.players if each.name not in ("Gone", "Nuisance")]
    return {
        "id": room.channel.id,
        "members": {player.name: player.id for player in room.players},
        "balances": {player.name: room.balance(player) for player in stayed},
        "messages": messages,
    }


async def _make(folder):
    async with open_room(folder, seed=3) as room:
        names = "swedish", "russian", "lobby", "speaking", "slow", "resting", "editing", "blocked"
        rooms = {"closed": room} | {name: room.next_door() for name in names}
        await _fill_records(room)
        rooms |= {name: room.next_door() for name in ("alone", "night", "club")}
        await _fill_club_and_coach(rooms["club"], room.players[0])
        await _fill_night_and_private_play(rooms)
        await _fill_tables(rooms)
        channels = {name: _on_screen(each) for name, each in rooms.items()}
        facts = {"server": room.guild.id, "channels": channels}
    with closing(sqlite3.connect(room.settings.database)) as database:
        lines = [
            f"PRAGMA application_id = {schema.APPLICATION_ID};",
            f"PRAGMA user_version = {schema.VERSION};",
            *database.iterdump(),
        ]
    for suffix, text in ("sql", "\n".join(lines)), ("json", json.dumps(facts, ensure_ascii=False)):
        with (FOLDER / f"{schema.VERSION}.{suffix}").open("x", encoding="utf-8") as file:
            file.write(text + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(_make(Path(scratch)))
