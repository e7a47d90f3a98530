"""Players with one planted fault. Each fault is a rule of play, and knows nothing of the coach."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from benchmarks.strength.players import Player, view_of_mover
from engine.ai.advice import Values
from engine.ai.habits import Habit
from engine.core.cards import ACE, JACK, KING, Card
from engine.core.deal import AnyDeal, Phase
from engine.core.moves import Move, Verb
from engine.core.tricks import beats, winning_play
from engine.core.views import SeatView

Fault = Callable[[SeatView], list[Move]]
"""The moves to which a fault confines its player, or none where it has no say."""


class Plant(NamedTuple):
    fault: Fault
    habit: Habit  # What the coach should name first.


def planted(fault: Fault, values: Callable[[SeatView], Values]) -> Player:
    """A player that makes the most valuable of the moves that its fault leaves it."""

    def player(deal: AnyDeal, _: Random) -> Move:
        view = view_of_mover(deal)
        allowed = (Move(Verb.PARTY) not in view.legal and fault(view)) or view.legal
        if len(allowed) == 1:
            return allowed[0]
        return next(value.move for value in values(view) if value.move in allowed)

    return player


def _only(*verbs: Verb) -> Fault:
    return lambda view: [move for move in view.legal if move.verb in verbs]


def _never(verb: Verb) -> Fault:
    return lambda view: [move for move in view.legal if move.verb is not verb]


def _trumps(view: SeatView) -> list[Card]:
    return [card for card in view.hand if card.suit is view.public.trump]


def _out_without_two_trumps(view: SeatView) -> list[Move]:
    return _only(Verb.FOLD, Verb.PASS)(view) if len(_trumps(view)) < 2 else []


def _bids_with_two_trumps(view: SeatView) -> list[Move]:
    has_ace = any(card.rank == ACE for card in view.hand)
    return _only(Verb.RAMS)(view) if has_ace and len(_trumps(view)) >= 2 else []


def _cards(view: SeatView, *, leading: bool) -> list[Move]:
    """The cards that may be led, or played to a trick, from the weakest up."""
    if view.public.phase is not Phase.PLAYING or leading == bool(view.public.trick):
        return []
    trump = view.public.trump
    return sorted(view.legal, key=lambda move: (move.cards[0].suit is trump, move.cards[0].rank))


def _highest_trump(view: SeatView) -> list[Move]:
    return [move for move in _cards(view, leading=False)[-1:] if move.cards[0] in _trumps(view)]


def _ducks(view: SeatView) -> list[Move]:
    trick, trump = view.public.trick, view.public.trump
    answers = _cards(view, leading=False)
    return [m for m in answers if not beats(m.cards[0], winning_play(trick, trump).card, trump)]


def _leads_lowest(view: SeatView) -> list[Move]:
    return sorted(_cards(view, leading=True), key=lambda move: move.cards[0].rank)[:1]


def _leads_trumps(view: SeatView) -> list[Move]:
    return [move for move in _cards(view, leading=True) if move.cards[0] in _trumps(view)]


def _gives_up_all(is_unwanted: Callable[[SeatView, Card], bool]) -> Fault:
    def fault(view: SeatView) -> list[Move]:
        unwanted = {card for card in view.hand if is_unwanted(view, card)}
        fitting = [m for m in _only(Verb.EXCHANGE)(view) if unwanted <= {*m.cards}]
        return fitting + _only(Verb.PASS)(view) if unwanted and fitting else []

    return fault


_IN_BOTH = {
    "stays out without two trumps": Plant(_out_without_two_trumps, Habit.PLAYS_TOO_SELDOM),
    "answers with the highest trump": Plant(_highest_trump, Habit.WASTES_TRUMPS),
    "ducks whenever it can": Plant(_ducks, Habit.LETS_TRICKS_GO),
    "leads the lowest card": Plant(_leads_lowest, Habit.LEADS_TOO_LOW),
    "leads a trump whenever it can": Plant(_leads_trumps, Habit.LEADS_TRUMPS_TOO_OFTEN),
}
PLANTS = {
    "swedish": {
        "never folds": Plant(_never(Verb.FOLD), Habit.PLAYS_TOO_OFTEN),
        "never swaps": Plant(_never(Verb.SWAP), Habit.SWAPS_TOO_SELDOM),
        "bids with two trumps and an ace": Plant(_bids_with_two_trumps, Habit.BIDS_TOO_OFTEN),
        **_IN_BOTH,
    },
    "russian": {
        "never passes": Plant(_never(Verb.PASS), Habit.PLAYS_TOO_OFTEN),
        "never exchanges": Plant(_never(Verb.EXCHANGE), Habit.EXCHANGES_TOO_FEW),
        "never takes the turned card": Plant(_never(Verb.TAKE), Habit.LEAVES_THE_TURNED_CARD),
        "gives up trumps below the king": Plant(
            _gives_up_all(lambda view, card: card in _trumps(view) and card.rank < KING),
            Habit.GIVES_UP_TRUMPS,
        ),
        "gives up jacks": Plant(
            _gives_up_all(lambda _, card: card.rank == JACK), Habit.GIVES_UP_JACKS
        ),
        **_IN_BOTH,
    },
}
