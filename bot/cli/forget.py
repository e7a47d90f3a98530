"""`rams forget`: `/rams forget-me` on behalf of somebody who has left the server."""

import asyncio
import time
from argparse import ArgumentParser, Namespace
from pathlib import Path
from random import SystemRandom

from bot.cli import terminal
from bot.club import Club
from bot.errors import CommandError
from bot.refused import Refused
from bot.settings import load_settings
from bot.storage.database import Database, StorageError
from bot.storage.lock import sole_use
from bot.storage.servers import Servers
from bot.storage.snapshot import snapshot
from bot.tables.service import Tables

_DISCORD_IDS = range(1, 2**63)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("user", metavar="USER_ID", type=int, help="the person's Discord id")


def run(arguments: Namespace) -> int:
    if arguments.user not in _DISCORD_IDS:
        raise CommandError(f"{arguments.user} is not a Discord id")
    path = load_settings().database
    with snapshot(path) as connection:
        sql = "SELECT guild_id FROM members WHERE user_id = ?"
        guild_ids = [guild_id for (guild_id,) in connection.execute(sql, (arguments.user,))]
    if not guild_ids:
        raise CommandError(f"the database holds no member {arguments.user}")
    with sole_use(path):  # A running bot would keep the name in its memory.
        try:
            return asyncio.run(_forget(path, arguments.user, guild_ids))
        except StorageError as error:
            raise CommandError(f"cannot write to {path}: {error}") from None


async def _forget(path: Path, user_id: int, guild_ids: list[int]) -> int:
    database, status = Database(path), 0
    servers = Servers(database)
    tables = Tables(database, servers, now=time.time, random=SystemRandom(), pause=0)
    club = Club(database, servers, tables, time.time)
    await database.open()
    try:
        await servers.load()
        await tables.load()
        for guild_id in guild_ids:
            try:
                await club.forget(guild_id, user_id, names=set())
            except Refused:
                terminal.complain(f"still seated in server {guild_id}; close that table first")
                status = 1
            else:
                terminal.show(f"Erased from server {guild_id}.")
    finally:
        await database.close()
    return status
