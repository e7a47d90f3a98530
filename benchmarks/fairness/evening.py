"""Simulates a Swedish table for markers through `step`. Everybody plays as `plain` does."""

from collections import defaultdict
from random import Random

from bot.domain.markers import Purse
from bot.domain.tables import actions
from bot.domain.tables.options import Options
from bot.domain.tables.questions import Question
from bot.domain.tables.step import step
from bot.domain.tables.table import Hosting, Stage, Table, Timing
from bot.domain.tables.transition import Transition
from bot.errors import Refused
from engine.ai import plain
from engine.ai.advice import Level
from engine.core.views import seat_view
from engine.games.registry import rules_for

HOUSE, POT, TRICKSTER = 1, 2, 3
_BALANCE = 10_000  # So that nobody is topped up.


class Evening:
    """A table with the trickster, the one player who tries to gain by timing.

    The trickster is the host, or if `late` is not seated at first. `others` is the number of other
    people.
    """

    def __init__(
        self, seed: str, *, others: int = 0, computers: int = 0, deals: int = 8, late: bool = False
    ) -> None:
        people = range(TRICKSTER + 1 if late else TRICKSTER, TRICKSTER + 1 + others)
        options = Options(
            rules=rules_for("swedish", {}),
            format="cash",
            markers=True,
            hints=False,
            deals=deals,
            clock=60,
            stake=0,
            level=Level.PLAIN,
        )
        table = Table(
            id=POT,
            house=HOUSE,
            guild_id=1,
            channel_id=1,
            language="en",
            options=options,
            hosting=Hosting(host=people[0]),
            timing=Timing(touched_at=0, host_touched_at=0),
        )
        purses = defaultdict[int, Purse](lambda: Purse(balance=_BALANCE))
        self._run = Transition(
            table=table, deal=None, now=1000, random=Random(seed), move_delay=0, purses=purses
        )
        for person in people:
            self.tap(actions.SitDown(), person)
        for _ in range(computers):
            self.tap(actions.AddComputer(), table.host)
        self.tap(actions.Start(), table.host)

    @property
    def table(self) -> Table:
        return self._run.table

    @property
    def is_open(self) -> bool:
        return self.table.stage is not Stage.CLOSED

    @property
    def is_seated(self) -> bool:
        return TRICKSTER in self.table.people

    @property
    def deals_next(self) -> bool:
        return self.table.seats[self.table.seating.next_dealer].player == TRICKSTER

    @property
    def place(self) -> int | None:
        """The trickster's place in the speaking order of the latest deal. The eldest has 0."""
        order = [self.table.lineup[seat] for seat in self._run.dealt.order]
        return order.index(TRICKSTER) if TRICKSTER in order else None

    @property
    def gain(self) -> int:
        return self._run.purses[TRICKSTER].balance - _BALANCE

    def tap(self, action: actions.MemberAction, person: int = TRICKSTER) -> None:
        self._run.actor = person
        step(self._run, action)

    def attempt(self, action: actions.MemberAction) -> None:
        """Act as the trickster, and ignore a refusal. A question means that nothing was tried."""
        try:
            self.tap(action)
        except Question:
            raise
        except Refused:
            return

    def finish_deal(self) -> bool:
        """Play the deal to its end, and return whether the table is still open."""
        while turn := self.table.turn:
            deal = self._run.dealt
            move = plain.choose(seat_view(deal, deal.on_turn))
            self.tap(actions.MakeMove(self.table.deal_number, None, move), turn.player)
        return self.is_open

    def deal_again(self) -> None:
        if self.is_open:
            self.tap(actions.NextDeal(), self.table.host)
