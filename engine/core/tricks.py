"""Who takes a trick, and what may be played to it."""

from enum import StrEnum
from functools import reduce
from typing import NamedTuple

from engine.core.cards import Card, Cards, Suit
from engine.core.moves import Violation


class Duty(StrEnum):
    """What a player is obliged to play to a trick. Each duty includes those before it."""

    FOLLOW = "follow"  # Follow suit if possible.
    TRUMP = "trump"  # Otherwise, play a trump if possible.
    BEAT = "beat"  # Among those cards, play one that beats the trick if possible.


class Play(NamedTuple):
    seat: int
    card: Card


Trick = tuple[Play, ...]


def beats(card: Card, best: Card, trump: Suit) -> bool:
    """Whether `card` beats `best`, the card that is winning a trick."""
    return card.rank > best.rank if card.suit is best.suit else card.suit is trump


def winning_play(trick: Trick, trump: Suit) -> Play:
    return reduce(lambda best, play: play if beats(play.card, best.card, trump) else best, trick)


def breach(card: Card, hand: Cards, trick: Trick, trump: Suit, duty: Duty) -> str | None:
    """The duty that playing this card would break, if any."""
    if not trick:
        return None
    led = trick[0].card.suit
    allowed = [held for held in hand if held.suit is led]
    if allowed and card.suit is not led:
        return Violation.MUST_FOLLOW
    if not allowed and duty is not Duty.FOLLOW:
        allowed = [held for held in hand if held.suit is trump]
        if allowed and card.suit is not trump:
            return Violation.MUST_TRUMP
    if duty is Duty.BEAT:
        best = winning_play(trick, trump).card
        if not beats(card, best, trump) and any(beats(held, best, trump) for held in allowed):
            return Violation.MUST_BEAT
    return None
