"""`GameSpec`, the interface through which the rest of the program uses a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum
from typing import Any, Generic, TypeVar

from engine.core.cards import Cards
from engine.core.deal import FAR_OFF, AnyDeal, Deal, Phase, Setup
from engine.core.moves import Verb
from engine.core.record import Record
from engine.core.rules import Rules
from engine.core.views import SeatView
from engine.search.bit_view import BitView
from engine.search.hand_strength import Choice
from engine.search.model import SearchModel
from engine.search.tactics import FOR_TRICKS

R = TypeVar("R", bound=Rules)


class Scoring(StrEnum):
    """What a game's scores are: markers, of which more is better, or points to write off."""

    MARKERS = "markers"
    POINTS = "points"

    def badness(self, score: int) -> int:
        """A key that sorts the best score first."""
        return -score if self is Scoring.MARKERS else score


class GameSpec(ABC, Generic[R]):
    """Describes one game. A subclass must set the attributes that have no default."""

    rules: type[R]
    deal: type[Deal[R]]
    record: type[Record[R]]
    scoring: Scoring
    least_score: int  # With less, a player cannot be dealt in.
    home_language: str | None = None  # Its speakers get it where a server has chosen no game.
    ante: int = 0  # What dealing costs.
    choices: tuple[Verb, ...]  # The moves of the opening round, in the order of their buttons.
    picking: Verb | None = None  # The one among them that gives up cards which the player marks.
    extra_hand: int | None = None  # How many undealt cards can be drawn, if not all.
    search_model: type[SearchModel] | None = None  # Without one, experts play as `plain` does.
    # The rating's scale: the error shares of `easy`, `plain` and `expert`, as measured by
    # `python -m benchmarks.rating anchors`. A game without them has no rating.
    error_shares: tuple[float, float, float] | None = None
    # For each size of table, smallest first: a player's error share there, relative to the usual
    # size. The rating divides by it.
    table_difficulty: tuple[float, ...] = ()
    # Likewise for the daily's chosen deals, as measured by `python -m benchmarks.rating daily`.
    daily_difficulty: float = 1.0
    # The guide's stacked deals, as partial deal records in which `hands` and `moves` are strings
    # with commas between the items. Hearts are trump, and the learner has seat 0. The last seat
    # deals, unless `dealer` says otherwise.
    lessons: tuple[Mapping[str, Any], ...] = ()

    @property
    def name(self) -> str:
        return self.rules.game

    @abstractmethod
    def opening_score(self, rules: R) -> int:
        """A seat's first score, where that is not a member's balance."""

    def luck_spread(self, rules: R, seats: int) -> float:
        """The standard deviation of a hand's luck. Only a game with an expert needs it."""
        return 1.0

    def trimmed(self, setup: Setup[R]) -> Setup[R]:
        """Remove from a new setup whatever this game's record cannot store.

        A deal then equals the one that is read back from its record.
        """
        keys = self.record.model_fields
        if setup.pot and "pot" not in keys:
            raise ValueError(f"the record of the {self.name} game would lose the pot")
        passes = setup.passes if "passes" in keys else ()
        deals_left = min(setup.deals_left, FAR_OFF) if "deals_left" in keys else FAR_OFF
        stock = setup.stock[: self.extra_hand]
        return replace(setup, stock=stock, passes=passes, deals_left=deals_left)

    def leader(self, deal: AnyDeal) -> int:
        """The winner, or else the seat with the best score; of equals, the first in order."""
        if deal.winner is not None:
            return deal.winner
        return min(deal.order, key=lambda seat: self.scoring.badness(deal.scores[seat]))

    def picks_cards(self, rules: R) -> bool:
        """Whether a player may mark cards to give up."""
        return self.picking is not None

    def offers_call(self, view: SeatView) -> bool:
        """Whether the hand has a button for the call, due or not."""
        return False

    def combinations(self, view: SeatView) -> dict[str, Cards]:
        """The sets of cards in a hand that score together, keyed by the reason for scoring."""
        return {}

    def plain_choice(self, bits: BitView, rules: R, *, may_bid: bool) -> Choice:
        """The move of the `plain` computer player, where there is more than one."""
        if bits.view.public.phase is Phase.PLAYING:
            return bits.card_by(FOR_TRICKS)
        return bits.choice(bits.view.legal[0])
