"""The leaderboard, a member's payments and their statistics."""

from collections.abc import Callable

from bot.markers import MAX_NOTE_LENGTH
from bot.storage.leaderboard import Page, Standing
from bot.storage.ledger import Entry
from bot.storage.statistics import Totals
from bot.words import Words, signed
from cogs.screens.parts import (
    Part,
    Screen,
    button,
    divider,
    dotted,
    panel,
    relative_time,
    rows,
    small,
    text,
)
from cogs.screens.user_text import escaped, told_apart

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def leaderboard(
    words: Words,
    page: Page,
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
        return f"`{standing.rank:>2}` {name} · **{words('number', n=standing.balance)}** {medal}"

    def turn(label: str, to_page: int) -> Part:
        enabled = 0 <= to_page < page.pages and to_page != page.number
        return button(label, address(season, to_page, label), enabled=enabled)

    last = page.pages - 1
    paging = [turn("«", 0), turn("‹", page.number - 1), turn("›", page.number + 1), turn("»", last)]
    other_seasons = [
        button(words("season", season=other), address(other, 0, "season"))
        for other in (season - 1, season + 1)
        if 1 <= other <= seasons
    ]
    own = unranked
    if focus := page.focus:
        own = words("own-rank", name=names[focus.account], markers=focus.balance, rank=focus.rank)
    title = dotted(words("leaderboard"), words("season", season=season) if seasons > 1 else "")
    place = words("page-of", page=page.number + 1, pages=page.pages) if last else ""
    return [
        panel(
            text(f"### {title}"),
            text(*map(line, page.standings), small(place)) or text(words("leaderboard-empty")),
            divider(),
            text(own),
        ),
        *rows(paging if last else []),
        *rows(other_seasons),
    ]


def history(words: Words, entries: list[Entry]) -> Screen:
    lines = [line for entry in entries for line in _entry(words, entry)]
    return [panel(text(f"### {words('history')}"), text(*lines or [words("history-empty")]))]


def statistics(words: Words, name: str, totals: Totals, net: int) -> Screen:
    if not totals.deals:
        body = words("stats-empty")
    else:
        body = words(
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
    return [panel(text(f"### {words('stats-title', name=escaped(name))}", body))]


def _entry(words: Words, entry: Entry) -> tuple[str, str]:
    details = dotted(
        relative_time(entry.at),
        words("deal-number", number=entry.deal_number) if entry.deal_number else "",
        words("made-by", name=escaped(entry.made_by)) if entry.made_by else "",
        escaped(entry.note, MAX_NOTE_LENGTH) if entry.note else "",
    )
    reason, balance = words(f"reason-{entry.reason}"), words("number", n=entry.balance_after)
    return f"**{signed(entry.change)}** {reason} → **{balance}**", small(details)
