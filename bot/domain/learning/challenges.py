"""A challenge: one deal that a member has posted, for others to play from the same seat.

It counts for nothing but its own list of results.
"""

from typing import NamedTuple
from zlib import crc32

from bot.domain.items import CHALLENGE, Item
from bot.domain.tables.clock import DAY
from engine.core.deal import AnyDeal
from engine.games.registry import game_of

OPEN_FOR = 7 * DAY
MOST_A_DAY = 3  # By one member, in any 24 hours.
MOST_A_DAY_IN_A_SERVER = 20
MOST_LISTED = 10


class Challenge(NamedTuple):
    """What is public of a challenge. Its cards are kept apart, so that no screen can show them."""

    id: int
    guild_id: int
    channel_id: int
    language: str
    game: str
    posted_at: float
    is_closed: bool

    @property
    def item(self) -> Item:
        return Item(self.guild_id, CHALLENGE, self.id)

    @property
    def closes_at(self) -> float:
        return self.posted_at + OPEN_FOR


class Result(NamedTuple):
    name: str
    amount: int  # As from `result_of`.


class Board(NamedTuple):
    """All that a challenge's message shows. It leaves out members who are off the lists."""

    challenge: Challenge
    challenger: str | None
    best: list[Result]  # The best first.
    finishers: int

    @property
    def checksum(self) -> int:
        return crc32(repr(self).encode())


def result_of(deal: AnyDeal, seat: int) -> int:
    """How a seat did in a finished deal: the markers that it won, or the points written off."""
    return -game_of(deal.rules).scoring.badness(deal.scores[seat] - deal.setup.scores[seat])
