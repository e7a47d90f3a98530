"""The form that sets the weekly night."""

from bot.domain.guilds import GuildSettings
from bot.domain.nights.state import Night
from bot.domain.nights.times import WEEKDAYS
from bot.i18n.localizer import Localizer
from bot.runtime.time_zones import zone_name
from cogs.buttons.admin import SaveWeeklyNightButton
from cogs.screens import forms
from engine.games.registry import GAMES

NO_DAY = "never"  # The choice that stops the weekly night.

_USUAL_DAY, _USUAL_TIME = "friday", "19:00"
_LONGEST_TIME = 12


def weekly_form(
    tr: Localizer, chosen: GuildSettings, night: Night | None, channel_id: int | None, game: str
) -> forms.Form:
    """Build the form, with the day and time of the weekly `night` if there is one."""
    days = {day: tr(f"day-{day}") for day in WEEKDAYS}
    day, time = _USUAL_DAY, _USUAL_TIME
    if night and night.weekly:
        days[NO_DAY] = tr("button-stop_weekly")
        day, time = WEEKDAYS[night.weekly.local.weekday()], f"{night.weekly.local:%H:%M}"
    games = {each: tr(f"game-{each}") for each in GAMES}
    in_zone = tr("weekly-time-about", zone=zone_name(chosen.time_zone))
    fields = (
        forms.field(
            tr("weekly-day"), tr("weekly-day-about"), forms.choice_picker("day", days, day)
        ),
        forms.field(tr("weekly-time"), in_zone, forms.text_box("time", time, _LONGEST_TIME)),
        forms.field(
            tr("server-club_channel"), "", forms.text_channel_picker("channel", channel_id)
        ),
        forms.field(tr("weekly-game"), "", forms.choice_picker("game", games, game)),
    )
    return forms.form(tr("night-title-weekly"), SaveWeeklyNightButton(), fields)
