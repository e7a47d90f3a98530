"""`rams forget`: `/rams forget-me` on behalf of somebody who has left the server."""

import asyncio
from argparse import ArgumentParser, Namespace

from bot.cli import terminal
from bot.cli.offline import offline_services
from bot.errors import CommandError, Refused
from bot.services.operating.startup import backup_folder
from bot.settings import Settings, load_settings
from bot.storage import schema
from bot.storage.operating.inspection import Inspection, inspect
from bot.storage.operating.lock import sole_use
from bot.storage.read_only import read_only

_SERVERS_OF_A_PERSON = """
    SELECT guild_id FROM members WHERE user_id = ?1
    UNION SELECT guild_id FROM private_players WHERE user_id = ?1"""
_DISCORD_IDS = range(1, 2**63)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("user", metavar="USER_ID", type=int, help="the person's Discord id")


def run(arguments: Namespace) -> int:
    if arguments.user not in _DISCORD_IDS:
        raise CommandError(f"{arguments.user} is not a Discord id")
    settings = load_settings()
    path = settings.database
    with read_only(path) as database:
        if schema.version_of(database) < schema.VERSION:
            raise CommandError(
                f"{path} is from an older version; `rams run` backs it up and upgrades it,"
                " so run that once first"
            )
        rows = database.execute(_SERVERS_OF_A_PERSON, (arguments.user,))
        guild_ids = [guild_id for (guild_id,) in rows]
    if not guild_ids:
        raise CommandError(f"the database holds no member {arguments.user}")
    with sole_use(path):  # A running bot would keep the name in its memory.
        found = inspect(backup_folder(settings))
        return asyncio.run(_forget(settings, found, arguments.user, guild_ids))


async def _forget(settings: Settings, found: Inspection, user_id: int, guild_ids: list[int]) -> int:
    """Erase a person from each of the servers, and return the exit status."""
    status = 0
    async with offline_services(settings, found) as services:
        for guild_id in guild_ids:
            try:
                await services.privacy.forget(guild_id, user_id, names=set())
            except Refused as refusal:
                if refusal.key != "forget-unknown":  # Unknown: a purge has just erased them.
                    terminal.complain(f"still seated in server {guild_id}; close that table first")
                    status = 1
            else:
                place = f"server {guild_id}" if guild_id else "direct messages"
                terminal.show(f"Erased from {place}.")
    return status
