"""Everyone who takes a seat in the arena. Only the all-seeing player may look past its view."""

from collections.abc import Callable
from random import Random

from bot.runtime.cpu_budget import CpuBudget
from engine.ai import easy, expert, plain
from engine.ai.expert import model_for
from engine.core.deal import AnyDeal
from engine.core.moves import Move, Verb
from engine.core.views import SeatView, seat_view
from engine.search.bit_view import BitView
from engine.search.sampler import World

Player = Callable[[AnyDeal, Random], Move]


def view_of_mover(deal: AnyDeal) -> SeatView:
    return seat_view(deal, deal.on_turn)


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
        heuristics = (move for move in (Move(verb), Move(Verb.JOIN)) if move in view.legal)
        return next(heuristics, None) or plain.choose(view)

    return player


def all_seeing(deal: AnyDeal, random: Random) -> Move:
    """The expert's search with the true cards, stock and all, in place of its samples."""
    view = view_of_mover(deal)
    if len(view.legal) == 1 or deal.call_due:
        return plain.choose(view)
    bits = BitView(view)
    game, world = model_for(bits.view), true_world(deal, bits)
    choices = map(bits.choice, (plain.choose(view), *view.legal))
    return bits.move(max(choices, key=lambda choice: game.value(game.outcome(world, choice))))


def true_world(deal: AnyDeal, bits: BitView) -> World:
    layout = bits.layout
    return World(list(map(layout.mask, deal.hands)), [layout.bit_of[card] for card in deal.stock])
