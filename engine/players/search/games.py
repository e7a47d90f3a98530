"""The search's model of either game, and the moves that it puts to the test."""

from engine.deal import Phase
from engine.players import plain
from engine.players.habits.hands import Choice
from engine.players.search.game import Game
from engine.players.search.russian import RussianGame
from engine.players.search.swedish import SwedishGame
from engine.players.sight import Sight
from engine.russian.rules import RussianRules
from engine.swedish.rules import SwedishRules


def game_for(sight: Sight) -> Game:
    rules = sight.view.public.rules
    if isinstance(rules, SwedishRules):
        return SwedishGame(sight, rules)
    assert isinstance(rules, RussianRules)
    return RussianGame(sight, rules)


def worth_trying(game: Game) -> list[Choice]:
    """Legal, distinct and not plainly worse than another. The plain player's choice is first."""
    sight = game.sight
    habit = sight.choice(plain.choose(sight.view))
    if game.public.phase is Phase.PLAYING:
        return game.distinct_cards(preferred=habit[1])
    legal = (choice for choice in game.choices() if sight.move(choice) in sight.view.legal)
    return list(dict.fromkeys((habit, *legal)))
