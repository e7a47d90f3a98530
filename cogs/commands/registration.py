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
from bot.runtime.discord_internals import command_payloads
from bot.services.maintenance import Maintenance
from cogs.commands.translation import Translator
from cogs.delivery.failures import FAILURES, Failure, describe, failure_kind
from cogs.delivery.rate_limiter import RateLimiter
from cogs.dispatch import InteractionDispatcher, refusing

_RETRY_SECONDS = 60

log = logging.getLogger(__name__)


@dataclass
class CommandRegistration:
    _tree: app_commands.CommandTree[Any]
    _dispatcher: InteractionDispatcher
    _limiter: RateLimiter
    _maintenance: Maintenance
    _background: Background

    async def register(self, *groups: app_commands.Group) -> None:
        tree, translator = self._tree, Translator()
        for group in groups:
            tree.add_command(group)
        await tree.set_translator(translator)
        tree.error(self._on_error)
        everything = [tree.client.application_id, await command_payloads(tree, translator)]
        self._background.spawn(self._sync(sha256(json.dumps(everything).encode()).hexdigest()))

    async def _on_error(self, interaction: discord.Interaction, error: Exception) -> None:
        """Answer a client that offers a command in the shape that it had before an upgrade."""
        log.warning("A command could not be read: %s", type(error).__name__)
        self._dispatcher.dispatch(interaction, refusing("unknown-command"))

    async def _sync(self, fingerprint: str) -> None:
        try:
            await self._limiter.wait()
            registered = {command.name for command in await self._tree.fetch_commands()}
            ours = {command.name for command in self._tree.get_commands()}
            if registered != ours or not await self._maintenance.commands_are_synced(fingerprint):
                await self._limiter.wait()
                await self._tree.sync()
                log.info("Commands synced")
                await self._maintenance.note_commands_synced(fingerprint)
        except StorageError as error:
            log.warning("The commands will be synced again at the next start: %s", error)
        except FAILURES as error:
            if failure_kind(error) is Failure.PASSING:
                log.warning("Commands could not be synced yet (%s)", describe(error))
                self._background.schedule("sync", _RETRY_SECONDS, partial(self._sync, fingerprint))
            else:
                log.error("Discord refused the commands: %s", error)
