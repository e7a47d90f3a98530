"""Sets every simulated member's Discord to one language. simcord's members all use English."""

from typing import Any

import discord
import simcord

Json = dict[str, Any]


def locale_of(language: str) -> str:
    """Discord's name for a language, such as `sv-SE` for `sv`."""
    return next(each.value for each in discord.Locale if each.value.partition("-")[0] == language)


def use_locale(env: simcord.Env, locale: str) -> None:
    """Show the commands in this locale, and tell the bot that it is each member's.

    As on Discord, the bot still gets a command and its options under their English names.
    """
    commands = list(env.backend.commands[None].values())
    for command in commands:
        _translate(command, locale)

    def rewrite(event: str, interaction: Any) -> None:
        if event == "INTERACTION_CREATE":
            interaction["locale"] = interaction["guild_locale"] = locale
            if "name" in interaction["data"]:
                _restore_english(interaction["data"], commands)

    env.backend.subscribers.insert(0, rewrite)


def _translate(part: Json, locale: str) -> None:
    """Translate a command, option or choice and all within it, keeping its English name."""
    part["english_name"] = part["name"]
    for field in ("name", "description"):
        if text := (part.get(f"{field}_localizations") or {}).get(locale):
            part[field] = text
    for inner in (*part.get("options", ()), *part.get("choices", ())):
        _translate(inner, locale)


def _restore_english(used: Json, offered: list[Json]) -> None:
    """Rename a command that was used, or one of its options, and all within it."""
    part = next(each for each in offered if each["name"] == used["name"])
    used["name"] = part["english_name"]
    for inner in used.get("options", ()):
        _restore_english(inner, part["options"])
