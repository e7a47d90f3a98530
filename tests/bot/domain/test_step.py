"""Seeded random commands, sensible or not, against a table's pure step."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from pydantic import TypeAdapter

from bot.markers import Cause, Purse
from bot.refused import Refused
from bot.storage import deals, tables
from bot.tables import clock, commands
from bot.tables.draft import Draft
from bot.tables.evenings import evening_of
from bot.tables.step import needs_purses, step
from bot.tables.table import CLOCKS, Ending, Mover, Options, Stage, Table
from engine.ai.advice import Level
from engine.games.registry import GAMES

HOUSE, POT, MEMBERS = 1, 2, range(3, 10)
STORED = TypeAdapter(Table)


class World:
    """What the service and the ledger would be, in memory."""

    def __init__(self, game, seed):
        self.random = random = Random(f"{game} {seed}")
        self.now, self.pause, self.deal = 1e9, random.choice([0, 1]), None
        self.balances = Counter({member: random.choice([0, 12, 30, 100]) for member in MEMBERS})
        self.balances[HOUSE] = -self.balances.total()
        self.topped_up_at = {}
        practice, rules = random.random() < 0.15, GAMES[game].rules
        changes = random.choice(list(rules.presets.values()))
        if game == "russian":
            changes = changes | {"start": random.choice([5, 25])}
        options = Options(
            rules=rules.model_validate(changes),
            practice=practice,
            deals=random.randint(1, 6),
            clock=random.choice(CLOCKS),
            stake=0 if practice or game == "swedish" else random.choice([0, 10, 30]),
            level=random.choice(list(Level)),
        )
        places = {"id": POT, "house": HOUSE, "guild_id": 1, "channel_id": 1, "language": "en"}
        times = {"touched_at": self.now, "host_touched_at": self.now}
        self.table = Table(options=options, host=MEMBERS[0], **places, **times)
        self.balances.update({MEMBERS[0]: 30, HOUSE: -30})
        assert self.submit(commands.SitDown(), MEMBERS[0])

    def submit(self, command, actor=None):
        draft = Draft(
            table=self.table,
            deal=self.deal,
            now=self.now,
            random=self.random,
            pause=self.pause,
            actor=actor,
        )
        if needs_purses(self.table, command):
            draft.purses = {
                member: Purse(
                    balance=self.balances[member], topped_up_at=self.topped_up_at.get(member)
                )
                for member in (*self.table.people, actor)
            }
        try:
            step(draft, command)
        except (Refused, commands.ConfirmFirst):
            return False
        for transfer in draft.transfers:
            self._book(transfer)
        self.table, self.deal = draft.table, draft.deal
        self._check()
        return True

    def wake(self):
        due, before = clock.next_wake(self.table, self.pause), (self.table, self.deal)
        self.now = max(self.now, due)
        self.submit(commands.Wake())
        assert (self.table, self.deal) != before, "a wake-up that does nothing would spin"

    def act(self):
        random, table = self.random, self.table
        self.now += random.choice([0, 1, 5])
        roll = random.random()
        if roll < 0.55 and table.turn and table.turn.mover is Mover.PERSON:
            assert self.submit(self._move(self.deal.legal_moves()), table.turn.player)
        elif roll < 0.6 and table.turn:
            self.submit(self._move(list(self.deal.candidates())), random.choice(MEMBERS))
        elif roll < 0.7 and (table.turn or roll < 0.005):
            self.wake()
        elif roll > 0.97:
            self.submit(self._event())
        else:
            self.submit(self._tap(), random.choice([table.host, *table.people, *MEMBERS]))

    def _move(self, moves):
        count = self.deal.moves_made[self.deal.to_move]
        return commands.MakeMove(self.table.deal_number, count, self.random.choice(moves))

    def _tap(self):
        random = self.random
        common = [commands.SitDown(), commands.NextDeal(), commands.ComeBack(), commands.Start()]
        rare = [
            commands.Leave(),
            commands.Leave(confirmed=True),
            commands.Touch(),
            commands.AddComputer(),
            commands.RemovePlayer(random.choice([-1, *MEMBERS])),
            commands.SetRule(random.choice(["start", "aces", "duty"]), random.choice([5, True])),
            commands.SetPreset(random.choice(["beginners", "mushka"])),
            commands.SetLevel(Level.EASY),
        ]
        return commands.End() if random.random() < 0.02 else random.choice(common * 3 + rare)

    def _event(self):
        if self.random.random() < 0.1:
            return commands.WindUp(Ending.ADMIN)
        since = commands.Resume(self.now - self.random.choice([1, 1000]))
        blocked = commands.SetBlocked(self.table.blocked_since is None)
        return self.random.choice([since, blocked, commands.Wake()])

    def _book(self, transfer):
        assert transfer.amount > 0
        self.balances.update({transfer.payer: -transfer.amount, transfer.payee: transfer.amount})
        assert transfer.payer == HOUSE or self.balances[transfer.payer] >= 0
        if transfer.reason is Cause.TOP_UP:
            assert self.now - self.topped_up_at.get(transfer.payee, 0) >= 24 * 3600
            self.topped_up_at[transfer.payee] = self.now

    def _check(self):
        table, deal = self.table, self.deal
        assert tables.load(STORED.dump_json(table).decode()) == table
        assert (clock.next_wake(table, self.pause) is None) == (table.stage is Stage.CLOSED)
        assert (table.turn is not None) == (table.stage is Stage.PLAYING)
        assert len(set(table.people)) == len(table.people) <= table.options.rules.seats[-1]
        if table.stage is not Stage.CLOSED:
            assert table.host in table.people
            assert not table.is_away(table.host)
        if table.stage is Stage.PLAYING:
            assert table.lineup == tuple(seat.player for seat in table.seats)
            assert table.turn.player == table.lineup[deal.to_move]
        self._check_markers()

    def _check_markers(self):
        table = self.table
        pot = table.pot
        if table.options.practice:
            pot = 0
        elif table.stage is Stage.PLAYING and evening_of(table).scores_are_markers:
            pot = self.deal.pot
            for player, score in zip(table.lineup, self.deal.scores, strict=True):
                assert player < 0 or self.balances[player] == score
        assert self.balances[POT] == pot


@pytest.mark.parametrize("game", GAMES)
def test_whatever_is_asked_of_a_table_it_goes_on_and_closes_with_every_marker_placed(game):
    endings = set()
    for seed in range(120):
        world = World(game, seed)
        for _ in range(world.random.choice([10, 60, 400])):
            if world.table.stage is not Stage.CLOSED:
                world.act()
        if world.deal:
            reloaded = deals.load(deals.dump(world.deal))
            assert replace(reloaded, setup=world.deal.setup) == world.deal
        for _ in range(1000):  # Left alone, it must close by its own wake-ups.
            if world.table.stage is not Stage.CLOSED:
                world.wake()
        assert world.table.stage is Stage.CLOSED, seed
        assert world.balances[POT] == 0, seed
        endings.add(world.table.ending)
    not_in_this_game = {"swedish": {Ending.WON}, "russian": {Ending.HOST, Ending.TOO_FEW}}[game]
    assert endings == set(Ending) - not_in_this_game
