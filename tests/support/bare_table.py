"""A table with no bot around it, for testing a rule by calling `step`.

    table = swedish_table()          # Ann, Bo and Cleo have their cards, and Ann is to speak.
    table.play("join, fold")
    table.wait(60)
    assert table.moves == ["join", "fold", "fold"]
    assert table.refusal(BO, End()) == "host-only"

Tests read a table through `BareTable`, so that only this module knows how `Table` is laid out.
"""

from collections import Counter
from dataclasses import replace

import pytest

from bot.domain.guilds import GuildSettings
from bot.domain.markers import TOP_UP_EVERY, Cause, Purse
from bot.domain.tables import actions, clock
from bot.domain.tables.events import DealFinished
from bot.domain.tables.formats import house_rules_of
from bot.domain.tables.players import is_person
from bot.domain.tables.seating import present
from bot.domain.tables.step import needs_purses, step
from bot.domain.tables.table import Hosting, NightPlace, Seating, Stage, Table, Timing
from bot.domain.tables.transition import Transition
from bot.errors import Refused
from engine.core.moves import Verb, parse_move
from engine.record import to_record
from tests.support.bare_table_checks import check_step
from tests.support.stacked_deck import StackedDeck
from tests.support.tables import EXTRA_HAND, RUSSIAN_HANDS, SWEDISH_HANDS

HOUSE, POT = 1, 2
MEMBERS = ANN, BO, CLEO, DAG, EVA, FINN, ZOE = range(3, 10)
COMPUTER = None  # In `seated`.
START = 1e9


def new_table(options, host, now, *, table_id=POT, house=HOUSE):
    """An empty lobby."""
    return Table(
        id=table_id,
        house=house,
        guild_id=1,
        channel_id=1,
        language="en",
        options=options,
        hosting=Hosting(host=host),
        timing=Timing(touched_at=now, host_touched_at=now),
    )


class BareTable:
    """A table, with the ledger and the clock in memory. Every step is checked as by the audit.

    Ann is its host, and each member has 100 markers until a test changes `balances`.
    """

    def __init__(self, options, *, deck=None, move_delay=0):
        self.deck = deck or StackedDeck()
        self.move_delay = move_delay
        self.now = START
        self.state = new_table(options, ANN, START)
        self.deal = None
        self.finished_deals = []
        self.balances = Counter(dict.fromkeys(MEMBERS, 100))
        self.ledger = []
        self._topped_up_at = {}

    def submit(self, actor, action, *, by_manager=False):
        """Take one step, for a member or with `None` for the bot. Raises `Refused`."""
        transition = Transition(
            table=self.state,
            deal=self.deal,
            now=self.now,
            random=self.deck,
            move_delay=self.move_delay,
            actor=actor,
            by_manager=by_manager,
        )
        if needs_purses(self.state, action):
            transition.purses = {each: self._purse(each) for each in (*self.people, actor)}
        step(transition, action)
        self.state, self.deal = transition.table, transition.deal
        self.finished_deals += [e.played for e in transition.events if type(e) is DealFinished]
        for transfer in transition.transfers:
            self._book(transfer)
        check_step(self, transition)

    def refusal(self, actor, action, *, by_manager=False):
        """The key of the message with which the step is refused, or asks for a confirmation."""
        with pytest.raises(Refused) as raised:
            self.submit(actor, action, by_manager=by_manager)
        return raised.value.key

    def seat_for_a_night(self, seats):
        """Make it the first table of a card night's first round."""
        people = tuple(sorted(seat.player for seat in seats if is_person(seat.player)))
        place = NightPlace(night_id=1, channel_id=2, round=1, rounds=3, number=1)
        self.state = replace(
            self.state,
            night=place,
            seats=seats,
            seating=Seating(arrivals=people),
            timing=replace(self.state.timing, rested_at=self.now),
        )
        self.submit(None, actions.EndStall())

    def start(self, *hands, stock=""):
        """Deal these hands. Hearts are trump, and the last seat deals."""
        self.deck.stack(*hands, turned="7H", stock=stock, dealer=len(hands) - 1)
        self.submit(self.host, actions.Start())

    def next_deal(self, *hands):
        if hands:
            self.deck.stack(*hands, turned="7H")
        self.submit(self.host, actions.NextDeal())

    def move(self, move):
        """The action that makes a move in the deal as it stands."""
        return actions.MakeMove(self.deal_number, self.deal.moves_made[self.deal.to_move], move)

    def play(self, moves):
        """Whoever is awaited makes each move, spelled as in a deal record or as a bare card."""
        for text in moves.split(", "):
            is_card = text.isupper()
            self.submit(self.awaited, self.move(parse_move(f"play {text}" if is_card else text)))

    def fold_deal(self):
        """Everybody folds until the deal is over."""
        while self.awaited:
            self.play("fold")

    def play_deal(self):
        """Everybody stays in with the hand that they have, and plays their first legal card."""
        verbs = Verb.PARTY, Verb.JOIN, Verb.KEEP, Verb.LEAVE, Verb.PLAY
        while self.stage is Stage.PLAYING:
            if self.awaited:
                legal = self.deal.legal_moves()
                move = next(move for verb in verbs for move in legal if move.verb is verb)
                self.submit(self.awaited, self.move(move))
            else:
                self.wake()

    def wait(self, seconds):
        """Let time pass, with every wake-up that falls due in it."""
        until = self.now + seconds
        while self.next_wake is not None and self.next_wake <= until:
            self.wake()
        self.now = until

    def wake(self):
        """Go on to the next wake-up. With no search at hand, experts move as plain computers."""
        before = self.state, self.deal
        self.now = max(self.now, self.next_wake)
        self.submit(None, actions.Wake())
        assert (self.state, self.deal) != before, "a wake-up that does nothing would spin"

    @property
    def stage(self):
        return self.state.stage

    @property
    def ending(self):
        return self.state.ending

    @property
    def winner(self):
        return self.state.closing.winner

    @property
    def options(self):
        return self.state.options

    @property
    def house_rules(self):
        """Those that differ from the defaults."""
        return house_rules_of(self.options).changes()

    @property
    def host(self):
        return self.state.host

    @property
    def people(self):
        """The members who are seated, or waiting for the next deal."""
        return self.state.people

    @property
    def present(self):
        return present(self.state)

    @property
    def seated(self):
        """Members by seat, with `COMPUTER` for each computer."""
        return [seat.player if is_person(seat.player) else COMPUTER for seat in self.state.seats]

    @property
    def lineup(self):
        """The player in each seat of the deal in hand, or of the last one."""
        return self.state.lineup

    @property
    def dealer(self):
        return self.lineup[self.deal.setup.dealer]

    @property
    def awaited(self):
        """The member whose move the table is waiting for."""
        turn = self.state.awaited
        return turn and turn.player

    @property
    def is_hurried(self):
        """Whether the member on turn has been warned that their time is short."""
        return self.state.turn.hurried

    @property
    def seconds_left(self):
        """On the clock of the member on turn, if one is running."""
        deadline = clock.deadline(self.state)
        return deadline and deadline - self.now

    @property
    def next_wake(self):
        return clock.next_wake(self.state, self.move_delay)

    @property
    def pauses(self):
        return self.state.pauses

    @property
    def is_at_a_night(self):
        return self.state.night is not None

    @property
    def deal_number(self):
        return self.state.deal_number

    @property
    def record(self):
        """The deal in hand, or the last one, as a deal record."""
        return to_record(self.deal)

    @property
    def moves(self):
        return self.record["moves"]

    @property
    def pot(self):
        """Between deals."""
        return self.state.pot.markers

    @property
    def scores(self):
        """By seat, as the last deal left them."""
        return [seat.score for seat in self.state.seats]

    @property
    def sheet(self):
        """For each finished deal, what each player won or lost by it."""
        return self.state.sheet

    @property
    def judged(self):
        """How well each member has decided in this deal. It takes an `expert`."""
        return self.state.conduct.judged

    def timeouts_of(self, member):
        return self.state.seat_of(member).timeouts

    def balances_of(self, *members):
        return [self.balances[member] for member in members]

    def amounts_paid(self, reason):
        return [transfer.amount for transfer in self.ledger if transfer.reason == reason]

    def _purse(self, member):
        return Purse(balance=self.balances[member], topped_up_at=self._topped_up_at.get(member))

    def _book(self, transfer):
        assert transfer.amount > 0
        self.ledger.append(transfer)
        self.balances[transfer.payer] -= transfer.amount
        self.balances[transfer.payee] += transfer.amount
        assert transfer.payer == HOUSE or self.balances[transfer.payer] >= 0
        if transfer.reason is Cause.TOP_UP:
            assert self.now - self._topped_up_at.get(transfer.payee, 0) >= TOP_UP_EVERY
            self._topped_up_at[transfer.payee] = self.now


def lobby(
    *people,
    game="swedish",
    rules=None,
    markers=None,
    deals=None,
    clock=None,
    stake=None,
    **surroundings,
):
    """A lobby with these members in it, Ann first. `surroundings` are as for `BareTable`."""
    settings = GuildSettings(house_rules={game: rules or {}})
    table = BareTable(settings.table_options(game, markers, deals, clock, stake), **surroundings)
    for person in people:
        table.submit(person, actions.SitDown())
    return table


def swedish_table(hands=SWEDISH_HANDS, **options):
    """A member for each hand. Hearts are trump, the last seat deals, and Ann is to speak."""
    table = lobby(*MEMBERS[: len(hands)], **options)
    table.start(*hands, stock=EXTRA_HAND)
    return table


def russian_table(hands=RUSSIAN_HANDS, **options):
    """A member for each hand. Hearts are trump, the last seat deals, and Ann is to speak."""
    table = lobby(*MEMBERS[: len(hands)], game="russian", **options)
    table.start(*hands)
    return table
