"""A member's skill at one game, judged by their decisions and not by their results.

The measure is their *error share*: what their moves lost, as a share of what moves chosen at random
would have lost in the same positions. So easy positions earn no more than hard ones.
"""

from dataclasses import dataclass
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from engine.ai.advice import Level
from engine.games.registry import GAMES

LEVELS = {Level.EASY: 1000, Level.PLAIN: 1600, Level.EXPERT: 1900}
ANCHORS = {name: game.error_shares for name, game in GAMES.items() if game.error_shares}

# A rating is taken over this many finished deals, and is provisional until there are as many.
# All ranked members thus have samples of the same size, and the same chance of a lucky one.
WINDOW = 100
MOST_UNFINISHED = 10  # Without a limit, a member could finish only the deals that look easy.
FEWEST_DEALS = 5
_POINTS_IN_HISTORY = 250


class JudgedDeal(NamedTuple):
    """One person's own moves in one deal."""

    lost: float = 0.0  # Against the best moves.
    at_stake: float = 0.0  # What random moves would have lost.
    finished: bool = True  # Nobody made a decision for them.
    key: str = ""  # Names a daily's deal in hand, so that the next verdict can replace this one.


@dataclass(frozen=True)
class Skill:
    """A member's latest judged deals and their past ratings, both oldest first."""

    game: str
    deals: tuple[JudgedDeal, ...] = ()
    history: tuple[int, ...] = ()

    @property
    def finished(self) -> list[JudgedDeal]:
        return [deal for deal in self.deals if deal.finished]

    @property
    def is_sure(self) -> bool:
        return len(self.finished) == WINDOW and not self.is_withheld

    @property
    def is_withheld(self) -> bool:
        return len(self.deals) - len(self.finished) > MOST_UNFINISHED

    @property
    def rating(self) -> int | None:
        """A deal that its player did not finish can lower it, but never raise it."""
        if len(finished := self.finished) < FEWEST_DEALS or self.is_withheld:
            return None
        usual = error_share(finished)
        # The deal in hand is left out, or the rating would grade each move of a daily.
        past = self.deals[:-1] if self.deals[-1].key else self.deals
        worse = [d for d in past if not d.finished and d.lost > usual * d.at_stake]
        return _on_the_scale(self.game, error_share(finished + worse))

    def after(self, deal: JudgedDeal, replacing: str = "") -> "Skill":
        """With one more deal, in place of any whose key is `replacing`."""
        deals = [each for each in self.deals if not replacing or each.key != replacing]
        counts = bool(deal.at_stake) or not deal.finished
        skill = Skill(self.game, _latest([*deals, deal] if counts else deals), self.history)
        if (rating := skill.rating) is None or deal.key or not counts:
            return skill
        return Skill(self.game, skill.deals, (*self.history, rating)[-_POINTS_IN_HISTORY:])


class Rated(NamedTuple):
    """A line of a server's list. A provisional rating has no rank."""

    account: int
    name: str
    rating: int
    rank: int | None


class RatingList(NamedTuple):
    """The best of a server, and the member in focus."""

    best: list[Rated]
    skill: Skill
    focus: Rated | None


def error_share(deals: list[JudgedDeal]) -> float:
    return sum(deal.lost for deal in deals) / sum(deal.at_stake for deal in deals)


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
