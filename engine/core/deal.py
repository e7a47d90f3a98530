"""The part of a deal that all games share: turns, card play and the log of events."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, Self, TypeVar

from engine.core.cards import Card, Cards, Suit
from engine.core.events import Drew, Event, Paid, Played, Scored, TrickTaken, Won
from engine.core.moves import IllegalMove, Move, Verb, Violation
from engine.core.rules import Rules
from engine.core.tricks import Duty, Play, Trick, breach, winning_play

T = TypeVar("T")
R = TypeVar("R", bound=Rules, covariant=True)

FAR_OFF = 20  # With this many deals left or more, their number makes no difference to play.

_CARD_COUNTS = {Verb.PLAY: (1, 1), Verb.TAKE: (1, 1), Verb.EXCHANGE: (1, 5), Verb.SWAP: (0, 4)}


class Phase(StrEnum):
    """What a deal is waiting for."""

    CHOOSING = "choosing"  # The round of speaking or exchanging, before the tricks.
    SWAPPED = "swapped"  # The swapper must join or bid.
    TURNED_CARD = "turned_card"  # The dealer takes it or leaves it.
    PLAYING = "playing"
    LAST_CALL = "last_call"  # The fifth trick brought its taker to zero.
    FINISHED = "finished"


class Stance(StrEnum):
    """Whether a seat takes part in the tricks. OUT has folded or passed."""

    UNDECIDED = "undecided"
    IN = "in"
    OUT = "out"


@dataclass(frozen=True, kw_only=True)
class Setup(Generic[R]):
    """A deal before its first move. `stock` is what can be drawn, top card first."""

    rules: R
    dealer: int
    scores: tuple[int, ...]
    hands: tuple[Cards, ...]
    turned: Card
    stock: Cards
    pot: int = 0  # What the last deal left.
    passes: tuple[int, ...] = ()  # By seat: how many deals running it has sat out.
    deals_left: int = FAR_OFF  # How many may follow this one, before the lowest score wins.


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """A copy of a tuple with one item replaced."""
    return (*items[:index], item, *items[index + 1 :])


def in_order(dealer: int, players: int) -> tuple[int, ...]:
    """The seats once round the table, ending with the dealer."""
    return (*range(dealer + 1, players), *range(dealer + 1))


@dataclass(frozen=True, kw_only=True, repr=False)
class Deal(ABC, Generic[R]):
    """An immutable position in a deal, with every card in it.

    It holds secrets, so computer players and anything shown to a person use a view from `views.py`.
    A game's subclass adds the moves before the tricks, and the scoring.
    """

    setup: Setup[R]
    hands: tuple[Cards, ...]
    stock: Cards
    scores: tuple[int, ...]
    pot: int
    to_move: int | None
    stances: tuple[Stance, ...]
    tricks: tuple[int, ...]
    moves_made: tuple[int, ...]
    phase: Phase = Phase.CHOOSING
    trick: Trick = ()
    winner: int | None = None
    moves: tuple[Move, ...] = ()
    events: tuple[Event, ...] = ()

    @classmethod
    def start(cls, setup: Setup[R]) -> Self:
        players = len(setup.hands)
        return cls(
            setup=setup,
            hands=setup.hands,
            stock=setup.stock,
            scores=setup.scores,
            pot=setup.pot,
            to_move=(setup.dealer + 1) % players,
            stances=(Stance.UNDECIDED,) * players,
            tricks=(0,) * players,
            moves_made=(0,) * players,
        )._open()

    @property
    def rules(self) -> R:
        return self.setup.rules

    @property
    def trump(self) -> Suit:
        return self.setup.turned.suit

    @property
    def finished(self) -> bool:
        return self.phase is Phase.FINISHED

    @property
    def on_turn(self) -> int:
        """`to_move`, for code that runs only while the deal is unfinished."""
        assert self.to_move is not None
        return self.to_move

    @property
    def order(self) -> tuple[int, ...]:
        """The seats clockwise, from the eldest to the dealer."""
        return in_order(self.setup.dealer, len(self.hands))

    @property
    def contenders(self) -> tuple[int, ...]:
        """In order, the seats that have not folded or passed."""
        return tuple(seat for seat in self.order if self.stances[seat] is not Stance.OUT)

    @property
    def bidder(self) -> int | None:
        """The seat that has undertaken to win every trick, in a game that allows it."""
        return None

    @property
    def bid_stake(self) -> int:
        """What a bid of rams would win now, which is also what its failure would cost."""
        return 0

    @property
    def call_due(self) -> bool:
        """Whether the seat to move can win the game by calling «партия»."""
        return False

    @property
    def binding_cards(self) -> frozenset[Card]:
        """The cards that their holder can neither give up nor pass with."""
        return frozenset()

    @property
    @abstractmethod
    def duty(self) -> Duty:
        """What a player is obliged to play to a trick."""

    def markers_at_risk(self, seat: int) -> int:
        """The most that the rest of this deal could cost a seat. It never exceeds its markers."""
        return 0

    @abstractmethod
    def candidates(self) -> Iterable[Move]:
        """The moves to offer now: all legal ones, and illegal ones to show as disabled."""

    def legal_moves(self) -> tuple[Move, ...]:
        return tuple(move for move in self.candidates() if self.violation(move) is None)

    def violation(self, move: Move) -> str | None:
        """Why the seat to move may not make this move, or `None` if it may.

        This is the only judge of legality.
        """
        if self.to_move is None:
            return Violation.DEAL_OVER
        fewest, most = _CARD_COUNTS.get(move.verb, (0, 0))
        repeats_a_card = len(set(move.cards)) < len(move.cards)
        if repeats_a_card or not fewest <= len(move.cards) <= most:
            return Violation.CARD_COUNT
        hand = self.hands[self.to_move]
        if not all(card in hand for card in move.cards):
            return Violation.NOT_HELD
        if move.verb is not Verb.PLAY:
            return self._choice_violation(move)
        if self.phase is not Phase.PLAYING:
            return Violation.NOT_NOW
        return breach(move.cards[0], hand, self.trick, self.trump, self.duty)

    def apply(self, move: Move) -> Self:
        """The position after a move. What the move caused is appended to `events`."""
        if violation := self.violation(move):
            raise IllegalMove(move, violation)
        seat = self.on_turn
        deal = self._with(
            moves=(*self.moves, move),
            moves_made=with_item(self.moves_made, seat, self.moves_made[seat] + 1),
        )
        return deal._play(move.cards[0]) if move.verb is Verb.PLAY else deal._choose(move)

    @abstractmethod
    def _open(self) -> Self:
        """Do what comes before the first move, such as paying an ante."""

    @abstractmethod
    def _choice_violation(self, move: Move) -> str | None:
        """As `violation`, for any move but a card played."""

    @abstractmethod
    def _choose(self, move: Move) -> Self:
        """The position after any legal move but a card played."""

    @abstractmethod
    def _after_trick(self, taker: int) -> Self:
        """Score a trick, and finish the deal if that is due."""

    def _with(self, **changes: object) -> Self:
        """A faster `dataclasses.replace`.

        It copies the values of cached properties too, so those may depend only on the deal's setup.
        """
        deal = object.__new__(type(self))
        vars(deal).update(vars(self), **changes)
        return deal

    def _taker(self) -> int:
        return winning_play(self.trick, self.trump).seat

    def _play(self, card: Card) -> Self:
        return self._lay(card)._move_on()

    def _lay(self, card: Card) -> Self:
        seat = self.on_turn
        rest = tuple(held for held in self.hands[seat] if held != card)
        return self._with(
            hands=with_item(self.hands, seat, rest),
            trick=(*self.trick, Play(seat, card)),
            events=(*self.events, Played(seat, card)),
        )

    def _move_on(self) -> Self:
        """Pass the turn after a card, and award the trick if it is complete."""
        playing = self.contenders
        if len(self.trick) < len(playing):
            return self._with(to_move=playing[(playing.index(self.on_turn) + 1) % len(playing)])
        taker = self._taker()
        return self._with(
            to_move=taker,
            trick=(),
            tricks=with_item(self.tricks, taker, self.tricks[taker] + 1),
            events=(*self.events, TrickTaken(taker, self.trick)),
        )._after_trick(taker)

    def _give_up(self, given: Cards, taken: Cards, *, shown: bool = False) -> Self:
        seat = self.on_turn
        hand = (*(card for card in self.hands[seat] if card not in given), *taken)
        return self._with(
            hands=with_item(self.hands, seat, hand),
            stock=tuple(card for card in self.stock if card not in taken),
            events=(*self.events, Drew(seat, given, taken, shown)),
        )

    def _declare(self, stance: Stance) -> Self:
        return self._with(stances=with_item(self.stances, self.on_turn, stance))

    def _next_to_choose(self) -> Self:
        return self._with(phase=Phase.CHOOSING, to_move=(self.on_turn + 1) % len(self.hands))

    def _lead(self, seat: int) -> Self:
        return self._with(phase=Phase.PLAYING, to_move=seat)

    def _finish(self) -> Self:
        return self._with(phase=Phase.FINISHED, to_move=None)

    def _log(self, *events: Event) -> Self:
        """Add events. Scores, pot and winner change only here, so the log always explains them."""
        scores, pot, winner = list(self.scores), self.pot, self.winner
        for event in events:
            match event:
                case Scored(seat, change):
                    scores[seat] += change
                case Paid(payer, payee, amount):
                    for party, change in (payer, -amount), (payee, amount):
                        if party is None:
                            pot += change
                        else:
                            scores[party] += change
                case Won(seat):
                    winner = seat
        logged = (*self.events, *events)
        return self._with(scores=tuple(scores), pot=pot, winner=winner, events=logged)


AnyDeal = Deal[Rules]
