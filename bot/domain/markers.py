"""Markers, the currency of the game: purses, transfers, and the rules of top-ups."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

DEFAULT_STARTING_BALANCE = 100
MOST_MARKERS = 1_000_000  # In a starting balance or a grant.
TOP_UP_BELOW = 10
TOP_UP_TO = 50
TOP_UP_EVERY = 24 * 3600
_CLOCK_SLACK_SECONDS = 3600
MAX_NOTE_LENGTH = 100  # The reason that an admin gives for a grant.


class Cause(StrEnum):
    """Why markers moved outside the play of a deal. The values are stored in the ledger."""

    OPENING = "opening"
    TOP_UP = "top_up"
    STAKE = "stake"
    PRIZE = "prize"
    ROUND_ANTE = "round_ante"
    POT_SHARE = "pot_share"
    GRANT = "grant"
    SEASON = "season"
    FORGOTTEN = "forgotten"
    REFUND = "refund"


class Transfer(NamedTuple):
    payer: int
    payee: int
    amount: int
    reason: str
    table_id: int | None = None
    deal_number: int | None = None
    made_by: int | None = None


@dataclass(frozen=True, kw_only=True, slots=True)
class Purse:
    """A member's markers, as a table needs to know them."""

    balance: int = 0
    opening: int = 0  # The starting balance, while it is still to be paid.
    topped_up_at: float | None = None
    seated_at: int = 0  # The id of the table that holds their seat, or 0.
    seated_in: int | None = None  # The id of that table's channel.
    at_risk: int = 0  # What the deal in progress there could still cost.


def must_wait(due: float, now: float) -> bool:
    """Whether a daily allowance is not yet due.

    A time more than a day away can only have been set by a wrong clock, and is ignored.
    """
    return now < due <= now + TOP_UP_EVERY + _CLOCK_SLACK_SECONDS


def share_out(pot: int, weights: Mapping[int, int]) -> dict[int, int]:
    """Split a pot by weight. Odd markers go to the largest remainders, in order if tied."""
    total = sum(weights.values())
    shares = {player: pot * weight // total for player, weight in weights.items()}
    by_remainder = sorted(weights, key=lambda player: -(pot * weights[player] % total))
    for player in by_remainder[: pot - sum(shares.values())]:
        shares[player] += 1
    return shares
