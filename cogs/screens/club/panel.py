"""The club's panel."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.domain.club.seasons import SeasonTable
from bot.domain.nights.state import Night
from bot.domain.tables import lobby, seating
from bot.domain.tables.table import Table
from bot.i18n.localizer import Localizer
from cogs.buttons.club.panel import NextNightButton
from cogs.buttons.learning import DailyButton
from cogs.buttons.nights import NightTask
from cogs.buttons.reports import SEASON_TAB
from cogs.screens.club.calls import notify_button
from cogs.screens.club.play import play_button
from cogs.screens.components import Part, Screen, button, divider, panel, rows, text
from cogs.screens.markup import dotted, relative_time, small
from cogs.screens.night_buttons import night_button
from cogs.screens.tables.elsewhere import table_in_brief
from cogs.screens.user_text import escaped

_MOST_TABLES = 4
_MOST_LEADERS = 3


class ClubView(NamedTuple):
    """What the panel shows. All of it may be seen by everybody."""

    tables: Sequence[Table]
    dailies_finished: int
    night: Night | None
    season: SeasonTable


def club_panel(tr: Localizer, view: ClubView) -> Screen:
    if view.night:
        sign_up = night_button(tr, view.night.id, NightTask.SIGN_UP)
    else:
        sign_up = button(tr("button-sign_up"), NextNightButton())
    return [
        panel(
            text(f"### {tr('panel-title')}"),
            divider(),
            _tables(tr, view.tables),
            divider(),
            text(f"**{tr('private-daily')}**", tr("panel-daily", count=view.dailies_finished)),
            divider(),
            _night(tr, view.night),
            divider(),
            _season(tr, view.season),
        ),
        *rows(play_button(tr), button(tr("button-panel-daily"), DailyButton()), sign_up),
        *rows(button(tr("button-panel-leaderboard"), SEASON_TAB), notify_button(tr, on=True)),
    ]


def _tables(tr: Localizer, tables: Sequence[Table]) -> Part | None:
    """List the tables, beginning with those that have a free seat, and among them the lobbies."""
    ordered = sorted(tables, key=lambda t: (bool(seating.why_no_seat(t)), not lobby.is_open(t)))
    lines = [f"<#{t.channel_id}>\n{small(table_in_brief(tr, t))}" for t in ordered[:_MOST_TABLES]]
    if unlisted := len(tables) - len(lines):
        lines.append(small(tr("and-more", count=unlisted)))
    return text(f"**{tr('open-tables')}**", *lines or [tr("panel-no-tables")])


def _night(tr: Localizer, night: Night | None) -> Part | None:
    heading = f"**{tr('night-title')}**"
    if night is None:
        return text(heading, tr("panel-no-night"))
    if night.rounds:
        when = tr("panel-night-running")
    elif night.starts_at:
        when = f"<t:{int(night.starts_at)}:F>"
    else:
        when = tr("panel-night-open")
    entrants = tr("panel-night-entrants", count=len(night.active))
    return text(heading, when, dotted(f"<#{night.channel_id}>", entrants))


def _season(tr: Localizer, table: SeasonTable) -> Part | None:
    season, standings = table
    leaders = [
        dotted(f"{each.rank}\\. {escaped(each.name)}", tr("panel-points", points=each.amount))
        for each in standings[:_MOST_LEADERS]
    ]
    ends = tr("season-ends", time=relative_time(season.ends_at)) if season.ends_at else ""
    heading = f"**{tr('panel-season', number=season.number)}**"
    return text(heading, *leaders or [tr("panel-no-leaders")], small(ends))
