"""A server's settings, as its admins see them."""

from bot.domain.guilds import GuildSettings
from bot.i18n.localizer import Localizer
from cogs.buttons.admin import ServerRulesButton, StopMorningsButton
from cogs.screens import house_rules
from cogs.screens.components import Screen, button, divider, panel, rows, section, text
from cogs.screens.markup import small
from engine.games.registry import GAMES


def settings(tr: Localizer, chosen: GuildSettings) -> Screen:
    language = chosen.language
    values = tr(
        "settings",
        language=Localizer(language)("language-name") if language else tr("language-auto"),
        balance=chosen.starting_balance,
        game=tr(f"game-{chosen.game}" if chosen.game else "game-by-language"),
        clock=tr(f"clock-{chosen.clock}"),
        deck=tr(f"deck-{chosen.deck}"),
        thread=tr("rule-on" if chosen.thread else "rule-off"),
        nights=tr("nights-by-admins" if chosen.admin_nights else "nights-by-anybody"),
        zone=chosen.time_zone.key.replace("_", " "),
        channel=f"<#{chosen.club_channel}>" if chosen.club_channel else tr("rule-off"),
    )
    rules = (
        section(
            text(
                f"**{tr(f'game-{game}')}**",
                small(house_rules.in_brief(tr, chosen.rules(game)) or tr("classic-rules")),
            ),
            button(tr("button-table_rules"), ServerRulesButton(game)),
        )
        for game in GAMES
    )
    heading = f"### {tr('settings-title')}"
    stop = button(tr("button-stop-mornings"), StopMorningsButton())
    body = panel(text(heading, values, small(tr("settings-how"))), divider(), *rules)
    return [body, *rows(stop if chosen.club_channel else None)]
