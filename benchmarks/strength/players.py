"""Everyone who takes a seat in the arena. Only the all-seeing player may look past its view."""

from collections.abc import Callable
from random import Random

from bot.thinker.budget import CpuBudget
from engine.deal import AnyDeal
from engine.moves import Move, Verb
from engine.players import easy, expert, plain
from engine.players.search.games import game_for
from engine.players.search.sampler import World
from engine.players.sight import Sight
from engine.views import SeatView, seat_view

Player = Callable[[AnyDeal, Random], Move]


def view_of_mover(deal: AnyDeal) -> SeatView:
    return seat_view(deal, deal.mover)


def easy_player(deal: AnyDeal, random: Random) -> Move:
    return easy.choose(view_of_mover(deal), random)


def plain_player(deal: AnyDeal, random: Random) -> Move:
    return plain.choose(view_of_mover(deal))


def expert_by_count(samples: int) -> Player:
    return lambda deal, random: expert.advise(view_of_mover(deal), random, samples.__gt__).move


def expert_by_time(milliseconds: float) -> Player:
    return lambda deal, random: (
        expert.advise(view_of_mover(deal), random, CpuBudget(milliseconds)).move
    )


def always(verb: Verb) -> Player:
    """Says `verb` whenever it may and else joins, then plays its cards as plain does."""

    def player(deal: AnyDeal, random: Random) -> Move:
        view = view_of_mover(deal)
        habits = (move for move in (Move(verb), Move(Verb.JOIN)) if move in view.legal)
        return next(habits, None) or plain.choose(view)

    return player


def all_seeing(deal: AnyDeal, random: Random) -> Move:
    """The expert's search with the true cards, stock and all, in place of its samples."""
    view = view_of_mover(deal)
    if len(view.legal) == 1 or deal.call_due:
        return plain.choose(view)
    sight = Sight(view)
    game, world = game_for(sight), true_world(deal, sight)
    choices = map(sight.choice, (plain.choose(view), *view.legal))
    return sight.move(max(choices, key=lambda choice: game.value(game.ending(world, choice))))


def true_world(deal: AnyDeal, sight: Sight) -> World:
    layout = sight.layout
    return World(list(map(layout.mask, deal.hands)), [layout.bits[card] for card in deal.stock])
