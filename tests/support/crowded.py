"""Evenings that fill the screens, played by the tables' own steps: a bot would take minutes."""

from collections import defaultdict
from dataclasses import replace
from itertools import count
from random import Random

from bot.domain.markers import Purse
from bot.domain.tables import actions
from bot.domain.tables.options import MAX_DEALS, MAX_STAKE, SLOW_CLOCK, Options
from bot.domain.tables.seating import present
from bot.domain.tables.step import step
from bot.domain.tables.table import Ending, Stage
from bot.domain.tables.transition import Transition
from engine.ai.advice import Level
from engine.core.moves import Verb
from engine.games.russian.rules import RussianRules
from engine.games.swedish.rules import SwedishRules
from tests.support.bare_table import new_table

BIG = 10**9  # Where the numbers of tables and accounts start.
NOW = 2_000_000_000
BOLD_DEALS = 25  # Their failed bids double the pot, up to millions.
MOST_RULES = {
    "swedish": SwedishRules(
        duty="beat",
        open_swap=True,
        partial_swap=True,
        walkover="five",
        payout="fifth",
        rams_recalls_folded=True,
    ),
    "russian": RussianRules(
        deck=52,
        start=200,
        party_call="auto",
        four_jacks=True,
        queen_of_spades=True,
        aces=True,
        four_aces="fifty",
        no_exchange_at_five=True,
        eldest_must_play=True,
        no_third_pass=True,
        no_pass_at_five=True,
    ),
}


class Evening:
    """Every seat is taken by a millionaire, and the players do all that they can."""

    def __init__(self, game, seed):
        self.random = Random(seed)
        self.newcomers = count(BIG)
        self.swedish = game == "swedish"
        options = Options(
            rules=MOST_RULES[game],
            format="cash" if self.swedish else "stake",
            markers=True,
            hints=False,
            deals=MAX_DEALS,
            clock=SLOW_CLOCK,
            stake=0 if self.swedish else MAX_STAKE,
            level=Level.EXPERT,
        )
        table = new_table(options, BIG, NOW, table_id=BIG, house=BIG)
        purses = defaultdict(lambda: Purse(balance=99_000_000))
        self.transition = Transition(
            table=table, deal=None, now=NOW, random=self.random, move_delay=0, purses=purses
        )

    def positions(self):
        """Pairs of a table and its deal, from the lobby on. Each rest is also shown as a close."""
        transition = self.transition
        self._fill_seats()
        yield transition.table, None
        self._tap(transition.table.host, actions.Start())
        while transition.table.stage is not Stage.CLOSED:
            yield transition.table, transition.deal
            if transition.table.stage is Stage.PLAYING:
                self._move()
            else:
                yield from self._between_deals()
        yield transition.table, transition.deal

    def _between_deals(self):
        transition = self.transition
        if self.swedish:
            self._fill_seats()
            yield transition.table, transition.deal
            pot = replace(transition.table.pot, markers=BIG)  # A share for all.
            closing = replace(transition, table=replace(transition.table, pot=pot))
            step(closing, actions.WindUp(Ending.UNREACHABLE))
            yield closing.table, closing.deal
            staying = self.random.randint(3, 6) if closing.table.deal_number >= BOLD_DEALS else 6
            for person in transition.table.people[staying:]:
                transition.purses[person] = Purse(topped_up_at=NOW)  # Out of markers.
        else:  # Or somebody would win long before the last deal.
            transition.set_scores(dict.fromkeys(transition.table.people, 200))
        self._tap(transition.table.host, actions.NextDeal())

    def _move(self):
        table, deal = self.transition.table, self.transition.deal
        mover = table.lineup[deal.on_turn]
        comings_and_goings = self.swedish and table.deal_number >= BOLD_DEALS
        if comings_and_goings and sum(deal.tricks) == 3 and mover in present(table)[3:]:
            self._tap(mover, actions.Leave(confirmed=True))
            return
        self._tap(mover, actions.MakeMove(table.deal_number, None, self._choose(table, deal)))

    def _choose(self, table, deal):
        legal = deal.legal_moves()
        if self.swedish:
            wanted = Verb.RAMS if table.deal_number < BOLD_DEALS else Verb.SWAP
        else:
            wanted = Verb.EXCHANGE
        quiet = [move for move in legal if move.verb not in (Verb.FOLD, Verb.PASS, Verb.RAMS)]
        return self.random.choice([move for move in legal if move.verb is wanted] or quiet)

    def _fill_seats(self):
        table = self.transition.table
        if table.deal_number < MAX_DEALS:
            for _ in range(table.options.rules.seats[-1] - len(table.people)):
                self._tap(next(self.newcomers), actions.SitDown())

    def _tap(self, person, action):
        self.transition.actor = person
        step(self.transition, action)
