"""The results of judging a seat's play. They are kept apart so as to be usable without numpy."""

from enum import StrEnum
from math import sqrt
from typing import NamedTuple

from engine.ai.advice import Searches, Value, Why
from engine.ai.habits import Habit
from engine.core.rules import Rules
from engine.core.views import SeatView
from engine.games.registry import game_of
from engine.games.spec import Scoring


class Grade(StrEnum):
    SLIP = "slip"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


# The least cost of each grade, in markers or in the chance of winning.
THRESHOLDS = {Scoring.MARKERS: (0.1, 0.4, 1.5), Scoring.POINTS: (0.003, 0.012, 0.045)}


def grade_of(scoring: Scoring, cost: float) -> Grade | None:
    """The worst grade that a cost reaches, or `None` if it is less than a slip."""
    reached = [
        grade for grade, least in zip(Grade, THRESHOLDS[scoring], strict=True) if cost >= least
    ]
    return reached[-1] if reached else None


def rounded_cost(scoring: Scoring, cost: float) -> float:
    """A cost to a tenth of a marker or of a percentage point. It keeps its grade."""
    places = 1 if scoring is Scoring.MARKERS else 3
    nearest = round(cost, places)
    keeps_its_grade = grade_of(scoring, nearest) == grade_of(scoring, cost)
    return nearest if keeps_its_grade else round(nearest - 10**-places, places)


class Luck(StrEnum):
    """How good somebody's cards were, from the best down."""

    GREAT = "great"
    GOOD = "good"
    AVERAGE = "average"
    POOR = "poor"
    AWFUL = "awful"


# In standard deviations. Over many deals, about half of all players have average cards.
_NOTABLE_LUCK, _RARE_LUCK = 0.6, 1.5


def luck_of(amount: float, rules: Rules, seats: int, deals: int = 1) -> Luck:
    """The word for the luck of so many deals together."""
    deviations = amount / (game_of(rules).luck_spread(rules, seats) * sqrt(deals))
    if abs(deviations) < _NOTABLE_LUCK:
        return Luck.AVERAGE
    if abs(deviations) < _RARE_LUCK:
        return Luck.GOOD if amount > 0 else Luck.POOR
    return Luck.GREAT if amount > 0 else Luck.AWFUL


class Fault(NamedTuple):
    """A decision graded as a slip, mistake or blunder. `number` counts the deal's moves from 1."""

    number: int
    view: SeatView
    grade: str
    made: Value
    best: Value
    why: Why


class Report(NamedTuple):
    """The review of one seat's play in a finished deal.

    The seat's result, beyond what it could expect before it saw its cards, is `cards - cost +
    rest`.
    """

    decisions: int = 0
    faults: tuple[Fault, ...] = ()
    cards: float = 0.0  # What the hand was worth beyond an average one, at this pot and score.
    cost: float = 0.0  # What all its decisions cost.
    rest: float = 0.0  # What remains: luck in the play, and the other seats' moves.
    luck: float = 0.0  # As `cards`, but valued as in a game's first deal.
    decided: bool = False  # The game was as good as lost or won before the first decision.

    @property
    def worst_first(self) -> list[Fault]:
        return sorted(self.faults, key=lambda fault: -fault.made.cost)

    @property
    def cost_of_close_calls(self) -> float:
        """What the decisions that are not faults cost together."""
        return max(self.cost - sum(fault.made.cost for fault in self.faults), 0)


class ReviewSoFar(NamedTuple):
    """A review that is made in short pieces, so that other work can be done between them."""

    report: Report = Report()  # Of the decisions that are graded.
    searches: Searches = ()  # Of the next decision.
    is_done: bool = False
    networks_only: bool = False  # As in `Decision`.


class Verdict(NamedTuple):
    """The judgement of one move by the expert's networks alone, for ratings and summaries.

    `lost` and `at_stake` are on a scale that is the same for every pot and score.
    """

    cost: float  # How much more the best move is worth, in markers or in the chance of winning.
    lost: float  # The cost, scaled and capped.
    at_stake: float  # What a move chosen at random would lose, weighted by the size of table.
    is_decision: bool  # There was another legal move.
    habits: tuple[Habit, ...] = ()  # What the move shows. Only a move that was made has them.
