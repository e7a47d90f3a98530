"""What passes between the bot and its worker: a pickled question, and a line in answer."""

import pickle
from typing import BinaryIO, NamedTuple

from engine.ai.advice import Advice, Ground
from engine.core.moves import parse_move
from engine.core.views import SeatView


class Question(NamedTuple):
    view: SeatView
    milliseconds: float


def encode_question(question: Question) -> bytes:
    return pickle.dumps(question)


def read_question(stream: BinaryIO) -> Question | None:
    """`None` once the bot has gone, even in the middle of a question."""
    try:
        question: Question = pickle.load(stream)
    except (EOFError, pickle.UnpicklingError):
        return None
    return question


def encode_advice(advice: Advice) -> bytes:
    """One line, because a read of a line can be cancelled without losing its first half."""
    return f"{advice.move},{advice.ground},{advice.figure}\n".encode()


def decode_advice(line: bytes) -> Advice:
    move, ground, figure = line.decode().split(",")
    return Advice(parse_move(move), Ground(ground), float(figure))
