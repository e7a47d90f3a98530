"""`OwnDeal`: what a review, a second try and a challenge are made from."""

from typing import NamedTuple

from bot.domain.learning.private_games import Kind
from engine.core.deal import AnyDeal


class OwnDeal(NamedTuple):
    """A finished deal in which a member had `seat`. `source` and `number` name it in buttons."""

    source: int  # The id of a kept deal, or if negative of a private game.
    number: int
    deal: AnyDeal
    seat: int
    lineup: tuple[int, ...]
    kind: Kind | None  # None for a table's deal.

    @property
    def is_daily(self) -> bool:
        return self.kind is Kind.DAILY

    @property
    def makes_a_challenge(self) -> bool:
        """Whether it can be posted. A second try cannot: it may have the cards of today's daily."""
        is_first_hand = self.kind in (None, Kind.PRACTICE, Kind.DAILY)
        return is_first_hand and self.deal.moves_made[self.seat] > 0
