"""The tabs of `/rams balance`: markers, the season and the week's dailies."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.domain.club.season_points import DAYS_THAT_COUNT, POINTS_BY_PLACE
from bot.domain.club.seasons import Champion, Season
from bot.domain.reports import LeaderboardPage, Standing
from bot.i18n.localizer import Localizer
from cogs.buttons.reports import LeaderboardButton, Tab
from cogs.screens.components import Part, Screen, Style, button, divider, panel, rows, text
from cogs.screens.markup import dotted, relative_time, small
from cogs.screens.renderer import Renderer
from cogs.screens.user_text import escaped, told_apart

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_TABS = (Tab.MARKERS, Tab.RATINGS, Tab.SEASON, Tab.DAILIES)


@dataclass(frozen=True)
class Leaderboard:
    """Draws one page of one tab. `here` is the button that would show this very page."""

    _renderer: Renderer
    _here: LeaderboardButton
    _seasons: int  # The number of the running season.
    _page: LeaderboardPage

    def markers(self, unranked: str, *, kept_balances: bool) -> Screen:
        """`unranked` is what to say if the member in focus has no rank."""
        tr, number = self._renderer.tr, self._here.season
        own = unranked
        if focus := self._page.focus:
            own = tr("own-rank", name=self._name(focus), markers=focus.amount, rank=focus.rank)
        title = dotted(tr("leaderboard"), tr("season", season=number) if self._seasons > 1 else "")
        empty = tr("season-kept-balances" if kept_balances else "leaderboard-empty")
        foot = [] if kept_balances else [own]
        return self._screen([f"### {title}"], empty, foot, self._other_seasons())

    def season(self, season: Season, champions: Sequence[Champion]) -> Screen:
        """`champions` are this season's, if it has ended, and those before it."""
        tr, is_past = self._renderer.tr, season.number < self._seasons
        head = [f"### {tr('season', season=season.number)}"]
        if season.ends_at and not is_past:
            head.append(tr("season-ends", time=relative_time(season.ends_at)))
        earlier = []
        for each in champions:
            name = escaped(each.name)
            if each.season == season.number:
                head.append(tr("season-champion", name=name, points=each.points))
            else:
                earlier.append(f"🏆 {dotted(tr('season', season=each.season), name)}")
        medallists = [each.amount for each in self._page.standings if each.rank in _MEDALS]
        scale = ", ".join(map(str, POINTS_BY_PLACE[:3]))
        foot = [
            self._own_points(),
            "" if is_past else small(tr("season-formula", scale=scale)),
            small(tr("season-ties")) if len({*medallists}) < len(medallists) else "",
            *earlier,
        ]
        empty = tr("season-no-table" if is_past else "season-empty")
        return self._screen(head, empty, foot, self._other_seasons())

    def dailies(self) -> Screen:
        tr, is_past = self._renderer.tr, self._here.tab is Tab.LAST_DAILIES
        title = tr("dailies-last-week" if is_past else "dailies-this-week")
        foot = [self._own_points(), small(tr("dailies-formula", days=DAYS_THAT_COUNT))]
        other_week = button(
            tr("button-this-week" if is_past else "button-last-week"),
            replace(self._here, tab=Tab.DAILIES if is_past else Tab.LAST_DAILIES, page=0, tag="w"),
        )
        empty = tr("dailies-none-then" if is_past else "dailies-empty")
        return self._screen([f"### {title}"], empty, foot, [other_week])

    def _screen(self, head: list[str], empty: str, foot: list[str], periods: list[Part]) -> Screen:
        page, tr = self._page, self._renderer.tr
        place = tr("page-of", page=page.number + 1, pages=page.pages) if page.pages > 1 else ""
        lines = text(*map(self._line, page.standings), small(place)) or text(empty)
        below = text(*foot)
        return [
            panel(text(*head), lines, below and divider(), below),
            *rows(*self._paging()),
            *rows(*periods),
            *tabs(tr, self._here),
        ]

    def _line(self, standing: Standing) -> str:
        name = self._name(standing)
        name = f"**{name}**" if standing == self._page.focus else name
        medal = _MEDALS.get(standing.rank, "")
        return f"`{standing.rank:>2}` {name} · **{standing.amount}** {medal}"

    def _name(self, standing: Standing) -> str:
        everyone = [*self._page.standings, *filter(None, [self._page.focus])]
        oldest_first = sorted(everyone, key=lambda each: each.account)
        names = told_apart({each.account: escaped(each.name) for each in oldest_first})
        return names[standing.account]

    def _own_points(self) -> str:
        """The line of the member in focus, unless it is on this page."""
        focus = self._page.focus
        return self._line(focus) if focus and focus not in self._page.standings else ""

    def _paging(self) -> list[Part]:
        number, pages = self._page.number, self._page.pages
        turns = {"«": 0, "‹": number - 1, "›": number + 1, "»": pages - 1} if pages > 1 else {}
        return [
            button(
                self._renderer.arrow(sign),
                replace(self._here, page=to_page, tag=sign),
                enabled=0 <= to_page < pages and to_page != number,
            )
            for sign, to_page in turns.items()
        ]

    def _other_seasons(self) -> list[Part]:
        return [
            button(
                self._renderer.tr("season", season=other),
                replace(self._here, season=other, page=0, tag="season"),
            )
            for other in (self._here.season - 1, self._here.season + 1)
            if 1 <= other <= self._seasons
        ]


def tabs(tr: Localizer, here: LeaderboardButton) -> list[Part]:
    """Build the row of tabs. `here` is the button that would show the page above it."""
    shown = Tab.DAILIES if here.tab is Tab.LAST_DAILIES else here.tab

    def to(tab: Tab) -> Part:
        style = Style.PRIMARY if tab is shown else Style.PLAIN
        return button(tr(f"tab-{tab}"), replace(here, tab=tab, page=0, tag="tab"), style)

    return rows(*map(to, _TABS))
