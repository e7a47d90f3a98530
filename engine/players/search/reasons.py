"""Which of the search's measurements best explains its move."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from engine.cards import HAND_SIZE
from engine.moves import Verb
from engine.players.advice import Ground
from engine.players.habits.hands import Choice
from engine.players.search.game import Ending, Game

_WORTH_FLEEING = 0.4  # A lower chance of no trick is not the reason for a swap.
_LIKELY = 0.5
_AS_GOOD_AS_SURE = 0.95


def reason(
    game: Game, choice: Choice, witness: Choice | None, endings: Mapping[Choice, list[Ending]]
) -> tuple[Ground, float]:
    """`witness` is how the hand would have been played, had it not been given up."""
    verb, cards = choice
    bidder = game.seat if verb is Verb.RAMS else game.public.bidder
    if bidder is not None:
        made = fmean(ending.tricks[bidder] == HAND_SIZE for ending in endings[choice])
        return (Ground.ALL_FIVE, made) if bidder == game.seat else (Ground.STOPS_RAMS, 1 - made)
    if witness and (unplayed := _tricks(game, endings[witness])):
        no_trick = unplayed.count(0) / len(unplayed)
        whole_swap = verb is Verb.SWAP and cards == game.sight.hand
        if verb in (Verb.FOLD, Verb.PASS) or (whole_swap and no_trick >= _WORTH_FLEEING):
            return Ground.NO_TRICK, no_trick
    tricks = _tricks(game, endings[choice]) or [0]
    some_trick = 1 - tricks.count(0) / len(tricks)
    if _LIKELY <= some_trick < _AS_GOOD_AS_SURE or (verb is Verb.PLAY and 0 < some_trick < _LIKELY):
        return Ground.SOME_TRICK, some_trick
    return Ground.TRICKS, fmean(tricks)


def _tricks(game: Game, endings: Sequence[Ending]) -> list[int]:
    """The seat's tricks in those deals that came to ordinary play."""
    return [end.tricks[game.seat] for end in endings if end.tricks and end.bidder is None]
