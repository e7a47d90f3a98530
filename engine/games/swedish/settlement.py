"""Who pays whom when a Swedish deal ends."""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from engine.core.cards import HAND_SIZE
from engine.core.events import Paid, Reason
from engine.games.swedish.rules import ANTE, PENALTY, SwedishRules


class SwedishReason(StrEnum):
    """This game's own reasons for a payment. The values are stored in the ledger."""

    WALKOVER = "walkover"
    RAMS_MADE = "rams_made"
    RAMS_FAILED = "rams_failed"


def walkover(rules: SwedishRules, pot: int, seat: int) -> Paid:
    return Paid(None, seat, pot if rules.walkover == "pot" else ANTE, SwedishReason.WALKOVER)


def trick_value(rules: SwedishRules, pot: int) -> int:
    return pot // HAND_SIZE if rules.payout == "fifth" else 1


def ordinary(
    rules: SwedishRules, pot: int, players: Sequence[int], tricks: Sequence[int]
) -> Iterator[Paid]:
    """The payments after five tricks with no bid: for each trick, or a fine for taking none."""
    for seat in players:
        if tricks[seat]:
            yield Paid(None, seat, tricks[seat] * trick_value(rules, pot), Reason.TRICKS)
        else:
            yield Paid(seat, None, PENALTY, Reason.NO_TRICK)


def rams_made(pot: int, bidder: int, opponents: Sequence[int]) -> Iterator[Paid]:
    yield Paid(None, bidder, pot, SwedishReason.RAMS_MADE)
    for seat in opponents:
        yield Paid(seat, bidder, PENALTY, SwedishReason.RAMS_MADE)


def rams_failed(pot: int, bidder: int, opponents: Sequence[int]) -> Iterator[Paid]:
    yield Paid(bidder, None, pot, SwedishReason.RAMS_FAILED)
    for seat in opponents:
        yield Paid(bidder, seat, PENALTY, SwedishReason.RAMS_FAILED)


def rams_stake(rules: SwedishRules, pot: int, players: int, folded: int) -> int:
    """What a rams bid now would win, which is also what its failure would cost."""
    opponents = players - 1 - (0 if rules.rams_recalls_folded else folded)
    return pot + PENALTY * opponents
