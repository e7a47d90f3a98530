"""The leaderboard, a member's payments and their statistics."""

from collections.abc import Callable

from bot.domain.markers import MAX_NOTE_LENGTH
from bot.domain.reports import HistoryEntry, LeaderboardPage, Standing, Totals
from bot.i18n.localizer import Localizer, signed
from cogs.screens.components import Part, Screen, button, divider, panel, rows, text
from cogs.screens.markup import dotted, relative_time, small
from cogs.screens.user_text import escaped, told_apart

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def leaderboard(
    tr: Localizer,
    page: LeaderboardPage,
    *,
    season: int,
    seasons: int,
    unranked: str,
    address: Callable[[int, int, str], str],
) -> Screen:
    """`address` makes a custom id from a season, a page and a word that keeps it unique."""
    everyone = [*page.standings, *filter(None, [page.focus])]
    oldest_first = sorted(everyone, key=lambda each: each.account)
    names = told_apart({each.account: escaped(each.name) for each in oldest_first})

    def line(standing: Standing) -> str:
        name = names[standing.account]
        name = f"**{name}**" if standing == page.focus else name
        medal = _MEDALS.get(standing.rank, "")
        return f"`{standing.rank:>2}` {name} · **{tr('number', n=standing.balance)}** {medal}"

    def turn(label: str, to_page: int) -> Part:
        enabled = 0 <= to_page < page.pages and to_page != page.number
        return button(label, address(season, to_page, label), enabled=enabled)

    last = page.pages - 1
    paging = [turn("«", 0), turn("‹", page.number - 1), turn("›", page.number + 1), turn("»", last)]
    other_seasons = [
        button(tr("season", season=other), address(other, 0, "season"))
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
        *rows(*paging if last else []),
        *rows(*other_seasons),
    ]


def history(tr: Localizer, entries: list[HistoryEntry]) -> Screen:
    lines = [line for entry in entries for line in _entry(tr, entry)]
    return [panel(text(f"### {tr('history')}"), text(*lines or [tr("history-empty")]))]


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
            pot=totals.biggest_pot,
            net=signed(net),
        )
    return [panel(text(f"### {tr('stats-title', name=escaped(name))}", body))]


def _entry(tr: Localizer, entry: HistoryEntry) -> tuple[str, str]:
    details = dotted(
        relative_time(entry.at),
        tr("deal-number", number=entry.deal_number) if entry.deal_number else "",
        tr("made-by", name=escaped(entry.made_by)) if entry.made_by else "",
        escaped(entry.note, MAX_NOTE_LENGTH) if entry.note else "",
    )
    reason, balance = tr(f"reason-{entry.reason}"), tr("number", n=entry.balance_after)
    return f"**{signed(entry.change)}** {reason} → **{balance}**", small(details)
