"""`Transition`: what one step of a table reads, and what it leaves to be stored."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from random import Random

from bot.domain.markers import (
    TOP_UP_BELOW,
    TOP_UP_EVERY,
    TOP_UP_TO,
    Cause,
    Purse,
    Transfer,
    must_wait,
)
from bot.domain.tables.events import TableEvent
from bot.domain.tables.table import (
    Closing,
    Conduct,
    Hosting,
    Pot,
    Seat,
    Seating,
    Table,
    TablePart,
    Timing,
)
from engine.core.deal import AnyDeal


@dataclass(kw_only=True, slots=True)
class Transition:
    """A working copy that a step changes. After a refusal it is dropped, and nothing is kept."""

    table: Table
    deal: AnyDeal | None
    now: float
    random: Random
    move_delay: float  # Seconds before a computer or a stand-in moves.
    actor: int | None = None  # The member who asked for the step, if one did.
    by_manager: bool = False  # Then `actor` is None if the table does not know them.
    purses: dict[int, Purse] = field(default_factory=dict)
    transfers: list[Transfer] = field(default_factory=list)
    events: list[TableEvent] = field(default_factory=list)

    @property
    def dealt(self) -> AnyDeal:
        """The deal, for code that only runs once there is one."""
        assert self.deal is not None
        return self.deal

    @property
    def has_host_powers(self) -> bool:
        """Whether the step was asked for by the host or by a manager."""
        return self.by_manager or self.actor == self.table.host

    def set_part(self, part: TablePart) -> None:
        """Replace the table's part of this type."""
        match part:
            case Timing():
                self.table = replace(self.table, timing=part)
            case Conduct():
                self.table = replace(self.table, conduct=part)
            case Seating():
                self.table = replace(self.table, seating=part)
            case Pot():
                self.table = replace(self.table, pot=part)
            case Hosting():
                self.table = replace(self.table, hosting=part)
            case Closing():
                self.table = replace(self.table, closing=part)

    def seat(self, player: int) -> Seat:
        """The seat of a player who is known to have one."""
        seat = self.table.seat_of(player)
        assert seat is not None
        return seat

    def set_seat(self, changed: Seat) -> None:
        """Replace the seat of the same player."""
        seats = (changed if seat.player == changed.player else seat for seat in self.table.seats)
        self.table = replace(self.table, seats=tuple(seats))

    def set_scores(self, scores: Mapping[int, int]) -> None:
        seats = (replace(seat, score=scores[seat.player]) for seat in self.table.seats)
        self.table = replace(self.table, seats=tuple(seats))

    def pay(
        self,
        payer: int | None,
        payee: int | None,
        amount: int,
        reason: str,
        deal: int | None = None,
    ) -> None:
        """Move markers between players, `None` being the pot. Not every table's are real."""
        source, target = self.table.account_of(payer), self.table.account_of(payee)
        if not amount or source == target or not self.table.options.markers:
            return
        self.transfers.append(Transfer(source, target, amount, reason, self.table.id, deal))
        for account, change in (source, -amount), (target, amount):
            if purse := self.purses.get(account):
                self.purses[account] = replace(purse, balance=purse.balance + change)

    def fund(self, person: int) -> Purse:
        """Pay a member any starting balance or top-up that is due, and return their purse."""
        purse = self.purses[person]
        if purse.opening:
            purse = replace(self._from_house(person, purse.opening, Cause.OPENING), opening=0)
        elif purse.balance < TOP_UP_BELOW and self.next_top_up(person) is None:
            purse = self._from_house(person, TOP_UP_TO - purse.balance, Cause.TOP_UP)
            purse = replace(purse, topped_up_at=self.now)
            seating = self.table.seating
            self.set_part(replace(seating, topped_up=(*seating.topped_up, person)))
        self.purses[person] = purse
        return purse

    def next_top_up(self, person: int) -> float | None:
        """The time of a member's next top-up, if they need one and must wait for it."""
        purse = self.purses[person]
        if purse.topped_up_at is None or purse.balance >= TOP_UP_BELOW:
            return None
        due = purse.topped_up_at + TOP_UP_EVERY
        return due if must_wait(due, self.now) else None

    def _from_house(self, person: int, amount: int, cause: Cause) -> Purse:
        self.transfers.append(Transfer(self.table.house, person, amount, cause))
        return replace(self.purses[person], balance=self.purses[person].balance + amount)
