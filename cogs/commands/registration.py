"""Telling Discord about the commands, only when they have changed."""

import json
import logging
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from typing import Any

import discord
from discord import app_commands

from bot.errors import StorageError
from bot.runtime.background import Background
from bot.runtime.discord_internals import Json, bot_request, command_payloads, registered_commands
from bot.services.operating.maintenance import Maintenance
from cogs.commands.translation import Translator
from cogs.delivery.failures import FAILURES, Failure, describe, failure_kind
from cogs.delivery.rate_limiter import RateLimiter
from cogs.dispatch import InteractionDispatcher, refusing

_RETRY_SECONDS = 60
_ENTRY_POINT = 4

log = logging.getLogger(__name__)


@dataclass
class CommandRegistration:
    """Installs the slash commands in the client, and syncs them with Discord."""

    _tree: app_commands.CommandTree[Any]
    _dispatcher: InteractionDispatcher
    _limiter: RateLimiter
    _maintenance: Maintenance
    _background: Background

    async def register(self, *groups: app_commands.Group) -> None:
        """Add the commands to the tree, and start to sync them in the background."""
        tree, translator = self._tree, Translator()
        for group in groups:
            tree.add_command(group)
        await tree.set_translator(translator)
        tree.error(self._on_error)
        self._background.spawn(self._sync(await command_payloads(tree, translator)))

    async def _on_error(self, interaction: discord.Interaction, error: Exception) -> None:
        """Answer a client that offers a command in the shape that it had before an upgrade."""
        log.warning("A command could not be read: %s", type(error).__name__)
        self._dispatcher.dispatch(interaction, refusing("unknown-command"))

    async def _sync(self, ours: list[Json]) -> None:
        """Upload the commands, unless Discord has them already. A temporary failure is retried."""
        client = self._tree.client
        application = client.application_id or 0
        fingerprint = sha256(json.dumps([application, ours]).encode()).hexdigest()
        try:
            registered = await self._limiter.run(partial(registered_commands, client))
            # Discord refuses a sync that leaves out an Activity's entry point.
            kept = [each for each in registered if each.get("type") == _ENTRY_POINT]
            same = {each["name"] for each in registered} == {each["name"] for each in ours + kept}
            if not same or not await self._maintenance.commands_are_synced(fingerprint):
                put = partial(bot_request, client, "PUT /applications/{id}/commands", ours + kept)
                await self._limiter.run(partial(put, id=application))
                log.info("Commands synced")
                await self._maintenance.note_commands_synced(fingerprint)
        except StorageError as error:
            log.warning("The commands will be synced again at the next start: %s", error)
        except FAILURES as error:
            if failure_kind(error) is Failure.PASSING:
                log.warning("Commands could not be synced yet (%s)", describe(error))
                self._background.schedule("sync", _RETRY_SECONDS, partial(self._sync, ours))
            else:
                log.error("Discord refused the commands: %s", error)
