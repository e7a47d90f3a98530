"""The levels of computer player, and the types in which the expert gives advice."""

from enum import StrEnum
from typing import NamedTuple

from engine.core.cards import Cards
from engine.core.moves import Move, Verb


class Level(StrEnum):
    EASY = "easy"
    PLAIN = "plain"
    EXPERT = "expert"


class Value(NamedTuple):
    """What a move is worth to the seat on turn, if everybody plays well from then on.

    In a game for markers it is those that the seat can expect from here, with an equal share of
    the pot that stays. In a game for points it is the chance of winning. Errors are standard
    errors.
    """

    move: Move
    worth: float
    error: float = 0.0
    cost: float = 0.0  # How much more the best move is worth.
    cost_error: float = 0.0

    @property
    def is_as_good(self) -> bool:
        """Whether its cost is within one standard error of zero."""
        return self.cost <= self.cost_error


Values = tuple[Value, ...]  # One for each legal move, the best first.
Searches = tuple[Values, ...]  # What several searches of one position found.


class Ground(StrEnum):
    """The kind of reason that a hint gives. Each comment says what `Why.figure` then measures."""

    ONLY_MOVE = "only_move"  # No figure.
    WINS = "wins"  # The move wins the game. No figure.
    NEARLY_WINS = "nearly_wins"  # The game was won in every deal played out. No figure.
    MAY_WIN = "may_win"  # The chance of winning the game in this deal.
    HOLDS_OFF = "holds_off"  # The chance that another wins it in this deal.
    WRITE_OFF = "write_off"  # The chance of a claim or a bonus.
    SURE_WRITE_OFF = "sure_write_off"  # The same, where it is as good as certain.
    NO_TRICK = "no_trick"  # The chance of playing and taking no trick.
    STAYS_OUT = "stays_out"  # The same, where the move is a fold or a pass.
    TRICKS = "tricks"  # The average number of tricks in the deal.
    EARNS = "earns"  # With nothing to compare: the average tricks, and the chance of none.
    ALL_FIVE = "all_five"  # The chance that this seat's rams succeeds.
    RISKY_RAMS = "risky_rams"  # The chance that it fails, where the other move is the bid.
    LOST_RAMS = "lost_rams"  # The seat's rams failed in every deal played out. No figure.
    STOPS_RAMS = "stops_rams"  # The chance that another's rams fails.
    DODGES_RAMS = "dodges_rams"  # The chance of paying for another's rams.
    MAY_BID = "may_bid"  # The chance of a hand that bids rams and makes it.
    LEFT_ALONE = "left_alone"  # The chance that everybody else drops out.
    CONTESTS = "contests"  # The chance that another is left alone.
    OTHERS = "others"  # The move changes only the other seats' results. No figure.
    EVEN = "even"  # The two moves cannot be told apart. The average number of tricks.
    JUDGEMENT = "judgement"  # No one cause stands out. No figure.


class Why(NamedTuple):
    """Why one move is better than another.

    `figure` is measured after the better move, and `other_figure` after the worse one.
    """

    ground: Ground
    figure: float = 0.0
    other_figure: float = 0.0
    reason: str = ""  # For a write-off: as in its `Scored` event.
    points: int = 0


class Advice(NamedTuple):
    """A hint: the best move, and how it compares with the best that each other button offers."""

    move: Move
    why: Why  # Why it is better than `rival`.
    rival: Value | None = None  # The best choice that is clearly worse, or else the next best.
    rival_is_worse: bool = False  # Clearly so, such that a review may call it a fault.
    also_fine: tuple[Move, ...] = ()  # Choices that a review would not fault.

    @property
    def cards_to_mark(self) -> Cards | None:
        """The cards that the move gives up, or `None` if it plays a card."""
        return None if self.move.verb is Verb.PLAY else self.move.cards


class FirstTry(NamedTuple):
    """The move that was made at a decision which is being tried again."""

    move: Move
    networks_only: bool = False  # How its review judged it. See `Decision`.


class Ruling(NamedTuple):
    """The verdict on a second try at a decision.

    `why` says why `better` beats `worse`. If the new move is a fault, those are the best move and
    the new one. Otherwise they are the new move and the first.
    """

    grade: str | None  # What a review calls the new move, if anything.
    better: Value
    worse: Value
    why: Why


class RulingSoFar(NamedTuple):
    """A ruling that is made in short pieces, so that other work can be done between them."""

    searches: Searches = ()
    ruling: Ruling | None = None

    @property
    def is_done(self) -> bool:
        return self.ruling is not None
