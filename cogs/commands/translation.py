"""Commands' names, descriptions and choices, from the same catalogues as everything else."""

from collections.abc import Callable, Collection
from inspect import signature
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice, TranslationContextLocation, locale_str

from bot.domain.nights.times import DAYS
from bot.domain.tables.options import CLOCKS
from bot.i18n.localizer import ENGLISH, LANGUAGES, Localizer, language_of
from bot.images.inks import DeckColours
from engine.ai.advice import Level
from engine.games.registry import GAMES

AUTOMATIC = "auto"  # As a server's language or game: it follows each member's own language.
CLEARABLE = ("club_channel", "managers", "champion_role", "season_weeks")

# discord.py asks for every text in every locale, and few of those have a catalogue.
_TRANSLATED = {
    locale: language
    for locale in discord.Locale
    if (language := language_of(locale.value)) != ENGLISH
}


def _phrase(key: str) -> locale_str:
    """A message's English text, with its key attached for `Translator`."""
    return locale_str(Localizer()(key), key=key)


def group_named(name: str, *, in_dms: bool = False, **more: Any) -> app_commands.Group:
    """A top-level command: for servers, and perhaps for direct messages with the bot."""
    return app_commands.Group(
        **_named(name),
        guild_only=not in_dms,
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=in_dms),
        allowed_installs=app_commands.AppInstallationType(guild=True),
        **more,
    )


def subcommand(group: app_commands.Group, **fewer: Collection[object]) -> Callable[[Any], object]:
    """A decorator that names a command after its function, and describes each of its options.

    `fewer` names options that offer only some of their usual choices.
    """

    def add(callback: Any) -> object:
        name = callback.__name__.replace("_", "-")
        _interaction, *options = signature(callback).parameters
        helps = {option: _phrase(f"command-{name}-{option}-help") for option in options}
        app_commands.describe(**helps)(callback)
        for option in options:
            choices = _choices(option)
            if option in fewer:
                choices = [choice for choice in choices if choice.value in fewer[option]]
            if (name, option) == ("settings", "game"):
                choices.insert(0, Choice(name=_phrase("game-by-language"), value=AUTOMATIC))
            if choices:
                app_commands.choices(**{option: choices})(callback)
        return group.command(**_named(name))(callback)

    return add


def _named(command: str) -> dict[str, Any]:
    """A command's name and description, as keyword arguments for discord.py."""
    key = f"command-{command}"
    return {"name": _phrase(key), "description": _phrase(f"{key}-help")}


def _choices(option: str) -> list[Choice[Any]]:
    """The choices of every option with this name; empty if it takes free input."""
    if option == "language":
        named = (Choice(name=Localizer(each)("language-name"), value=each) for each in LANGUAGES)
        return [Choice(name=_phrase("language-auto"), value=AUTOMATIC), *named]
    values: Any = {
        "game": GAMES,
        "clock": CLOCKS,
        "clear": CLEARABLE,
        "day": DAYS,
        "deck": [*map(str, DeckColours)],
        "level": [*map(str, Level)],
    }.get(option, ())
    return [Choice(name=_phrase(f"{option}-{value}"), value=value) for value in values]


class Translator(app_commands.Translator):
    """Gives discord.py the commands' texts in each language other than English."""

    async def translate(
        self,
        string: locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language = _TRANSLATED.get(locale)
        if language is None:
            return None
        key = string.extras.get("key")
        if context.location is TranslationContextLocation.parameter_name:
            key = f"option-{string.message}"
        return Localizer(language)(key) if key else None
