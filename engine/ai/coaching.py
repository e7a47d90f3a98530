"""Hints, and the verdict on a second try. Both grade a move exactly as a review does.

A grade can take many searches, so each function makes one and may return `Unsettled`. Given
those searches back, it goes on.
"""

from engine.ai import expert
from engine.ai.advice import (
    Advice,
    FirstTry,
    Ground,
    Ruling,
    Searches,
    Unsettled,
    Value,
    Values,
    Why,
)
from engine.ai.report import Grade, grade_of
from engine.ai.review import Decision
from engine.core.moves import Move, Verb
from engine.core.views import SeatView
from engine.games.registry import game_of


def advise_further(view: SeatView, searches: Searches) -> Advice | Unsettled:
    """The best move, and why it beats the best choice that a review would fault."""
    if len(view.legal) == 1:
        return Advice(view.legal[0], Why(Ground.ONLY_MOVE))
    if not searches:
        return Unsettled((expert.evaluate(view),))
    best, *others = _best_of_each_button(searches[0])
    scoring = game_of(view.public.rules).scoring
    also_fine: list[Move] = []
    for other in others:
        if other.move.verb is Verb.RAMS and other is not others[0]:
            continue  # That a rams would fail is no reason to prefer one modest choice to another.
        decision = Decision(0, view, other.move, searches=searches)
        if decision.needs_a_search:
            return Unsettled(decision.searched_again().searches)
        if decision.grade:
            why = expert.explain(view, best, other)
            return Advice(best.move, why, decision.settled, decision.grade, tuple(also_fine))
        # A choice that may be costly, though the search is unsure of it, goes unmentioned.
        if grade_of(scoring, decision.settled.cost) in (None, Grade.SLIP):
            also_fine.append(other.move)
    # Where all moves are made with one button, the next best differs only in its cards.
    rival = others[0] if others else searches[0][1]
    return Advice(best.move, expert.explain(view, best, rival), rival, None, tuple(also_fine))


def advise(view: SeatView) -> Advice:
    """A hint, worked out in one go."""
    found = advise_further(view, ())
    while isinstance(found, Unsettled):
        found = advise_further(view, found.searches)
    return found


def rule_further(
    view: SeatView, first: FirstTry, second: Move, searches: Searches
) -> Ruling | Unsettled:
    """The verdict on `second`, for somebody who has been here before."""
    decision = Decision(0, view, second, searches=searches, networks_only=first.networks_only)
    if decision.needs_a_search:
        return Unsettled(decision.searched_again().searches)
    if decision.grade:
        return Ruling(decision.grade, decision.best, decision.settled, decision.why())
    new = decision.made
    old = next(value for value in decision.values if value.move == first.move)
    return Ruling(None, new, old, expert.explain(view, new, old, only_differences=True))


def _best_of_each_button(values: Values) -> list[Value]:
    """The best move that each button can make, the best first. Each card to play has a button."""
    best: dict[Move | Verb, Value] = {}
    for value in values:
        move = value.move
        best.setdefault(move if move.verb is Verb.PLAY else move.verb, value)
    return list(best.values())
