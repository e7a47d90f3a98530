"""`rams forget`: `/rams forget-me` on behalf of somebody who has left the server."""

import asyncio
import sqlite3
import time
from argparse import ArgumentParser, Namespace
from random import SystemRandom

from bot.cli import terminal
from bot.errors import CommandError, Refused, StorageError
from bot.services.container import Services
from bot.settings import Settings, load_settings
from bot.storage.lock import sole_use
from bot.storage.read_only import read_only

_DISCORD_IDS = range(1, 2**63)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("user", metavar="USER_ID", type=int, help="the person's Discord id")


def run(arguments: Namespace) -> int:
    if arguments.user not in _DISCORD_IDS:
        raise CommandError(f"{arguments.user} is not a Discord id")
    settings = load_settings()
    path = settings.database
    with read_only(path) as connection:
        tables = ["members", *["private_players"] * _has_private_players(connection)]
        sql = " UNION ".join(f"SELECT guild_id FROM {each} WHERE user_id = ?1" for each in tables)
        guild_ids = [guild_id for (guild_id,) in connection.execute(sql, (arguments.user,))]
    if not guild_ids:
        raise CommandError(f"the database holds no member {arguments.user}")
    with sole_use(path):  # A running bot would keep the name in its memory.
        try:
            return asyncio.run(_forget(settings, arguments.user, guild_ids))
        except StorageError as error:
            raise CommandError(f"cannot write to {path}: {error}") from None


def _has_private_players(connection: sqlite3.Connection) -> bool:
    """A database that no bot of this version has opened has none."""
    return bool(
        connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'private_players'").fetchall()
    )


async def _forget(settings: Settings, user_id: int, guild_ids: list[int]) -> int:
    services, status = Services(settings, SystemRandom(), time.time), 0
    try:
        await services.open()
        await services.jobs.finish_all()
        for guild_id in guild_ids:
            try:
                await services.privacy.forget(guild_id, user_id, names=set())
            except Refused as refusal:
                if refusal.key != "forget-unknown":  # Else its server has just been purged.
                    terminal.complain(f"still seated in server {guild_id}; close that table first")
                    status = 1
            else:
                terminal.show(
                    f"Erased from {f'server {guild_id}' if guild_id else 'direct messages'}."
                )
        await services.jobs.wipe()
    finally:
        await services.close()
    return status
