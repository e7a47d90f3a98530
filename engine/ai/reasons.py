"""Finds the reason why one move is better than another, for hints and reviews.

Both moves are played out in the same deals. Each deal's difference in worth is credited to the
first cause in a list that could explain it, and the cause with the largest total is the reason.
"""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from statistics import fmean, mode
from typing import NamedTuple

from engine.ai.advice import Ground, Value, Why
from engine.core.deal import Phase
from engine.core.moves import SITTING_OUT, Verb
from engine.core.views import SeatView
from engine.search.model import Playout

_AS_GOOD_AS_SURE = 0.95
_LIKELY = 0.6
_VISIBLE = 0.02  # Figures that differ by less would explain nothing.


class _Cause(NamedTuple):
    """A possible reason: something to measure in a playout. `sign` is -1 if less is better."""

    ground: Ground
    measure: Callable[[Playout], float]
    sign: int = 1
    reason: str = ""


def _fined(end: Playout) -> bool:
    """Whether the seat played a deal with no bid to the end, and took no trick."""
    return end.played_out and not end.tricks and end.bid is None


def _tricks(ends: list[Playout]) -> float:
    return fmean(end.tricks for end in ends)


def reason(
    better: Value,
    worse: Value,
    ends: list[Playout],
    others: list[Playout],
    view: SeatView,
    only_differences: bool,
) -> Why:
    """Choose the reason. `ends` are the playouts of `better`, and `others` those of `worse`.

    With `only_differences`, cards that score by being kept are no reason if both moves keep them.
    """
    verb, other_verb = better.move.verb, worse.move.verb
    if sure := _certainty(view, verb, ends, others):
        shared = sure.ground is Ground.SURE_WRITE_OFF and sure.other_figure > _LIKELY
        if not (shared and only_differences):
            return sure
    better_to_stay_out = verb in SITTING_OUT and worse.cost > 0
    if worse.is_as_good and not better_to_stay_out:
        return Why(Ground.EVEN, _tricks(ends))
    for cause in _by_gain(_causes(view, verb, other_verb, ends), ends, others):
        if cause is None:
            if abs(_tricks(ends) - _tricks(others)) < _VISIBLE:
                return Why(Ground.OTHERS)
            continue
        why = _measured(cause, ends, others)
        if cause.sign * (why.figure - why.other_figure) < _VISIBLE:
            continue
        if cause.ground is Ground.TRICKS and other_verb in SITTING_OUT:
            break  # Any hand takes more tricks than a fold, so say what playing earns instead.
        return why
    if other_verb in SITTING_OUT and any(end.played_out for end in ends):
        return Why(Ground.EARNS, _tricks(ends), fmean(map(_fined, ends)))
    return Why(Ground.JUDGEMENT)


def _by_gain(
    causes: list[_Cause], ends: list[Playout], others: list[Playout]
) -> list[_Cause | None]:
    """The causes that favour `ends`, by their total gain. `None` stands for no known cause."""
    gains: defaultdict[_Cause | None, float] = defaultdict(float)
    for end, other in zip(ends, others, strict=True):
        if gain := end.worth - other.worth:
            # A cause fits if it changed in the same direction as the worth.
            fitting = (c for c in causes if gain * c.sign * (c.measure(end) - c.measure(other)) > 0)
            gains[next(fitting, None)] += gain
    return sorted((cause for cause in gains if gains[cause] > 0), key=lambda cause: -gains[cause])


def _certainty(
    view: SeatView, verb: Verb, ends: list[Playout], others: list[Playout]
) -> Why | None:
    """A reason that comes before any comparison: a win, a rams, or a nearly sure write-off."""
    if all(end.won for end in ends):
        at_once = not any(end.new_tricks or end.played_out for end in ends)
        return Why(Ground.WINS if at_once else Ground.NEARLY_WINS)
    if verb is Verb.RAMS or view.public.bidder == view.seat:
        chance = fmean(end.made for end in ends)
        return Why(Ground.ALL_FIVE if chance else Ground.LOST_RAMS, chance)
    for cause in _write_offs(ends):
        why = _measured(cause, ends, others)
        # Cards that are kept fail to score only if another seat ends the deal first.
        by_choice = not view.bound or not any(end.played_out for end in ends)
        kept = view.public.phase is not Phase.PLAYING and by_choice and why.figure > _LIKELY
        if kept or (why.figure >= _AS_GOOD_AS_SURE and why.other_figure < _LIKELY):
            return why._replace(ground=Ground.SURE_WRITE_OFF)
    return None


def _causes(view: SeatView, verb: Verb, other_verb: Verb, ends: list[Playout]) -> list[_Cause]:
    """The causes to consider, in the order in which a deal's difference is offered to them."""
    if other_verb is Verb.RAMS:
        return [_Cause(Ground.RISKY_RAMS, lambda end: end.bid is True and not end.made, -1)]
    if view.public.bidder is not None:
        return [_Cause(Ground.STOPS_RAMS, lambda end: not end.made)]
    return [
        _Cause(Ground.MAY_WIN, lambda end: end.won is True),
        _Cause(Ground.MAY_BID, lambda end: verb is Verb.SWAP and end.bid is True and end.made),
        _Cause(Ground.LEFT_ALONE, lambda end: end.alone is True),
        _Cause(Ground.CONTESTS, lambda end: end.alone is False, -1),
        _Cause(Ground.DODGES_RAMS, lambda end: end.bid is False and end.change < 0, -1),
        _Cause(Ground.HOLDS_OFF, lambda end: end.won is False, -1),
        *_write_offs(ends),
        _Cause(Ground.STAYS_OUT if verb in SITTING_OUT else Ground.NO_TRICK, _fined, -1),
        _Cause(Ground.TRICKS, lambda end: end.tricks),
    ]


def _write_offs(ends: list[Playout]) -> list[_Cause]:
    """A cause for each claim or bonus that wrote points off, the largest total first."""
    points: Counter[str] = Counter()
    for end in ends:
        if end.write_offs:
            points.update(end.write_offs)
    return [
        _Cause(Ground.WRITE_OFF, partial(_wrote_off, name), reason=name)
        for name, _ in points.most_common()
    ]


def _wrote_off(name: str, end: Playout) -> bool:
    return name in end.write_offs


def _measured(cause: _Cause, ends: list[Playout], others: list[Playout]) -> Why:
    """A cause as a `Why`, with its average after each of the two moves."""
    figure, other_figure = (fmean(map(cause.measure, each)) for each in (ends, others))
    points = [end.write_offs[cause.reason] for end in ends if cause.reason in end.write_offs]
    return Why(cause.ground, figure, other_figure, cause.reason, mode(points or [0]))
