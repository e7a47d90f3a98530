"""The strongest player: it deals the cards that it cannot see many ways, and tries each move."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from engine.moves import Move, Verb
from engine.players import plain
from engine.players.advice import Advice, Ground
from engine.players.habits.hands import Choice
from engine.players.search.games import game_for, worth_trying
from engine.players.search.race import Race
from engine.players.search.reasons import reason
from engine.players.search.worlds import worlds
from engine.players.sight import Sight
from engine.views import SeatView

SAMPLES = 300  # About 100 ms of CPU for the hardest choices, and far less for most.


def advise(view: SeatView, random: Random, keep_thinking: Callable[[int], bool]) -> Advice:
    """`keep_thinking` is asked after each sample, with the number taken so far."""
    if Move(Verb.PARTY) in view.legal:
        return Advice(Move(Verb.PARTY), Ground.WINS)
    if len(view.legal) == 1:
        return Advice(view.legal[0], Ground.ONLY_MOVE)
    sight = Sight(view)
    game = game_for(sight)
    choices = worth_trying(game)
    if winning := next(filter(game.wins_at_once, choices), None):
        return Advice(sight.move(winning), Ground.WINS)
    witness = _way_to_play(sight)
    race = Race(game, choices, witness)
    best = race.run(worlds(game, random), keep_thinking)
    return Advice(sight.move(best), *reason(game, best, witness, race.endings))


def _way_to_play(sight: Sight) -> Choice | None:
    """How the hand would be played by one who did not give it up, if it can be given up."""
    view = sight.view
    if Move(Verb.FOLD) in view.legal:
        return Verb.JOIN, 0
    if Move(Verb.PASS) in view.legal:
        staying = tuple(move for move in view.legal if move.verb is not Verb.PASS)
        return sight.choice(plain.choose(replace(view, legal=staying)))
    return None
