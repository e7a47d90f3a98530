"""Which of the search's measurements best explains its move."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from engine.ai.advice import Ground
from engine.core.cards import HAND_SIZE
from engine.core.moves import Verb
from engine.search.hand_strength import Choice
from engine.search.model import Outcome, SearchModel

_WORTH_FLEEING = 0.4  # A lower chance of no trick is not the reason for a swap.
_LIKELY = 0.5
_AS_GOOD_AS_SURE = 0.95


def reason(
    model: SearchModel,
    choice: Choice,
    staying_in: Choice | None,
    outcomes: Mapping[Choice, list[Outcome]],
) -> tuple[Ground, float]:
    """`staying_in` is how the hand would have been played, had it not been given up."""
    verb, cards = choice
    bidder = model.seat if verb is Verb.RAMS else model.public.bidder
    if bidder is not None:
        made = fmean(outcome.tricks[bidder] == HAND_SIZE for outcome in outcomes[choice])
        return (Ground.ALL_FIVE, made) if bidder == model.seat else (Ground.STOPS_RAMS, 1 - made)
    if staying_in and (unplayed := _tricks(model, outcomes[staying_in])):
        no_trick = unplayed.count(0) / len(unplayed)
        whole_swap = verb is Verb.SWAP and cards == model.bits.hand
        if verb in (Verb.FOLD, Verb.PASS) or (whole_swap and no_trick >= _WORTH_FLEEING):
            return Ground.NO_TRICK, no_trick
    tricks = _tricks(model, outcomes[choice]) or [0]
    some_trick = 1 - tricks.count(0) / len(tricks)
    if _LIKELY <= some_trick < _AS_GOOD_AS_SURE or (verb is Verb.PLAY and 0 < some_trick < _LIKELY):
        return Ground.SOME_TRICK, some_trick
    return Ground.TRICKS, fmean(tricks)


def _tricks(model: SearchModel, outcomes: Sequence[Outcome]) -> list[int]:
    """The seat's tricks in those deals that came to ordinary play."""
    return [end.tricks[model.seat] for end in outcomes if end.tricks and end.bidder is None]
