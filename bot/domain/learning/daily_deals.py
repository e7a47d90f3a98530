"""Chooses a daily's deals, so that decisions matter in each.

Every deal is played as the first of a game, with the opening scores and an empty pot. So everybody
meets the same five positions, and no game is won or lost before its last deal.
"""

from collections.abc import Callable
from random import Random
from statistics import fmean

from bot.domain.learning.private_games import usual_players
from engine.ai.advice import Values
from engine.ai.report import THRESHOLDS
from engine.core.deal import AnyDeal
from engine.core.moves import SITTING_OUT
from engine.core.views import SeatView, seat_view
from engine.games.registry import GAMES, game_of, rules_for, shuffle_and_deal
from engine.games.spec import Scoring

DEALS = 5
SEAT = 0  # The member's.

_CHANCE_OF_A_BAD_HAND = 2 / 3  # In a day. Without such hands, it would be right never to fold.
_FEWEST_DECISIONS = 3
_MOST_SHUFFLES = 500

Evaluate = Callable[[SeatView], Values]


def chosen(game: str, seed: str, number: int, evaluate: Evaluate) -> AnyDeal:
    """A daily's deal before its first move: the first shuffle in which decisions matter."""
    rules = rules_for(game, {})
    seats = usual_players(rules)
    scores = [GAMES[game].opening_score(rules)] * seats
    is_fit = _is_for_staying_out if number == _bad_hand(game, seed, seats) else _is_for_playing
    random = Random(f"{seed} {number}")
    for _ in range(_MOST_SHUFFLES):
        deal = shuffle_and_deal(rules, random, dealer=_dealer(number, seats), scores=scores)
        if is_fit(deal, evaluate):
            break
    return deal


def _dealer(number: int, seats: int) -> int:
    """The member speaks last in one deal only, since a Russian dealer cannot choose to pass."""
    return (SEAT + number) % seats


def _bad_hand(game: str, seed: str, seats: int) -> int | None:
    """The number of the deal, if any, that the member had better sit out."""
    unfit_dealers = {SEAT}
    if GAMES[game].scoring is Scoring.MARKERS:
        # With an empty pot, the first to speak never does better to fold than to swap.
        unfit_dealers.add((SEAT - 1) % seats)
    random = Random(f"{seed} bad hand")
    numbers = [each for each in range(1, DEALS + 1) if _dealer(each, seats) not in unfit_dealers]
    return random.choice(numbers) if random.random() < _CHANCE_OF_A_BAD_HAND else None


def _is_for_staying_out(deal: AnyDeal, evaluate: Evaluate) -> bool:
    """Whether every way of playing the hand is a mistake."""
    _, mistake, _ = THRESHOLDS[game_of(deal.rules).scoring]
    _, values = _next_decision(deal, evaluate)
    return bool(values) and values[0].move.verb in SITTING_OUT and values[1].cost >= mistake


def _is_for_playing(deal: AnyDeal, evaluate: Evaluate) -> bool:
    """Whether sitting out is a bad mistake, and the best play leads to more decisions."""
    slip, mistake, _ = THRESHOLDS[game_of(deal.rules).scoring]
    deal, first = _next_decision(deal, evaluate)
    if not first or first[-1].cost < mistake:
        return False
    if any(value.move.verb in SITTING_OUT and value.cost < 2 * mistake for value in first):
        return False
    lost_at_random, values = [], first  # At each later decision.
    while values:
        deal, values = _next_decision(deal.apply(values[0].move), evaluate)
        if values and values[-1].cost >= slip:
            lost_at_random.append(fmean(value.cost for value in values))
        if 1 + len(lost_at_random) >= _FEWEST_DECISIONS and sum(lost_at_random) >= mistake:
            return True
    return False


def _next_decision(deal: AnyDeal, evaluate: Evaluate) -> tuple[AnyDeal, Values]:
    """Play on to the member's next choice, and value it. There are no values if the deal ends."""
    while not deal.finished:
        view = seat_view(deal, deal.on_turn)
        if len(view.legal) == 1:
            deal = deal.apply(view.legal[0])
        elif view.seat == SEAT:
            return deal, evaluate(view)
        else:
            deal = deal.apply(evaluate(view)[0].move)
    return deal, ()
