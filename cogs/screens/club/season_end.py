"""What the club's channel is told when a season ends."""

from collections.abc import Sequence
from functools import partial

from bot.domain.club.seasons import Season, SeasonTable
from bot.i18n.localizer import Localizer
from bot.images.scenes import Standings
from bot.images.standings import standings_png
from cogs.buttons.reports import LeaderboardButton, Tab
from cogs.screens.components import Part, Screen, button, message, panel, rows, text
from cogs.screens.markup import relative_time, small
from cogs.screens.pictures import Picture
from cogs.screens.user_text import NAME_WIDTH, escaped, plain

_PLACES_SHOWN = 5


def announcement(
    tr: Localizer, ended: SeasonTable, running: Season, pictures: Sequence[Part]
) -> Screen:
    """Name the champion, with the first places as a picture or else as text."""
    season, (champion, *others) = ended
    places = [
        f"`{each.rank:>2}` {escaped(each.name)} · **{each.amount}**"
        for each in others[: _PLACES_SHOWN - 1]
    ]
    won_on_a_tie = bool(others) and others[0].amount == champion.amount
    begun = tr("season-begun", season=running.number)
    if running.ends_at:
        begun = tr("season-begun-until", season=running.number, time=relative_time(running.ends_at))
    balances = tr("season-markers-stay" if season.kept_balances else "season-markers-reset")
    table = LeaderboardButton(0, 0, season.number, 0, "open", Tab.SEASON)
    return [
        panel(
            text(
                f"### {tr('season-over', season=season.number)}",
                tr("season-champion", name=escaped(champion.name), points=champion.amount),
            ),
            pictures[0] if pictures else text(*places),
            text(small(tr("season-ties")) if won_on_a_tie else "", f"{begun} {balances}"),
        ),
        *rows(button(tr("button-final-standings"), table)),
    ]


def picture_of(tr: Localizer, ended: SeasonTable) -> Picture:
    shown = ended.standings[:_PLACES_SHOWN]
    title, subtitle = tr("season", season=ended.season.number), tr("button-final-standings")
    lines = tuple((s.rank, s.name, tr("season-nameless"), str(s.amount), "") for s in shown)
    scene = Standings(title, subtitle, tr("season-points-label"), "", lines)
    about = ", ".join(f"{s.rank}. {plain(s.name, NAME_WIDTH)}: {s.amount}" for s in shown)
    return Picture("season.png", f"{subtitle}: {about}", partial(standings_png, scene))


def role_warning(tr: Localizer, reason: str) -> Screen:
    """`reason` is the key of the message that says what an admin should change."""
    return message(f"⚠️ {tr('champion-role-held-up')}\n{tr(reason)}")
