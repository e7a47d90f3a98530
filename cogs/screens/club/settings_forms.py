"""The forms that change a server's settings, and the reading of what is filled in."""

import re

from bot.domain.guilds import MOST_SEASON_WEEKS, GuildSettings
from bot.domain.markers import MOST_MARKERS, TOP_UP_TO
from bot.domain.tables.options import CLOCKS
from bot.errors import Refused
from bot.i18n.localizer import LANGUAGES, Localizer
from bot.images.inks import DeckColours
from bot.runtime.time_zones import zone_name
from cogs.buttons.admin import SaveSettingsButton, SettingsForm
from cogs.screens import forms
from cogs.screens.club.settings import IN_FORM, value_label
from cogs.screens.components import Part
from engine.games.registry import GAMES

LONGEST_TIME_ZONE = 64
EXPLAINED = (
    "club_channel",
    "time_zone",
    "season_weeks",
    "managers",
    "champion_role",
    "clock",
    "starting_balance",
    "thread",
)

_LONGEST_NUMBER = 12
_USUAL_SEASON_WEEKS = (2, 4, 6, 8, 13, 26, MOST_SEASON_WEEKS)
_CHOICES: dict[str, tuple[object, ...]] = {
    "language": (None, *LANGUAGES),
    "season_weeks": (None, *range(1, MOST_SEASON_WEEKS + 1)),
    "admin_nights": (False, True),
    "game": (None, *GAMES),
    "clock": CLOCKS,
    "deck": tuple(map(str, DeckColours)),
    "thread": (False, True),
}


def settings_form(tr: Localizer, which: SettingsForm, chosen: GuildSettings) -> forms.Form:
    """Build a form, filled in with what is chosen now."""
    fields = (
        forms.field(
            tr(f"server-{name}"),
            tr(f"server-{name}-about") if name in EXPLAINED else "",
            _control(tr, name, chosen),
        )
        for name in IN_FORM[which]
    )
    return forms.form(tr(f"server-form-{which}"), SaveSettingsButton(which), fields)


def read_field(name: str, filled_in: str) -> object:
    """The value that a field gives its setting. A time zone stays text. Raises `Refused`."""
    if name == "time_zone":
        return filled_in
    if name == "starting_balance":
        return _read_balance(filled_in)
    if name in _CHOICES:
        values = {str(value): value for value in _CHOICES[name]}
        if filled_in not in values:
            raise Refused("unknown-button")
        return values[filled_in]
    return int(filled_in) if filled_in else None  # The id of a channel or a role.


def _read_balance(typed: str) -> int:
    digits = "".join(typed.split())
    if not re.fullmatch("[0-9]+", digits) or not TOP_UP_TO <= int(digits) <= MOST_MARKERS:
        raise Refused("no-such-balance", least=TOP_UP_TO, most=MOST_MARKERS)
    return int(digits)


def _control(tr: Localizer, name: str, chosen: GuildSettings) -> Part:
    value = getattr(chosen, name)
    if name == "time_zone":
        return forms.text_box(name, zone_name(value), LONGEST_TIME_ZONE)
    if name == "starting_balance":
        return forms.text_box(name, str(value), _LONGEST_NUMBER)
    if name == "club_channel":
        return forms.channel_picker(name, value)
    if name not in _CHOICES:
        return forms.role_picker(name, value)
    offered = _CHOICES[name]
    if name == "season_weeks":  # A list holds 25, and the command takes any length.
        offered = tuple(each for each in offered if each in (None, value, *_USUAL_SEASON_WEEKS))
    labels = {str(each): value_label(tr, name, each) for each in offered}
    return forms.choice_picker(name, labels, str(value))
