"""How strong a computer player is, and what the strongest can say for its move."""

from dataclasses import dataclass
from enum import StrEnum, auto

from engine.moves import Move


class Level(StrEnum):
    EASY = auto()
    PLAIN = auto()
    EXPERT = auto()


class Ground(StrEnum):
    """What an advice's figure measures."""

    NO_TRICK = auto()  # The chance of no trick, had the hand been played.
    SOME_TRICK = auto()  # The chance of at least one trick after this move.
    ALL_FIVE = auto()  # The chance that this seat's rams succeeds.
    STOPS_RAMS = auto()  # The chance that another's rams fails.
    TRICKS = auto()  # The average number of tricks in the deal after this move.
    WINS = auto()  # The move wins the game. No figure.
    ONLY_MOVE = auto()  # No figure.


@dataclass(frozen=True)
class Advice:
    move: Move
    ground: Ground
    figure: float = 0.0
