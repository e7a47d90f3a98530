"""`rams forget`: `/rams forget-me` on behalf of somebody who has left the server."""

import asyncio
from argparse import ArgumentParser, Namespace
from contextlib import suppress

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
_WHERE_TO_FIND = "with Discord's Developer Mode on, choose Copy User ID on their name"


def add_arguments(parser: ArgumentParser) -> None:
    about = f"the person's Discord id; {_WHERE_TO_FIND}"
    parser.add_argument("user", metavar="USER_ID", help=about)


def run(arguments: Namespace) -> int:
    user_id = _read_id(arguments.user)
    settings = load_settings()
    path = settings.database
    with read_only(path) as database:
        if schema.version_of(database) < schema.VERSION:
            raise CommandError(
                f"{path} is from an older version; `rams run` backs it up and upgrades it,"
                " so run that once first"
            )
        rows = database.execute(_SERVERS_OF_A_PERSON, (user_id,))
        guild_ids = [guild_id for (guild_id,) in rows]
    if not guild_ids:
        raise CommandError(f"the database holds no member {user_id}")
    with sole_use(path):  # A running bot would keep the name in its memory.
        found = inspect(backup_folder(settings))
        return asyncio.run(_forget(settings, found, user_id, guild_ids))


def _read_id(typed: str) -> int:
    with suppress(ValueError):
        if (user_id := int(typed)) in _DISCORD_IDS:
            return user_id
    raise CommandError(f"{typed[:40]!r} is not a Discord id; {_WHERE_TO_FIND}")


async def _forget(settings: Settings, found: Inspection, user_id: int, guild_ids: list[int]) -> int:
    """Erase a person from each of the servers, and return the exit status."""
    status = 0
    async with offline_services(settings, found) as services:
        for guild_id in guild_ids:
            try:
                await services.privacy.forget(guild_id, user_id, names=set())
            except Refused as refusal:
                if refusal.key != "forget-unknown":  # Unknown: a purge has just erased them.
                    terminal.complain(
                        f"still seated in server {guild_id}; run the bot until that table closes,"
                        " or have an admin use /rams-admin end"
                    )
                    status = 1
            else:
                place = f"server {guild_id}" if guild_id else "direct messages"
                terminal.show(f"Erased from {place}.")
    return status
