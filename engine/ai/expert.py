"""The strongest player: it deals the cards that it cannot see many ways, and tries each move."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from engine.ai import plain
from engine.ai.advice import Advice, Ground
from engine.ai.reasons import reason
from engine.core.deal import Phase
from engine.core.moves import Move, Verb
from engine.core.views import SeatView
from engine.games.registry import game_of
from engine.search.bit_view import BitView
from engine.search.hand_strength import Choice
from engine.search.model import SearchModel
from engine.search.race import Race
from engine.search.worlds import worlds

SAMPLES = 300  # About 100 ms of CPU for the hardest choices, and far less for most.


def advise(view: SeatView, random: Random, keep_thinking: Callable[[int], bool]) -> Advice:
    """The best move found. `keep_thinking` is asked after each sample, with the number so far."""
    if Move(Verb.PARTY) in view.legal:
        return Advice(Move(Verb.PARTY), Ground.WINS)
    if len(view.legal) == 1:
        return Advice(view.legal[0], Ground.ONLY_MOVE)
    model = model_for(view)
    bits, choices = model.bits, _worth_trying(model)
    if winning := next(filter(model.wins_at_once, choices), None):
        return Advice(bits.move(winning), Ground.WINS)
    staying_in = _way_to_play(bits)
    race = Race(model, choices, staying_in)
    best = race.run(worlds(model, random), keep_thinking)
    return Advice(bits.move(best), *reason(model, best, staying_in, race.outcomes))


def model_for(view: SeatView) -> SearchModel:
    model = game_of(view.public.rules).search_model
    assert model is not None
    return model(BitView(view))


def _worth_trying(model: SearchModel) -> list[Choice]:
    """The legal moves that differ and are not plainly worse, with `plain`'s own first."""
    bits = model.bits
    default = bits.choice(plain.choose(bits.view))
    if model.public.phase is Phase.PLAYING:
        return model.distinct_cards(preferred=default[1])
    legal = (choice for choice in model.choices() if bits.move(choice) in bits.view.legal)
    return list(dict.fromkeys((default, *legal)))


def _way_to_play(bits: BitView) -> Choice | None:
    """How the hand would be played by one who did not give it up, if it can be given up."""
    view = bits.view
    if Move(Verb.FOLD) in view.legal:
        return Verb.JOIN, 0
    if Move(Verb.PASS) in view.legal:
        staying = tuple(move for move in view.legal if move.verb is not Verb.PASS)
        return bits.choice(plain.choose(replace(view, legal=staying)))
    return None
