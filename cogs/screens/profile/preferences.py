"""A member's own preferences."""

from bot.domain.members import Preferences
from bot.i18n.localizer import Localizer
from cogs.buttons.personal import PreferenceButton
from cogs.screens.components import Screen, Style, button, panel, rows, section, text
from cogs.screens.markup import small
from cogs.screens.profile_buttons import back_to_profile


def preferences(tr: Localizer, chosen: Preferences) -> Screen:
    choices = (
        section(
            text(f"**{tr(f'preference-{name}')}**", small(tr(f"preference-{name}-about"))),
            button(
                f"{tr(f'preference-{name}-short')}: {tr('rule-on' if on else 'rule-off')}",
                PreferenceButton(name, not on),
                Style.GOOD if on else Style.PLAIN,
            ),
        )
        for name, on in chosen._asdict().items()
    )
    return [panel(text(f"### {tr('preferences-title')}"), *choices), *rows(back_to_profile(tr))]
