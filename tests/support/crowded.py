"""Evenings that fill the screens, played by the tables' own steps: a bot would take minutes."""

from collections import defaultdict
from dataclasses import replace
from itertools import count
from random import Random

from bot.markers import Purse
from bot.tables import commands
from bot.tables.draft import Draft
from bot.tables.seating import present
from bot.tables.step import step
from bot.tables.table import MAX_DEALS, MAX_STAKE, SLOW_CLOCK, Ending, Options, Stage, Table
from engine.ai.advice import Level
from engine.core.moves import Verb
from engine.games.russian.rules import RussianRules
from engine.games.swedish.rules import SwedishRules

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
            practice=False,
            deals=MAX_DEALS,
            clock=SLOW_CLOCK,
            stake=0 if self.swedish else MAX_STAKE,
            level=Level.EXPERT,
        )
        ids = dict.fromkeys(("id", "house", "guild_id", "channel_id", "host"), BIG)
        table = Table(**ids, language="en", options=options, touched_at=NOW, host_touched_at=NOW)
        purses = defaultdict(lambda: Purse(balance=99_000_000))
        self.draft = Draft(
            table=table, deal=None, now=NOW, random=self.random, pause=0, purses=purses
        )

    def positions(self):
        """Pairs of a table and its deal, from the lobby on. Each rest is also shown as a close."""
        draft = self.draft
        self._fill_seats()
        yield draft.table, None
        self._tap(draft.table.host, commands.Start())
        while draft.table.stage is not Stage.CLOSED:
            yield draft.table, draft.deal
            if draft.table.stage is Stage.PLAYING:
                self._move()
            else:
                yield from self._between_deals()
        yield draft.table, draft.deal

    def _between_deals(self):
        draft = self.draft
        if self.swedish:
            self._fill_seats()
            yield draft.table, draft.deal
            closing = replace(draft, table=replace(draft.table, pot=BIG))  # A share for all.
            step(closing, commands.WindUp(Ending.UNREACHABLE))
            yield closing.table, closing.deal
            for person in draft.table.people[self.random.randint(3, 6) :]:
                draft.purses[person] = Purse(topped_up_at=NOW)  # Out of markers.
        else:  # Or somebody would win long before the last deal.
            draft.set_scores(dict.fromkeys(draft.table.people, 200))
        self._tap(draft.table.host, commands.NextDeal())

    def _move(self):
        table, deal = self.draft.table, self.draft.deal
        mover = table.lineup[deal.on_turn]
        if self.swedish and sum(deal.tricks) == 3 and mover in present(table)[3:]:
            self._tap(mover, commands.Leave(confirmed=True))
            return
        self._tap(mover, commands.MakeMove(table.deal_number, None, self._choose(table, deal)))

    def _choose(self, table, deal):
        legal = deal.legal_moves()
        if self.swedish:
            wanted = Verb.RAMS if table.deal_number < BOLD_DEALS else Verb.SWAP
        else:
            wanted = Verb.EXCHANGE
        quiet = [move for move in legal if move.verb not in (Verb.FOLD, Verb.PASS, Verb.RAMS)]
        return self.random.choice([move for move in legal if move.verb is wanted] or quiet)

    def _fill_seats(self):
        table = self.draft.table
        if table.deal_number < MAX_DEALS:
            for _ in range(table.options.rules.seats[-1] - len(table.people)):
                self._tap(next(self.newcomers), commands.SitDown())

    def _tap(self, person, command):
        self.draft.actor = person
        step(self.draft, command)
