"""The strongest player."""

from collections.abc import Callable
from random import Random

from engine.moves import Verb
from engine.players import plain
from engine.players.advice import Advice, Ground
from engine.views import SeatView

SAMPLES = 200


def advise(view: SeatView, random: Random, keep_thinking: Callable[[int], bool]) -> Advice:
    """Until the search exists, this is the plain player's move, without a figure."""
    move = plain.choose(view)
    return Advice(move, Ground.WINS if move.verb is Verb.PARTY else Ground.ONLY_MOVE)
