"""Seeded random actions, sensible or not, against a table's step."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from pydantic import TypeAdapter

from bot.domain import actions, clock, pauses
from bot.domain.formats import FORMATS
from bot.domain.house_rules import TableRules
from bot.domain.markers import Cause, Purse
from bot.domain.night.rounds import seats_for
from bot.domain.snapshot import TableSnapshot
from bot.domain.soundness import is_sound
from bot.domain.step import needs_purses, step
from bot.domain.table import CLOCKS, Ending, NightPlace, Options, Pause, Stage, Table
from bot.domain.transition import Transition
from bot.errors import Refused
from bot.storage import deals, tables
from engine.ai.advice import Level
from engine.games.registry import GAMES

HOUSE, POT, MEMBERS = 1, 2, range(3, 10)
STORED = TypeAdapter(Table)


class World:
    """What the service and the ledger would be, in memory."""

    def __init__(self, game, match_format, seed):
        self.random = random = Random(f"{game} {seed}")
        self.now, self.move_delay, self.deal = 1e9, random.choice([0, 1]), None
        self.balances = Counter({member: random.choice([0, 12, 30, 100]) for member in MEMBERS})
        self.balances[HOUSE] = -self.balances.total()
        self.topped_up_at = {}
        practice, rules = random.random() < 0.15 and match_format != "night", GAMES[game].rules
        changes = random.choice(list(rules.presets.values()))
        if game == "russian":
            changes = changes | {"start": random.choice([5, 25])}
        options = Options(
            rules=rules.model_validate(changes),
            format=match_format,
            practice=practice,
            deals=random.randint(1, 6),
            clock=random.choice(CLOCKS),
            stake=0 if practice or match_format != "stake" else random.choice([0, 10, 30]),
            level=random.choice(list(Level)),
            table_rules=TableRules(fresh_pot=seed % 3 == 0, until_empty=seed % 4 == 0),
        )
        places = {"id": POT, "house": HOUSE, "guild_id": 1, "channel_id": 1, "language": "en"}
        times = {"touched_at": self.now, "host_touched_at": self.now}
        self.table = Table(options=options, host=MEMBERS[0], **places, **times)
        self.balances.update({MEMBERS[0]: 30, HOUSE: -30})
        if match_format == "night":
            people = tuple(MEMBERS[: random.randint(1, 4)])
            seated = {"seats": seats_for(people, random), "arrivals": people, "rested_at": self.now}
            self.table = replace(self.table, night=NightPlace(1, 2, 1, 3, 1), **seated)
            assert self.submit(actions.Resume())
        else:
            assert self.submit(actions.SitDown(), MEMBERS[0])

    def submit(self, action, actor=None):
        transition = Transition(
            table=self.table,
            deal=self.deal,
            now=self.now,
            random=self.random,
            move_delay=self.move_delay,
            actor=actor,
        )
        if needs_purses(self.table, action):
            transition.purses = {
                member: Purse(
                    balance=self.balances[member], topped_up_at=self.topped_up_at.get(member)
                )
                for member in (*self.table.people, actor)
            }
        try:
            step(transition, action)
        except Refused:
            return False
        for transfer in transition.transfers:
            self._book(transfer)
        self.table, self.deal = transition.table, transition.deal
        self._check()
        return True

    def wake(self):
        due, before = clock.next_wake(self.table, self.move_delay), (self.table, self.deal)
        self.now = max(self.now, due)
        self.submit(actions.Wake())
        assert (self.table, self.deal) != before, "a wake-up that does nothing would spin"

    def act(self):
        random, table = self.random, self.table
        self.now += random.choice([0, 1, 5])
        roll = random.random()
        if roll < 0.55 and table.awaited and not table.is_paused:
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
        return actions.MakeMove(self.table.deal_number, count, self.random.choice(moves))

    def _tap(self):
        random = self.random
        common = [actions.SitDown(), actions.NextDeal(), actions.ComeBack(), actions.Start()]
        rare = [
            actions.Leave(),
            actions.Leave(confirmed=True),
            actions.Touch(),
            actions.AddComputer(),
            actions.RemovePlayer(random.choice([-1, *MEMBERS])),
            actions.SetRule(random.choice(["start", "aces", "duty"]), random.choice([5, True])),
            actions.SetPreset(random.choice(["beginners", "mushka"])),
            actions.SetLevel(Level.EASY),
            actions.AddDeals(),
            actions.PauseGame(),
            actions.Unpause(),
            actions.HandOver(random.choice(MEMBERS)),
            actions.SetLocked(random.random() < 0.3),
        ]
        end = actions.End(confirmed=random.random() < 0.7)
        return end if random.random() < 0.02 else random.choice(common * 3 + rare)

    def _event(self):
        if self.random.random() < 0.1:
            return actions.WindUp(Ending.NIGHT_OVER if self.table.night else Ending.ADMIN)
        if self.table.night and self.random.random() < 0.5:
            return actions.FollowNight(self.random.random() < 0.3, self.random.random() < 0.5)
        if self.random.random() < 0.5:
            self.table = pauses.begin(
                self.table, Pause.STALLED, self.now - self.random.choice([1, 1000])
            )
            return actions.Resume()
        can_post = actions.SetCanPost(Pause.CANNOT_POST in self.table.pauses)
        return self.random.choice([can_post, actions.Wake()])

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
        assert (clock.next_wake(table, self.move_delay) is None) == (table.stage is Stage.CLOSED)
        assert (table.turn is not None) == (table.stage is Stage.PLAYING)
        assert len(set(table.people)) == len(table.people) <= table.options.rules.seats[-1]
        members = dict.fromkeys(table.people)
        assert is_sound(TableSnapshot(table, deal, members), self.balances[POT])
        if not table.is_over:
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
        elif table.stage is Stage.PLAYING and table.options.format == "cash":
            pot = self.deal.pot
            for player, score in zip(table.lineup, self.deal.scores, strict=True):
                assert player < 0 or self.balances[player] == score
        assert self.balances[POT] == pot


@pytest.mark.parametrize(
    ("game", "match_format"),
    [
        (g, f)
        for g, game in GAMES.items()
        for f, each in FORMATS.items()
        if game.scoring in each.scorings
    ],
)
def test_whatever_is_asked_of_a_table_it_goes_on_and_closes_with_every_marker_placed(
    game, match_format
):
    endings = set()
    for seed in range(120):
        world = World(game, match_format, seed)
        for _ in range(world.random.choice([10, 60, 400])):
            if world.table.stage is not Stage.CLOSED:
                world.act()
        if world.deal:
            assert deals.load(deals.dump(world.deal)) == world.deal
        for _ in range(1000):  # Left alone, it must close by its own wake-ups.
            if world.table.stage is not Stage.CLOSED:
                world.wake()
        assert world.table.stage is Stage.CLOSED, seed
        assert world.balances[POT] == 0, seed
        endings.add(world.table.ending)
    of_nights = {Ending.OUT_OF_TIME, Ending.NIGHT_OVER}
    impossible = {
        "cash": {Ending.WON, *of_nights},
        "stake": {Ending.HOST, Ending.EMPTY_POT, *of_nights},
        "night": {Ending.HOST, Ending.EMPTY_POT, Ending.IDLE, Ending.ADMIN},
    }[match_format]
    # They take a player who runs out, and a whole round in which nobody comes or goes.
    rare = {Ending.WON, Ending.EMPTY_POT} if game == "swedish" else set()
    assert endings | rare == set(Ending) - impossible - {Ending.TOO_FEW} | rare
