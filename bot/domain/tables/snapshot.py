"""A table as it stands in memory, with its deal and the members that it names."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from bot.domain.members import Member, in_order_of_arrival
from bot.domain.tables import forecast
from bot.domain.tables.table import ShareOut, Table
from engine.core.deal import AnyDeal
from engine.core.views import PublicView, SeatView, public_view, seat_view


@dataclass(frozen=True)
class TableSnapshot:
    """A table, its latest deal and its members, all as of one step."""

    table: Table
    deal: AnyDeal | None
    members: Mapping[int, Member]

    @cached_property
    def view(self) -> PublicView | None:
        return public_view(self.deal) if self.deal else None

    @cached_property
    def coming_share_out(self) -> ShareOut | None:
        return forecast.coming(self.table, self.deal)

    def view_of(self, player: int | None) -> SeatView | None:
        """What a player knows of the deal, if they were dealt in."""
        if self.deal is None or player not in self.table.lineup:
            return None
        return seat_view(self.deal, self.table.lineup.index(player), self.view)

    @cached_property
    def named(self) -> dict[int, Member]:
        """The members in the order that they first sat. Equal names are numbered in this order."""
        return in_order_of_arrival(self.members, self.table.seating.arrivals)

    def player(self, user_id: int) -> int | None:
        """The account of a Discord user, if this table knows them."""
        return self._accounts.get(user_id)

    @cached_property
    def _accounts(self) -> dict[int, int]:
        return {member.user_id: member.account for member in self.members.values()}

    def is_seated(self, user_id: int) -> bool:
        return self.player(user_id) in self.table.people
