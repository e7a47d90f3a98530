"""A club with a season, whose members' dailies are written straight into the database."""

import re
import sqlite3
from contextlib import closing
from itertools import count

import discord

from bot.runtime.days import day_at
from tests.support.members import grant

_IDS = count(1)


async def set_up(admin, **options):
    await admin.slash("rams-admin settings", **options)


async def choose_champion_role(admin, name="Champion"):
    """A new role without powers, below the admin's."""
    role = admin.room.guild.create_role(name)
    await set_up(admin, champion_role=role)
    return role


async def enrolled(admin, *names):
    """Members with accounts, the oldest first, and 101 markers each."""
    members = [admin.room.member(name) for name in names]
    for member in members:
        await grant(admin, member, 1)
    return members


def store_dailies(path, guild_id, user_ids, day, finished_at):
    """These people finish a day's Swedish daily, the best first."""
    with closing(sqlite3.connect(path)) as database, database:
        for place, user_id in enumerate(user_ids):
            database.execute(
                "INSERT INTO dailies (id, account, guild_id, game, day, seed, streak, result,"
                " finished_at, marks, score)"
                " SELECT ?, account, guild_id, 'swedish', ?, '', 1, ?, ?, '[]', 100"
                " FROM members WHERE guild_id = ? AND user_id = ?",
                (next(_IDS), day, 1000 - place, finished_at, guild_id, user_id),
            )


def finish_dailies(room, *members, days_ago=0):
    """They finish a daily just now, the best first."""
    now = room.env.now().timestamp()
    day = day_at(now, room.env.bot.services.guilds.settings(room.guild.id).time_zone) - days_ago
    store_dailies(room.settings.database, room.guild.id, [m.id for m in members], day, now)


async def tab(member, *labels, **options):
    """`/rams balance`, after these taps."""
    board = await member.slash("rams balance", **options)
    for label in labels:
        await member.tap(label, member.room.message(board.id))
    return member.room.message(board.id)


async def season_points(room, **options):
    """Each name and its points, as the season's tab shows them to an onlooker."""
    seen = await tab(room.member("Onlooker"), "Season", **options)
    lines = re.findall(r"^`\s*\d+` (.+?) · (\d+)", seen.text, re.MULTILINE)
    return [(name, int(points)) for name, points in lines]


def holders(room, role):
    members = room.env.backend.guilds[room.guild.id].members
    return [player.name for player in room.players if role.id in _roles_of(members, player)]


def _roles_of(members, player):
    return members[player.id].role_ids if player.id in members else []


async def let_bot_manage_roles(room, allowed):
    backend = room.env.backend
    guild = backend.guilds[room.guild.id]
    role = guild.roles[guild.members[backend.bot_user.id].role_ids[0]]
    granted = discord.Permissions(role.permissions)
    granted.manage_roles = allowed
    backend.edit_role(guild.id, role.id, {"permissions": granted.value})
    await room.env.settle()


def posted(room, words):
    return [seen for seen in room.messages() if words in seen.text]
