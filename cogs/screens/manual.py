"""The rules of a game: one phone screen, and the details behind a button."""

from bot.domain.tables.house_rules import HouseRules
from bot.i18n.localizer import Localizer
from cogs.buttons.personal import DismissButton
from cogs.buttons.reports import ManualButton
from cogs.screens import house_rules
from cogs.screens.components import Part, Screen, button, divider, panel, rows, text
from cogs.screens.learning_buttons import guide_button
from cogs.screens.markup import small
from engine.games.registry import GAMES


def manual(tr: Localizer, rules: HouseRules, *, detailed: bool) -> Screen:
    """Build the short or the detailed page of a game's rules, with the house rules in force."""
    game, values = rules.deal.game, house_rules.selectors(rules)
    in_force = house_rules.in_force(tr, rules)
    other_page = ManualButton(game, "short" if detailed else "details")
    page = tr(f"manual-{game}-details" if detailed else f"manual-{game}", **values)
    return [
        panel(
            text(f"### {tr(f'game-{game}')}", "" if detailed else tr("manual-trick")),
            text(page),
            text(tr("manual-table"), small(tr("words-offer"))) if detailed else None,
            *(divider(), text(small(tr("manual-house-rules")), *in_force)) if in_force else (),
        ),
        *rows(
            button(tr("button-back" if detailed else "button-details"), other_page),
            guide_button(tr, game),
            button(tr("button-done"), DismissButton()),
        ),
    ]


def other_games(tr: Localizer, shown: str) -> list[Part]:
    """Build the row that leads to the rules of each game but the one that is shown."""
    others = (game for game in GAMES if game != shown)
    return rows(*(button(tr(f"game-{game}"), ManualButton(game, "short")) for game in others))
