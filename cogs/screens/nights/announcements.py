"""What is said of a card night beside its own message: pings, its champion and its event."""

from collections.abc import Sequence

from bot.domain.nights.news import NightNews
from bot.domain.nights.state import Night
from bot.i18n.localizer import Localizer
from cogs.buttons.nights import NightTask
from cogs.screens.components import Screen, Style, message, panel, rows, text
from cogs.screens.night_buttons import night_button
from cogs.screens.nights.message import terms
from cogs.screens.nights.standings import (
    NightStandings,
    next_week,
    play_again_button,
    title,
    why_it_ended,
)

_PODIUM = 3


def ping(tr: Localizer, night: Night, news: NightNews, user_ids: Sequence[int]) -> Screen:
    """Tell entrants that their night is near, has been moved or will not start."""
    users = " ".join(f"<@{user_id}>" for user_id in user_ids)
    if news is NightNews.CALLED_OFF:
        lines = users, why_it_ended(tr, night), next_week(tr, night)
        again = [play_again_button(tr, night)] if night.followed_by else []
        return message("\n".join(filter(None, lines)), *again)
    key = "night-moved" if news is NightNews.MOVED else "night-reminder"
    said = tr(key, time=str(int(night.starts_at or 0)))
    next_step = tr("night-roll-call" if night.roll_call else "night-roll-call-later")
    here = [night_button(tr, night.id, NightTask.HERE, Style.GOOD)] if night.roll_call else []
    withdraw = night_button(tr, night.id, NightTask.WITHDRAW)
    return message(f"{users}\n{said} {next_step}", *here, withdraw)


def crowning(standings: NightStandings) -> Screen:
    """Name the champion in a table's thread."""
    night, tr = standings.night, standings.tr
    where = tr("night-goes-on", channel=str(night.channel_id))
    return [
        panel(
            text(f"### {title(tr, night)}", standings.outcome()),
            text(*standings.lines(0, _PODIUM), where, next_week(tr, night)),
        ),
        *rows(play_again_button(tr, night) if night.followed_by else None),
    ]


def weekly_lost(tr: Localizer) -> Screen:
    return message(tr("night-weekly-lost"))


def event_name(tr: Localizer, night: Night) -> str:
    return title(tr, night)


def event_description(tr: Localizer, night: Night) -> str:
    return f"{tr('night-event-about', channel=str(night.channel_id))}\n{terms(tr, night)}"
