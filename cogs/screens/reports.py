"""The leaderboard, a member's payments and their statistics."""

from collections import Counter
from collections.abc import Callable

from bot.domain.markers import MAX_NOTE_LENGTH, Cause
from bot.domain.reports import HistoryEntry, HistoryPage, LeaderboardLine, LeaderboardPage, Totals
from bot.i18n.localizer import Localizer, signed
from cogs.buttons.base import Button
from cogs.buttons.field_types import Tag
from cogs.buttons.reports import HistoryButton
from cogs.screens.components import Part, Screen, button, divider, panel, rows, text
from cogs.screens.markup import dotted, relative_time, small
from cogs.screens.renderer import Renderer
from cogs.screens.user_text import escaped, told_apart
from engine.core.events import Reason

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def leaderboard(
    renderer: Renderer,
    page: LeaderboardPage,
    *,
    season: int,
    seasons: int,
    unranked: str,
    button_for: Callable[[int, int, Tag], Button],
) -> Screen:
    """A page of the leaderboard. `button_for` makes the button to a season and a page."""
    tr = renderer.tr
    everyone = [*page.standings, *filter(None, [page.focus])]
    oldest_first = sorted(everyone, key=lambda each: each.account)
    names = told_apart({each.account: escaped(each.name) for each in oldest_first})

    def line(standing: LeaderboardLine) -> str:
        name = names[standing.account]
        name = f"**{name}**" if standing == page.focus else name
        medal = _MEDALS.get(standing.rank, "")
        return f"`{standing.rank:>2}` {name} · **{standing.balance}** {medal}"

    def turn(label: str, to_page: int) -> Part:
        enabled = 0 <= to_page < page.pages and to_page != page.number
        return button(renderer.arrow(label), button_for(season, to_page, label), enabled=enabled)

    last = page.pages - 1
    paging = []
    if page.pages > 1:
        paging = [
            turn("«", 0),
            turn("‹", page.number - 1),
            turn("›", page.number + 1),
            turn("»", last),
        ]
    other_seasons = [
        button(tr("season", season=other), button_for(other, 0, "season"))
        for other in (season - 1, season + 1)
        if 1 <= other <= seasons
    ]
    own = unranked
    if focus := page.focus:
        own = tr("own-rank", name=names[focus.account], markers=focus.balance, rank=focus.rank)
    title = dotted(tr("leaderboard"), tr("season", season=season) if seasons > 1 else "")
    place = tr("page-of", page=page.number + 1, pages=page.pages) if last else ""
    return [
        panel(
            text(f"### {title}"),
            text(*map(line, page.standings), small(place)) or text(tr("leaderboard-empty")),
            divider(),
            text(own),
        ),
        *rows(*paging),
        *rows(*other_seasons),
    ]


def history(tr: Localizer, page: HistoryPage) -> Screen:
    def turn(label: str, number: int, enabled: bool) -> Part:
        return button(tr(label), HistoryButton(number), enabled=enabled)

    lines = [_history_line(tr, entries) for entries in page.lines]
    newer = turn("button-newer", page.number - 1, page.number > 0)
    older = turn("button-older", page.number + 1, page.has_older)
    return [
        panel(text(f"### {tr('history')}"), text(*lines or [tr("history-empty")])),
        *(rows(newer, older) if page.number or page.has_older else []),
    ]


def statistics(tr: Localizer, name: str, totals: Totals, net: int) -> Screen:
    if not totals.deals:
        body = tr("stats-empty")
    else:
        body = tr(
            "stats",
            deals=totals.deals,
            folded=round(100 * totals.folds / totals.deals),
            tricks=totals.tricks,
            bid=totals.rams_bid,
            made=totals.rams_made,
            won=totals.games_won,
            nights=totals.nights_won,
            pot=totals.biggest_pot,
            net=signed(net),
        )
    return [panel(text(f"### {tr('stats-title', name=escaped(name))}", body))]


def _history_line(tr: Localizer, entries: list[HistoryEntry]) -> str:
    """One payment, or all of a deal's, with the balance after them."""
    last, changes = entries[0], Counter[str]()
    for entry in reversed(entries):
        changes[entry.reason] += entry.change
    reasons = [f"{signed(n)}\xa0{_reason(tr, reason)}" for reason, n in changes.items()]
    what = tr(f"reason-{last.reason}")
    if last.deal_number:
        what = tr("deal-number", number=last.deal_number)
    elif Cause.ROUND_ANTE in changes:
        what = tr("history-pot-shared")
    details = dotted(
        relative_time(last.at),
        *(reasons if last.deal_number or len(reasons) > 1 else ()),
        tr("made-by", name=escaped(last.made_by)) if last.made_by else "",
        escaped(last.note, MAX_NOTE_LENGTH) if last.note else "",
    )
    return f"**{signed(changes.total())}** {what} → **{last.balance_after}**\n{small(details)}"


def _reason(tr: Localizer, reason: str) -> str:
    """What follows an amount of markers, which must not read as a number of tricks."""
    return tr("history-for-tricks" if reason == Reason.TRICKS else f"reason-{reason}")
