"""A card night's standings and outcome, as its several screens show them."""

from collections.abc import Callable, Mapping
from functools import partial

from bot.domain.members import Member
from bot.domain.nights.scoring import NightStanding, champion, placed, standings
from bot.domain.nights.state import FEWEST_PEOPLE, Night, NightEnding
from bot.i18n.localizer import Localizer, signed
from bot.images.scenes import Standings
from bot.images.standings import MOST_ROWS, standings_png
from cogs.buttons.nights import NightTask
from cogs.screens.components import Part, Style
from cogs.screens.markup import dotted, small
from cogs.screens.night_buttons import night_button
from cogs.screens.pictures import Picture
from cogs.screens.renderer import Renderer
from cogs.screens.user_text import NAME_WIDTH, plain
from engine.games.registry import GAMES

_MOST_LISTED = 16


class NightStandings:
    """Writes the names, the places and the outcome of one night in one language."""

    def __init__(self, renderer: Renderer, night: Night, members: Mapping[int, Member]) -> None:
        self.night, self.tr = night, renderer.tr
        named = {account: members[account] for account in sorted(members)}
        self.name = renderer.names(named, level=night.options.level)
        self.raw_name: Callable[[int], str] = renderer.names(named, str, night.options.level)
        self._scoring = GAMES[night.options.rules.game].scoring

    def outcome(self) -> str:
        """Who won, and why the night ended if it was not played out."""
        night, tr = self.night, self.tr
        if (winner := champion(night)) is None:
            return why_it_ended(tr, night)
        crowned = tr("night-champion", name=self.name(winner))
        is_played_out = night.ending is NightEnding.FINISHED
        return crowned if is_played_out else f"{why_it_ended(tr, night)}\n{crowned}"

    def first_places(self, *, are_pictured: bool = False) -> list[str]:
        """The top of the standings and the notes on it, or under their picture only the notes."""
        if not self.night.is_scored:
            return []
        more = len(self.night.entrants) - (MOST_ROWS if are_pictured else _MOST_LISTED)
        tail = small(self.tr("and-more", count=more)) if more > 0 else ""
        best = [(each.points, each.result) for each in standings(self.night)[:2]]
        top_two_are_level = len(best) == 2 and best[0] == best[1]
        is_level = self.night.ending and top_two_are_level
        tie_break = small(self.tr("night-level")) if is_level else ""
        return [*self.lines(0, 0 if are_pictured else _MOST_LISTED), tail, tie_break]

    def lines(self, first: int, count: int, own: int | None = None) -> list[str]:
        """`count` lines of the standings from index `first`, with the name of `own` in bold."""

        def line(place: int, standing: NightStanding) -> str:
            name = self.name(standing.person)
            return dotted(
                f"`{place:>2}` {f'**{name}**' if standing.person == own else name}",
                stars(standing.points),
                self._result(standing),
                self.tr("night-left") if standing.person in self.night.withdrawn else "",
            )

        shown = placed(self.night)[first : first + count]
        return [*(line(*each) for each in shown), small(self.tr(f"night-columns-{self._scoring}"))]

    def pictures(self) -> list[Picture]:
        """The picture of the final standings, if the night has a champion."""
        night, tr = self.night, self.tr
        if champion(night) is None:
            return []
        shown = tuple(
            (n, self.raw_name(s.person), tr("night-nameless"), str(s.points), self._result(s))
            for n, s in placed(night)[:MOST_ROWS]
        )
        labels = tr("night-stars-label"), tr(f"night-label-{self._scoring}")
        scene = Standings(_name(tr, night), tr(f"game-{night.options.rules.game}"), *labels, shown)
        about = (
            f"{n}. {plain(name, NAME_WIDTH)}: {points} ⭐ · {result}"
            for n, name, _, points, result in shown
        )
        description = f"{tr('night-standings')}: {', '.join(about)}"
        return [Picture("night.png", description, partial(standings_png, scene))]

    def _result(self, standing: NightStanding) -> str:
        """The change of a member's score at their tables, with the sign that receipts give it."""
        return signed(self._scoring.badness(-standing.result))


def stars(points: int) -> str:
    """A night's points as members read them."""
    return f"**{points}**\xa0⭐"


def title(tr: Localizer, night: Night) -> str:
    return dotted(_name(tr, night), tr(f"game-{night.options.rules.game}"))


def _name(tr: Localizer, night: Night) -> str:
    return tr("night-title-weekly" if night.is_weekly else "night-title")


def why_it_ended(tr: Localizer, night: Night) -> str:
    return tr(f"night-ending-{night.ending}", people=FEWEST_PEOPLE)


def next_week(tr: Localizer, night: Night) -> str:
    """When the weekly night that follows an ended one is, if there is one."""
    following = night.followed_by
    return tr("night-next-week", time=str(int(following.starts_at))) if following else ""


def play_again_button(tr: Localizer, night: Night) -> Part:
    """An ended night's main button: it signs up for next week's, or calls another like it."""
    if night.followed_by:
        return night_button(tr, night.followed_by.id, NightTask.SIGN_UP, Style.PRIMARY)
    return night_button(tr, night.id, NightTask.REMATCH, Style.GOOD)
