"""Seeded random actions, sensible or not, against a table's step."""

from contextlib import suppress
from random import Random

import pytest

from bot.domain.guilds import GuildSettings
from bot.domain.nights.rounds import seats_for
from bot.domain.tables import actions, pauses
from bot.domain.tables.formats import FORMATS
from bot.domain.tables.house_rules import TableRules
from bot.domain.tables.options import CLOCKS, LIVE_CLOCKS, Options
from bot.domain.tables.table import Ending, Pause, Stage
from bot.errors import Refused
from engine.ai.advice import Level
from engine.games.registry import GAMES
from engine.record import from_json, to_json
from tests.support.bare_table import ANN, BO, MEMBERS, POT, ZOE, BareTable

MANAGERS = BO, ZOE


class RandomTable(BareTable):
    """A table with random options and balances, at which `act` does something at random."""

    def __init__(self, game, match_format, seed):
        self.random = random = Random(f"{game} {seed}")
        move_delay = random.choice([0, 1])
        balances = {member: random.choice([0, 12, 30, 100]) for member in MEMBERS}
        is_night, rules = match_format == "night", GAMES[game].rules
        markers = random.random() > 0.15 and not is_night
        changes = random.choice(list(rules.presets.values()))
        if game == "russian":
            changes = changes | {"start": random.choice([5, 25])}
        options = Options(
            rules=rules.model_validate(changes),
            format=match_format,
            markers=markers,
            hints=not (markers or is_night),
            deals=random.choice([1, 2, 3, 6]),
            clock=random.choice(LIVE_CLOCKS if is_night else CLOCKS),
            stake=random.choice([0, 10, 30]) if markers and match_format == "stake" else 0,
            level=random.choice(list(Level)),
            table_rules=TableRules(fresh_pot=seed % 3 == 0, until_empty=seed % 4 == 0),
        )
        super().__init__(options, deck=random, move_delay=move_delay)
        for member, balance in balances.items():
            self.balances[member] = balance
        self.balances[ANN] += 30
        if is_night:
            self.seat_for_a_night(seats_for(tuple(MEMBERS[: random.randint(1, 4)]), random))
        else:
            self.submit(ANN, actions.SitDown())

    def act(self):
        random, is_playing = self.random, self.stage is Stage.PLAYING
        self.now += random.choice([0, 1, 5])
        roll = random.random()
        if roll < 0.55 and self.awaited and Pause.HOST not in self.pauses:
            self.submit(self.awaited, self.move(random.choice(self.deal.legal_moves())))
        elif roll < 0.6 and is_playing:
            move = self.move(random.choice(list(self.deal.candidates())))
            self._attempt(random.choice(MEMBERS), move)
        elif roll < 0.7 and (is_playing or roll < 0.005):
            self.wake()
        elif roll > 0.97:
            self._attempt(None, self._event())
        else:
            tap = self._tap()
            self._attempt(random.choice([self.host, *self.people, *MEMBERS]), tap)

    def _attempt(self, actor, action):
        with suppress(Refused):
            self.submit(actor, action, by_manager=actor in MANAGERS)

    def _tap(self):
        random = self.random
        common = [actions.SitDown(), actions.NextDeal(), actions.ComeBack(), actions.Start()]
        rare = [
            actions.Leave(),
            actions.Leave(confirmed=True),
            actions.Touch(),
            actions.AddComputer(),
            actions.RemovePlayer(random.choice([-1, *MEMBERS]), confirmed=random.random() < 0.7),
            actions.Start(confirmed=True),
            actions.CallStandIn(self.awaited or ANN),
            actions.SetRule(random.choice(["start", "aces", "duty"]), random.choice([5, True])),
            actions.SetPreset(random.choice(["beginners", "mushka"])),
            actions.SetLevel(Level.EASY),
            actions.SetGame(GuildSettings().rules(random.choice(list(GAMES)))),
            actions.SetClock(random.choice([*CLOCKS, 7])),
            actions.SetDeals(random.choice([None, 0, 1, 3])),
            actions.SetMarkers(random.random() < 0.5),
            actions.SetStake(random.choice([0, 10, 50, 51])),
            actions.SetHints(random.random() < 0.5),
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
            return actions.WindUp(Ending.NIGHT_OVER if self.is_at_a_night else Ending.ADMIN)
        if self.random.random() < 0.2:
            return actions.LeftServer(self.random.choice(MEMBERS))
        if self.is_at_a_night and self.random.random() < 0.5:
            return actions.FollowNight(self.random.random() < 0.3, self.random.random() < 0.5)
        if self.random.random() < 0.5:
            since = self.now - self.random.choice([1, 1000])
            self.state = pauses.begin(self.state, Pause.STALLED, since)
            return actions.EndStall()
        can_post = actions.SetCanPost(Pause.CANNOT_POST in self.pauses)
        return self.random.choice([can_post, actions.Wake()])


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
    for seed in range(48):
        table = RandomTable(game, match_format, seed)
        for _ in range(table.random.choice([10, 60, 400])):
            if table.stage is not Stage.CLOSED:
                table.act()
        if table.deal:
            assert from_json(to_json(table.deal)) == table.deal
        for _ in range(1000):  # Left alone, it must close by its own wake-ups.
            if table.stage is not Stage.CLOSED:
                table.wake()
        assert table.stage is Stage.CLOSED, seed
        assert table.balances[POT] == 0, seed
        if table.options.format == match_format:  # Or the host has changed the game.
            endings.add(table.ending)
    of_nights = {Ending.OUT_OF_TIME, Ending.NIGHT_OVER}
    impossible = {
        "cash": {Ending.WON, *of_nights},
        "stake": {Ending.EMPTY_POT, *of_nights},
        "night": {Ending.HOST, Ending.EMPTY_POT, Ending.IDLE, Ending.ADMIN},
    }[match_format]
    # They take a player who runs out, and a whole round in which nobody comes or goes.
    rare = {Ending.WON, Ending.EMPTY_POT} if game == "swedish" else set()
    never_asked_for = {Ending.RESTORED, Ending.CUT_SHORT}
    assert endings | rare == set(Ending) - impossible - never_asked_for | rare
