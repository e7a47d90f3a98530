"""`/rams rules`: one phone screen, and the details behind a button."""

from bot.words import Words
from cogs.custom_ids import Action, custom_id
from cogs.screens import house_rules
from cogs.screens.parts import Screen, button, divider, panel, rows, small, text
from engine.core.rules import Rules


def manual(words: Words, rules: Rules, *, detailed: bool) -> Screen:
    game = rules.game
    in_force = house_rules.in_force(words, rules)
    values = {rule: rules.value(rule) for rule in type(rules).model_fields}
    other_page = custom_id(Action.MANUAL, game, "short" if detailed else "details")
    return [
        panel(
            text(
                f"### {words(f'game-{game}')}",
                words(f"manual-{game}-details" if detailed else f"manual-{game}", **values),
            ),
            text(words("manual-table")) if detailed else None,
            divider(),
            text(small(words("manual-house-rules" if in_force else "classic-rules")), *in_force),
            *rows([button(words("button-back" if detailed else "button-details"), other_page)]),
        )
    ]
