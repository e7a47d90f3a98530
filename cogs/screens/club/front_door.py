"""The front door: the bot's hello, and its answer to `/rams help` and to a mention."""

from bot.i18n.localizer import Localizer
from cogs.buttons.admin import SettingsButton
from cogs.buttons.learning import GuideButton
from cogs.buttons.reports import HowToPlayButton
from cogs.screens.club.play import play_button
from cogs.screens.components import Screen, button, panel, rows, text
from cogs.screens.learning_buttons import practice_button
from cogs.screens.markup import small


def front_door(tr: Localizer, *, in_server: bool = True) -> Screen:
    """Build the front door. Its buttons name no game, since each reader may have another."""
    title = f"### {tr('door-title')}"
    learn = button(tr("button-guide"), GuideButton())
    rules = button(tr("button-rules"), HowToPlayButton())
    if not in_server:
        return [panel(text(title, tr("door-in-dm"))), *rows(practice_button(tr), learn, rules)]
    return [
        panel(
            text(title, tr("door-in-server"), *map(small, (tr("door-again"), tr("words-offer"))))
        ),
        *rows(play_button(tr), learn),
        *rows(rules, button(tr("button-set-up"), SettingsButton())),
    ]
