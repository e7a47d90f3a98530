"""A member's skill at one game, judged by their decisions and not by their results.

The measure is their *error share*: what their moves lost, as a share of what moves chosen at random
would have lost in the same positions. So easy positions earn no more than hard ones.
"""

from dataclasses import dataclass, replace
from itertools import pairwise
from math import ceil, sqrt
from typing import NamedTuple

from engine.ai.advice import Level
from engine.games.registry import GAMES

LEVELS = {Level.EASY: 1000, Level.PLAIN: 1600, Level.EXPERT: 1900}
ANCHORS = {name: game.error_shares for name, game in GAMES.items() if game.error_shares}

WINDOW = 100  # A rating is taken over this many finished deals at most.
# With fewer, somebody who erases each unlucky start would outrank one who stops after a lucky run.
# `python -m benchmarks.rating error` measures that, and the margin.
RANKED_FROM = 30
_MARGIN_OF_ONE_DEAL = 1000
LAPSES_AFTER_DAYS = 60  # A rank needs `FEWEST_DEALS` deals within this time.
MOST_UNFINISHED = 10  # Without a limit, a member could finish only the deals that look easy.
FEWEST_DEALS = 5
_POINTS_IN_HISTORY = 250
_DEALS_IN_A_TREND = 25
_DAY = 24 * 3600


class JudgedDeal(NamedTuple):
    """One person's own moves in one deal."""

    lost: float = 0.0  # Against the best moves.
    at_stake: float = 0.0  # What random moves would have lost.
    finished: bool = True  # Nobody made a decision for them.
    key: str = ""  # Names a daily's deal in hand, so that the next verdict can replace this one.
    sat_out: bool = False  # They folded or passed.


@dataclass(frozen=True)
class Skill:
    """A member's latest judged deals and their past ratings, both oldest first."""

    game: str
    deals: tuple[JudgedDeal, ...] = ()
    history: tuple[int, ...] = ()
    played_at: tuple[float, ...] = ()  # The times of the last `FEWEST_DEALS` finished deals.

    @property
    def finished(self) -> list[JudgedDeal]:
        return [deal for deal in self.deals if deal.finished]

    @property
    def margin(self) -> int:
        return margin_of(len(self.finished))

    @property
    def low_end(self) -> int | None:
        """What a rank goes by, so that a small lucky sample wins none. None if provisional."""
        rating = self.rating
        return None if rating is None or len(self.finished) < RANKED_FROM else rating - self.margin

    @property
    def lapses_at(self) -> float:
        """When the member leaves the server's list, unless they play on."""
        return self.played_at[0] + LAPSES_AFTER_DAYS * _DAY if self.played_at else 0

    @property
    def trend(self) -> "Trend | None":
        deals = min(len(self.history) - 1, _DEALS_IN_A_TREND)
        if deals < FEWEST_DEALS:
            return None
        return Trend(self.history[-1] - self.history[-1 - deals], deals)

    @property
    def is_withheld(self) -> bool:
        return len(self.deals) - len(self.finished) > MOST_UNFINISHED

    @property
    def rating(self) -> int | None:
        """A deal that its player did not finish can lower it, but never raise it."""
        if len(finished := self.finished) < FEWEST_DEALS or self.is_withheld:
            return None
        if not (at_stake := _credited(finished)):
            return None
        lost = sum(deal.lost for deal in finished)
        # The deal in hand is left out, or the rating would grade each move of a daily.
        past = self.deals[:-1] if self.deals[-1].key else self.deals
        worse = [d for d in past if not d.finished and d.lost > lost / at_stake * d.at_stake]
        lost += sum(deal.lost for deal in worse)
        return _on_the_scale(self.game, lost / (at_stake + sum(deal.at_stake for deal in worse)))

    def after(self, deal: JudgedDeal, replacing: str = "", now: float = 0) -> "Skill":
        """With one more deal, in place of any whose key is `replacing`."""
        deals = [each for each in self.deals if not replacing or each.key != replacing]
        counts = bool(deal.at_stake) or not deal.finished
        skill = replace(self, deals=_latest([*deals, deal] if counts else deals))
        if counts and deal.finished:
            skill = replace(skill, played_at=(*self.played_at, now)[-FEWEST_DEALS:])
        if (rating := skill.rating) is None or deal.key or not counts:
            return skill
        return replace(skill, history=(*self.history, rating)[-_POINTS_IN_HISTORY:])


class Trend(NamedTuple):
    """How much a rating has changed over its latest deals."""

    change: int
    deals: int


class Rated(NamedTuple):
    """A line of a server's list. A provisional rating has no rank and no low end."""

    account: int
    name: str
    rating: int
    low_end: int | None
    rank: int | None


class GameRating(NamedTuple):
    """A member's skill at one game, and their place on the server's list."""

    skill: Skill
    rank: int | None
    has_lapsed: bool


class RatingList(NamedTuple):
    """The best of a server, and the member in focus."""

    best: list[Rated]
    focus: GameRating


def margin_of(deals: int) -> int:
    """How far from the truth a rating over so many deals may be, about 19 times in 20."""
    return 10 * ceil(_MARGIN_OF_ONE_DEAL / 10 / sqrt(max(deals, 1)))


def error_share(deals: list[JudgedDeal]) -> float:
    return sum(deal.lost for deal in deals) / _credited(deals)


def _credited(deals: list[JudgedDeal]) -> float:
    """What was at stake in some deals. Those sat out count for no more than those played.

    At a large table folding is usually right, so always folding would otherwise pass for skill.
    """
    played = sum(deal.at_stake for deal in deals if not deal.sat_out)
    return played + min(played, sum(deal.at_stake for deal in deals if deal.sat_out))


def _latest(deals: list[JudgedDeal]) -> tuple[JudgedDeal, ...]:
    """The last `WINDOW` finished deals, with the unfinished ones since the first of them.

    Of those, at most `MOST_UNFINISHED + 1` are kept, which is enough to withhold the rating.
    """
    finished = [place for place, deal in enumerate(deals) if deal.finished]
    deals = deals[finished[-WINDOW] :] if len(finished) >= WINDOW else deals
    unfinished = [place for place, deal in enumerate(deals) if not deal.finished]
    surplus = unfinished[: -MOST_UNFINISHED - 1]
    return tuple(deal for place, deal in enumerate(deals) if place not in surplus)


def _on_the_scale(game: str, share: float) -> int:
    """Turn an error share into a rating, by linear interpolation between the computers' levels.

    The square root makes the error about the same at every level of skill.
    """
    points = zip(map(sqrt, ANCHORS[game]), LEVELS.values(), strict=True)
    weak, strong = pairwise(points)
    (worse, low), (better, high) = weak if sqrt(share) > weak[1][0] else strong
    return max(0, round(low + (high - low) * (worse - sqrt(share)) / (worse - better)))
