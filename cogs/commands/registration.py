"""Telling Discord about the commands, only when they have changed."""

import json
import logging
from functools import partial
from hashlib import sha256

import discord
from discord import app_commands

from bot.refused import Refused
from bot.storage import facts
from bot.storage.database import StorageError
from cogs.commands.wording import Translator
from cogs.delivery.faults import FAILURES, Fault, describe, fault_of
from cogs.delivery.reply import Reply
from cogs.desk import Desk

_FINGERPRINT = "commands"
_RETRY_SECONDS = 60

log = logging.getLogger(__name__)


async def register(desk: Desk, *groups: app_commands.Group) -> None:
    tree, translator = desk.bot.tree, Translator()
    for group in groups:
        tree.add_command(group)
    await tree.set_translator(translator)

    @tree.error
    async def on_error(interaction: discord.Interaction, error: Exception) -> None:
        """A client can still offer a command in the shape that it had before an upgrade."""
        log.warning("A command could not be read: %s", type(error).__name__)
        desk.attend(interaction, _outdated)

    payloads = [await group.get_translated_payload(tree, translator) for group in groups]
    fingerprint = sha256(json.dumps([desk.bot.application_id, payloads]).encode()).hexdigest()
    desk.bot.background.spawn(_sync(desk, fingerprint))


async def _outdated(desk: Desk, reply: Reply) -> None:
    raise Refused("unknown-command")


async def _sync(desk: Desk, fingerprint: str) -> None:
    bot = desk.bot
    try:
        await desk.pace.wait()
        registered = {command.name for command in await bot.tree.fetch_commands()}
        ours = {command.name for command in bot.tree.get_commands()}
        if registered != ours or await facts.read(bot.database, _FINGERPRINT) != fingerprint:
            await desk.pace.wait()
            await bot.tree.sync()
            log.info("Commands synced")
            await bot.database.write(facts.write(_FINGERPRINT, fingerprint))
    except StorageError as error:
        log.warning("The commands will be synced again at the next start: %s", error)
    except FAILURES as error:
        if fault_of(error) is Fault.PASSING:
            log.warning("Commands could not be synced yet (%s)", describe(error))
            bot.background.schedule("sync", _RETRY_SECONDS, partial(_sync, desk, fingerprint))
        else:
            log.error("Discord refused the commands: %s", error)
