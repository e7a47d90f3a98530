"""`/rams rules`: one phone screen, and the details behind a button."""

from bot.i18n.localizer import Localizer
from cogs.custom_ids import ButtonKind, custom_id
from cogs.screens import house_rules
from cogs.screens.components import Screen, button, divider, panel, rows, text
from cogs.screens.markup import small
from engine.core.rules import Rules


def manual(tr: Localizer, rules: Rules, *, detailed: bool) -> Screen:
    game = rules.game
    in_force = house_rules.in_force(tr, rules)
    values = {rule: rules.value(rule) for rule in type(rules).model_fields}
    other_page = custom_id(ButtonKind.MANUAL, game, "short" if detailed else "details")
    return [
        panel(
            text(
                f"### {tr(f'game-{game}')}",
                tr(f"manual-{game}-details" if detailed else f"manual-{game}", **values),
            ),
            text(tr("manual-table")) if detailed else None,
            divider(),
            text(small(tr("manual-house-rules" if in_force else "classic-rules")), *in_force),
            *rows(button(tr("button-back" if detailed else "button-details"), other_page)),
        )
    ]
