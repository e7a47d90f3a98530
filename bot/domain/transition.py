"""`Transition`: what one step of a table reads, and what it leaves to be stored."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, Protocol

from bot.domain.events import TableEvent
from bot.domain.markers import (
    TOP_UP_BELOW,
    TOP_UP_EVERY,
    TOP_UP_TO,
    Cause,
    Purse,
    Transfer,
    must_wait,
)
from bot.domain.table import Table
from engine.ai.report import Verdict
from engine.core.deal import AnyDeal
from engine.core.moves import Move
from engine.core.views import SeatView


class Expert(Hashable, Protocol):
    """The expert's networks, which answer at once."""

    def choose(self, view: SeatView) -> Move: ...

    def judge(self, view: SeatView, move: Move) -> Verdict: ...


@dataclass(kw_only=True, slots=True)
class Transition:
    """A working copy that a step changes. After a refusal it is dropped, and nothing is kept."""

    table: Table
    deal: AnyDeal | None
    now: float
    random: Random
    move_delay: float
    expert: Expert | None = None  # Without it no move is judged.
    actor: int | None = None
    purses: dict[int, Purse] = field(default_factory=dict)
    transfers: list[Transfer] = field(default_factory=list)
    events: list[TableEvent] = field(default_factory=list)

    @property
    def dealt(self) -> AnyDeal:
        assert self.deal is not None
        return self.deal

    def update(self, **changes: Any) -> None:
        self.table = replace(self.table, **changes)

    def update_seat(self, player: int, **changes: Any) -> None:
        seats = self.table.seats
        self.update(seats=tuple(replace(s, **changes) if s.player == player else s for s in seats))

    def set_scores(self, scores: Mapping[int, int]) -> None:
        self.update(seats=tuple(replace(s, score=scores[s.player]) for s in self.table.seats))

    def pay(
        self,
        payer: int | None,
        payee: int | None,
        amount: int,
        reason: str,
        deal: int | None = None,
    ) -> None:
        """Move markers between players, `None` being the pot. Practice moves nothing real."""
        source, target = self.table.account_of(payer), self.table.account_of(payee)
        if amount and source != target and not self.table.options.practice:
            transfer = Transfer(source, target, amount, reason, self.table.id, deal)
            self.transfers.append(transfer)
            for account, change in (source, -amount), (target, amount):
                if purse := self.purses.get(account):
                    self.purses[account] = replace(purse, balance=purse.balance + change)

    def fund(self, person: int) -> Purse:
        """A member's purse, after any starting balance or top-up that is due to them."""
        purse = self.purses[person]
        if purse.opening:
            purse = replace(self._from_house(person, purse.opening, Cause.OPENING), opening=0)
        elif purse.balance < TOP_UP_BELOW and self.next_top_up(person) is None:
            purse = self._from_house(person, TOP_UP_TO - purse.balance, Cause.TOP_UP)
            purse = replace(purse, topped_up_at=self.now)
            self.update(topped_up=(*self.table.topped_up, person))
        self.purses[person] = purse
        return purse

    def next_top_up(self, person: int) -> float | None:
        """When a member who must wait for a top-up gets it."""
        purse = self.purses[person]
        if purse.topped_up_at is None or purse.balance >= TOP_UP_BELOW:
            return None
        due = purse.topped_up_at + TOP_UP_EVERY
        return due if must_wait(due, self.now) else None

    def _from_house(self, person: int, amount: int, cause: Cause) -> Purse:
        self.transfers.append(Transfer(self.table.house, person, amount, cause))
        return replace(self.purses[person], balance=self.purses[person].balance + amount)
