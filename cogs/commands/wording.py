"""Commands' names, descriptions and choices, from the same catalogues as everything else."""

from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice, TranslationContextLocation, locale_str

from bot.tables.table import CLOCKS
from bot.words import ENGLISH, Words, language_of
from engine.games.registry import GAMES


def phrase(key: str) -> locale_str:
    return locale_str(Words()(key), key=key)


def named(command: str) -> dict[str, Any]:
    return {"name": phrase(f"command-{command}"), "description": phrase(f"command-{command}-help")}


def described(command: str, *options: str) -> dict[str, locale_str]:
    return {option: phrase(f"command-{command}-{option}-help") for option in options}


def in_servers_only() -> dict[str, Any]:
    return {
        "guild_only": True,
        "allowed_contexts": app_commands.AppCommandContext(guild=True),
        "allowed_installs": app_commands.AppInstallationType(guild=True),
    }


GAME_CHOICES: list[Choice[Any]] = [
    Choice(name=phrase(f"game-{game}"), value=game) for game in GAMES
]
CLOCK_CHOICES: list[Choice[Any]] = [
    Choice(name=phrase(f"clock-{seconds}"), value=seconds) for seconds in CLOCKS
]


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        key = string.extras.get("key")
        if context.location is TranslationContextLocation.parameter_name:
            key = f"option-{string.message}"
        language = language_of(locale.value)
        return Words(language)(key) if key and language != ENGLISH else None
