"""Hints, and the verdict on a second try. Both use a review's searches, and so agree with it."""

from engine.ai import expert
from engine.ai.advice import Advice, FirstTry, Ground, Ruling, RulingSoFar, Value, Values, Why
from engine.ai.report import Grade, grade_of
from engine.ai.review import Decision
from engine.core.moves import Move, Verb
from engine.core.views import SeatView
from engine.games.registry import game_of


def advise(view: SeatView) -> Advice:
    """A hint: the best move, and why it beats the best choice that a review might fault.

    It gives that choice no grade, which could take eight searches where the rest takes one.
    """
    if len(view.legal) == 1:
        return Advice(view.legal[0], Why(Ground.ONLY_MOVE))
    values = expert.evaluate(view)
    best, *others = _best_of_each_button(values)
    scoring = game_of(view.public.rules).scoring
    also_fine: list[Move] = []
    for other in others:
        if other.move.verb is Verb.RAMS and other is not others[0]:
            continue  # That a rams would fail is no reason to prefer one modest choice to another.
        if Decision(0, view, other.move, searches=(values,)).may_be_a_fault:
            why = expert.explain(view, best, other)
            return Advice(best.move, why, other, rival_is_worse=True, also_fine=tuple(also_fine))
        # A choice that may be costly, though the search is unsure of it, goes unmentioned.
        if grade_of(scoring, other.cost) in (None, Grade.SLIP):
            also_fine.append(other.move)
    # Where all moves are made with one button, the next best differs only in its cards.
    rival = others[0] if others else values[1]
    return Advice(best.move, expert.explain(view, best, rival), rival, also_fine=tuple(also_fine))


def rule_further(view: SeatView, first: FirstTry, second: Move, so_far: RulingSoFar) -> RulingSoFar:
    """Do the next short piece of the verdict on `second`, for somebody who has been here before."""
    decision = Decision(
        0, view, second, searches=so_far.searches, networks_only=first.networks_only
    )
    if decision.needs_a_search:
        return RulingSoFar(decision.searched_again().searches)
    if decision.grade:
        ruling = Ruling(decision.grade, decision.best, decision.settled, decision.why())
    else:
        new = decision.made
        old = next(value for value in decision.values if value.move == first.move)
        ruling = Ruling(None, new, old, expert.explain(view, new, old, only_differences=True))
    return RulingSoFar(ruling=ruling)


def _best_of_each_button(values: Values) -> list[Value]:
    """The best move that each button can make, the best first. Each card to play has a button."""
    best: dict[Move | Verb, Value] = {}
    for value in values:
        move = value.move
        best.setdefault(move if move.verb is Verb.PLAY else move.verb, value)
    return list(best.values())
