"""A server's settings, as its admins see them."""

from bot.storage.servers import Preferences
from bot.words import Words
from cogs.custom_ids import Action, custom_id
from cogs.screens import house_rules
from cogs.screens.parts import Screen, button, divider, panel, section, small, text
from engine.games.registry import GAMES


def settings(words: Words, preferences: Preferences) -> Screen:
    language = preferences.language
    values = words(
        "settings",
        language=Words(language)("language-name") if language else words("language-auto"),
        balance=preferences.starting_balance,
        game=words(f"game-{preferences.game}"),
        clock=words(f"clock-{preferences.clock}"),
    )
    rules = (
        section(
            text(
                f"**{words(f'game-{game}')}**",
                small(
                    house_rules.in_brief(words, preferences.rules(game)) or words("classic-rules")
                ),
            ),
            button(words("button-table_rules"), custom_id(Action.SERVER_RULES, game)),
        )
        for game in GAMES
    )
    heading = f"### {words('settings-title')}"
    return [panel(text(heading, values, small(words("settings-how"))), divider(), *rules)]
