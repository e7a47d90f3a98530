"""A table as it stands in memory, with its deal and the members that it names."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.domain.members import Member
from bot.domain.table import Table
from engine.core.deal import AnyDeal


@dataclass(frozen=True, slots=True)
class TableSnapshot:
    """A table, its latest deal and its members, all as of one step."""

    table: Table
    deal: AnyDeal | None
    members: Mapping[int, Member]

    def player(self, user_id: int) -> int | None:
        for member in self.members.values():
            if member.user_id == user_id:
                return member.account
        return None

    def is_seated(self, user_id: int) -> bool:
        return self.player(user_id) in self.table.people
