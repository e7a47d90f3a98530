"""The kinds of mistake, found by comparing the move that was made with the best one.

A *measure* gives a move a number, such as how many cards it exchanges, or None where it does not
apply. A mistake shows a habit if it lies to that habit's side of the best move on the habit's
measure. One mistake can show several: a fold in place of a swap is both timid and a missed swap.
"""

from collections.abc import Callable
from enum import StrEnum

from engine.core.cards import JACK, KING, Card
from engine.core.deal import Phase
from engine.core.moves import SITTING_OUT, Move, Verb
from engine.core.tricks import beats, winning_play
from engine.core.views import SeatView


class Habit(StrEnum):
    """A way of going wrong. Of two that can describe the same mistake, the narrower comes first."""

    MISSES_THE_CALL = "misses_the_call"
    BIDS_TOO_OFTEN = "bids_too_often"
    BIDS_TOO_SELDOM = "bids_too_seldom"
    SWAPS_TOO_SELDOM = "swaps_too_seldom"
    SWAPS_TOO_OFTEN = "swaps_too_often"
    PLAYS_TOO_OFTEN = "plays_too_often"
    PLAYS_TOO_SELDOM = "plays_too_seldom"
    GIVES_UP_JACKS = "gives_up_jacks"
    GIVES_UP_TRUMPS = "gives_up_trumps"
    GIVES_UP_HIGH_CARDS = "gives_up_high_cards"
    EXCHANGES_TOO_MANY = "exchanges_too_many"
    EXCHANGES_TOO_FEW = "exchanges_too_few"
    GIVES_UP_THE_WRONG_CARDS = "gives_up_the_wrong_cards"
    TAKES_THE_TURNED_CARD = "takes_the_turned_card"
    LEAVES_THE_TURNED_CARD = "leaves_the_turned_card"
    LEADS_TRUMPS_TOO_OFTEN = "leads_trumps_too_often"
    LEADS_TRUMPS_TOO_SELDOM = "leads_trumps_too_seldom"
    LEADS_TOO_HIGH = "leads_too_high"
    LEADS_TOO_LOW = "leads_too_low"
    WASTES_TRUMPS = "wastes_trumps"
    GRABS_TRICKS = "grabs_tricks"
    LETS_TRICKS_GO = "lets_tricks_go"
    SAVES_TRUMPS = "saves_trumps"
    BEATS_TOO_HIGH = "beats_too_high"
    BEATS_TOO_LOW = "beats_too_low"
    THROWS_HIGH_CARDS = "throws_high_cards"


Measure = Callable[[SeatView, Move], float | None]
_MORE, _LESS = 1, -1


def habits_shown(view: SeatView, made: Move, best: Move) -> tuple[Habit, ...]:
    """The habits that would lead somebody to make this move in place of the best."""
    shown = []
    for habit, (measure, side) in _MEASURES.items():
        own, right = measure(view, made), measure(view, best)
        if own is not None and right is not None and side * (own - right) > 0:
            shown.append(habit)
    return tuple(shown)


def strength(view: SeatView, card: Card) -> int:
    """A number that orders cards by rank, with every trump above the other suits."""
    return card.rank + 20 * (card.suit is view.public.trump)


def _says(verb: Verb) -> Measure:
    return lambda _, move: move.verb is verb


def _swaps(_: SeatView, move: Move) -> float | None:
    return None if move.verb is Verb.RAMS else move.verb is Verb.SWAP


def _stays_in(view: SeatView, move: Move) -> float | None:
    if view.public.phase is not Phase.CHOOSING:
        return None
    return move.verb not in SITTING_OUT


def _faith_in_the_hand(view: SeatView, move: Move) -> float | None:
    """As `_stays_in`, with a swap halfway between staying out and playing the hand."""
    return 0.5 if move.verb is Verb.SWAP else _stays_in(view, move)


def _gives_up(counts: Callable[[SeatView, Card], float]) -> Measure:
    """The total of `counts` over the cards that a move chooses to give up."""

    def measure(view: SeatView, move: Move) -> float | None:
        keeps_all = move.verb in (Verb.KEEP, Verb.LEAVE)
        if keeps_all or (move.cards and move.verb is not Verb.PLAY):
            return sum(counts(view, card) for card in move.cards)
        return None

    return measure


def _is_trump(view: SeatView, card: Card) -> bool:
    return card.suit is view.public.trump


def _exchanges(view: SeatView, move: Move) -> float | None:
    in_the_round = view.public.phase is Phase.CHOOSING
    return len(move.cards) if in_the_round and (move.cards or move.verb is Verb.KEEP) else None


def _mean_strength_given(view: SeatView, move: Move) -> float | None:
    if move.verb is Verb.PLAY or not move.cards:
        return None
    return sum(strength(view, card) for card in move.cards) / len(move.cards)


def _leads(counts: Callable[[SeatView, Card], float]) -> Measure:
    def measure(view: SeatView, move: Move) -> float | None:
        is_a_lead = move.verb is Verb.PLAY and not view.public.trick
        return counts(view, move.cards[0]) if is_a_lead else None

    return measure


def _beats(view: SeatView, move: Move) -> bool | None:
    trick, trump = view.public.trick, view.public.trump
    if move.verb is not Verb.PLAY or not trick:
        return None
    return beats(move.cards[0], winning_play(trick, trump).card, trump)


def _trump_spent(view: SeatView, move: Move) -> float | None:
    if _beats(view, move) is None:
        return None
    return move.cards[0].rank * _is_trump(view, move.cards[0])


def _strength_if(*, beating: bool) -> Measure:
    return lambda view, move: (
        strength(view, move.cards[0]) if _beats(view, move) is beating else None
    )


def _rank(_: SeatView, card: Card) -> int:
    return card.rank


_MEASURES: dict[Habit, tuple[Measure, int]] = {
    Habit.MISSES_THE_CALL: (_says(Verb.PARTY), _LESS),
    Habit.BIDS_TOO_OFTEN: (_says(Verb.RAMS), _MORE),
    Habit.BIDS_TOO_SELDOM: (_says(Verb.RAMS), _LESS),
    Habit.SWAPS_TOO_SELDOM: (_swaps, _LESS),
    Habit.SWAPS_TOO_OFTEN: (_swaps, _MORE),
    Habit.PLAYS_TOO_OFTEN: (_faith_in_the_hand, _MORE),
    Habit.PLAYS_TOO_SELDOM: (_stays_in, _LESS),
    Habit.GIVES_UP_JACKS: (_gives_up(lambda _, card: card.rank == JACK), _MORE),
    Habit.GIVES_UP_TRUMPS: (_gives_up(_is_trump), _MORE),
    Habit.GIVES_UP_HIGH_CARDS: (_gives_up(lambda _, card: card.rank >= KING), _MORE),
    Habit.EXCHANGES_TOO_MANY: (_exchanges, _MORE),
    Habit.EXCHANGES_TOO_FEW: (_exchanges, _LESS),
    Habit.GIVES_UP_THE_WRONG_CARDS: (_mean_strength_given, _MORE),
    Habit.TAKES_THE_TURNED_CARD: (_says(Verb.TAKE), _MORE),
    Habit.LEAVES_THE_TURNED_CARD: (_says(Verb.TAKE), _LESS),
    Habit.LEADS_TRUMPS_TOO_OFTEN: (_leads(_is_trump), _MORE),
    Habit.LEADS_TRUMPS_TOO_SELDOM: (_leads(_is_trump), _LESS),
    Habit.LEADS_TOO_HIGH: (_leads(_rank), _MORE),
    Habit.LEADS_TOO_LOW: (_leads(_rank), _LESS),
    Habit.WASTES_TRUMPS: (_trump_spent, _MORE),
    Habit.GRABS_TRICKS: (_beats, _MORE),
    Habit.LETS_TRICKS_GO: (_beats, _LESS),
    Habit.SAVES_TRUMPS: (_trump_spent, _LESS),
    Habit.BEATS_TOO_HIGH: (_strength_if(beating=True), _MORE),
    Habit.BEATS_TOO_LOW: (_strength_if(beating=True), _LESS),
    Habit.THROWS_HIGH_CARDS: (_strength_if(beating=False), _MORE),
}
