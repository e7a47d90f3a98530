"""How strong a computer player is, and what the strongest can say for its move."""

from dataclasses import dataclass
from enum import StrEnum

from engine.core.moves import Move


class Level(StrEnum):
    EASY = "easy"
    PLAIN = "plain"
    EXPERT = "expert"


class Ground(StrEnum):
    """What an advice's figure measures."""

    NO_TRICK = "no_trick"  # The chance of no trick, had the hand been played.
    SOME_TRICK = "some_trick"  # The chance of at least one trick after this move.
    ALL_FIVE = "all_five"  # The chance that this seat's rams succeeds.
    STOPS_RAMS = "stops_rams"  # The chance that another's rams fails.
    TRICKS = "tricks"  # The average number of tricks in the deal after this move.
    WINS = "wins"  # The move wins the game. No figure.
    ONLY_MOVE = "only_move"  # No figure.


@dataclass(frozen=True)
class Advice:
    move: Move
    ground: Ground
    figure: float = 0.0
