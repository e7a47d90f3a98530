"""What a member's profile shows, and the list of the deals that they have played."""

from typing import NamedTuple

from bot.domain.ratings import GameRating
from bot.domain.reports import Totals
from engine.core.deal import AnyDeal

DEALS_IN_A_PAGE = 5  # Their buttons fill one row.


class Profile(NamedTuple):
    """One person's standing in one server. The defaults are those of somebody new."""

    name: str
    balance: int
    account: int = 0
    balance_rank: int | None = None
    is_listed: bool = True
    ratings: tuple[GameRating, ...] = ()  # Of the games in which a deal has been judged.
    totals: Totals = Totals()
    net_markers: int = 0
    streak: int = 0  # Of dailies, in the game in which it is longest.
    seasons_won: tuple[int, ...] = ()  # The latest first.


class PlayedDeal(NamedTuple):
    """A finished deal, as it was for one of its players."""

    table_id: int  # Or the id of a daily.
    number: int
    finished_at: float
    channel_id: int  # 0 for a daily.
    lineup: tuple[int, ...]
    seat: int
    deal: AnyDeal

    @property
    def change(self) -> int:
        """What the deal did to the player's markers or points."""
        return self.deal.scores[self.seat] - self.deal.setup.scores[self.seat]


class DealsPage(NamedTuple):
    """Some of a member's deals, newest first."""

    number: int  # From 0.
    deals: list[PlayedDeal]
    has_older: bool
