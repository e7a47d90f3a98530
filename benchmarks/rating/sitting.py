"""Simulates one table for markers through `step`, with a given player in each seat."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from random import Random

from benchmarks.strength.players import Player
from bot.domain.guilds import GuildSettings
from bot.domain.markers import Purse
from bot.domain.ratings import JudgedDeal
from bot.domain.tables import actions, judging
from bot.domain.tables.events import DealFinished
from bot.domain.tables.step import step
from bot.domain.tables.table import Hosting, Stage, Table, Timing
from bot.domain.tables.transition import Transition
from engine.ai.judge import judge_moves
from engine.core.deal import AnyDeal

FIRST_ACCOUNT = 3  # After the house and the pot.
_BALANCE = 10_000  # So that nobody is topped up.

Quitter = Callable[[Transition], bool]
"""Asked when the first player is on turn: whether they leave instead of moving."""


def mixture(weaker: Player, stronger: Player, share: float) -> Player:
    """A player that makes this share of its moves as the stronger one would."""
    return lambda deal, random: (stronger if random.random() < share else weaker)(deal, random)


def rated(table: Table, deal: AnyDeal) -> dict[int, JudgedDeal]:
    """The verdict on each member's own moves in a deal so far."""
    asked = judging.deal_to_judge(table, deal)
    return judging.sum_up(asked, judge_moves(deal, asked.own_moves)).rated


class Sitting:
    """A Swedish evening of 12 deals, or a Russian game."""

    def __init__(self, game: str, players: Mapping[int, Player], seed: str) -> None:
        self._players = players
        self._luck, self._first = Random(f"players {seed}"), next(iter(players))
        table = Table(
            id=2,
            house=1,
            guild_id=1,
            channel_id=1,
            language="en",
            options=GuildSettings().table_options(game),
            hosting=Hosting(host=self._first),
            timing=Timing(touched_at=0, host_touched_at=0),
        )
        self._run = Transition(
            table=table,
            deal=None,
            now=1000,
            random=Random(f"cards {seed}"),
            move_delay=0,
            purses=defaultdict[int, Purse](lambda: Purse(balance=_BALANCE)),
        )

    def gain(self, player: int) -> int:
        return self._run.purses[player].balance - _BALANCE

    def deals(self, leaves: Quitter = lambda _: False) -> Iterator[DealFinished]:
        """Play the table to its end, and yield each deal."""
        run, first = self._run, self._first
        for person in self._players:
            self._tap(person, actions.SitDown())
        self._tap(first, actions.Start())
        while True:
            while turn := run.table.turn:
                if turn.player == first and leaves(run):
                    self._tap(first, actions.Leave(confirmed=True))
                else:
                    move = self._players[turn.player](run.dealt, self._luck)
                    self._tap(turn.player, actions.MakeMove(run.table.deal_number, None, move))
            yield from (event for event in run.events if isinstance(event, DealFinished))
            run.events.clear()
            if run.table.stage is Stage.CLOSED:
                return
            if first not in run.table.people:
                self._tap(first, actions.SitDown())
            self._tap(first, actions.NextDeal())

    def _tap(self, person: int, action: actions.MemberAction) -> None:
        self._run.actor = person
        step(self._run, action)
