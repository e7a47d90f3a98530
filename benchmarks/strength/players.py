"""The players of the benchmarks. Each is handed the whole deal, but may use only its own view."""

from collections.abc import Callable
from random import Random

from engine.ai import easy, expert, plain
from engine.ai.budget import NO_SEARCH
from engine.core.deal import AnyDeal
from engine.core.events import Drew
from engine.core.moves import Move, Verb
from engine.core.views import SeatView, seat_view
from engine.search.masks import layout_for
from engine.search.sampler import World

Player = Callable[[AnyDeal, Random], Move]


def view_of_mover(deal: AnyDeal) -> SeatView:
    return seat_view(deal, deal.on_turn)


def easy_player(deal: AnyDeal, random: Random) -> Move:
    return easy.choose(view_of_mover(deal), random)


def plain_player(deal: AnyDeal, random: Random) -> Move:
    return plain.choose(view_of_mover(deal))


def expert_player(deal: AnyDeal, random: Random) -> Move:
    return expert.choose(view_of_mover(deal))


def hurried_expert(deal: AnyDeal, random: Random) -> Move:
    """The expert with no time to search, which goes by its networks alone."""
    return expert.choose(view_of_mover(deal), NO_SEARCH)


def always(verb: Verb) -> Player:
    """A player that says `verb` if it may and otherwise joins, then plays as `plain` does."""

    def player(deal: AnyDeal, random: Random) -> Move:
        view = view_of_mover(deal)
        heuristics = (move for move in (Move(verb), Move(Verb.JOIN)) if move in view.legal)
        return next(heuristics, None) or plain.choose(view)

    return player


def true_world(deal: AnyDeal) -> World:
    """The real cards of a deal, in the form of a sampled world."""
    layout, discards = layout_for(deal.trump), [0] * len(deal.hands)
    for event in deal.events:
        if isinstance(event, Drew):
            discards[event.seat] |= layout.mask(event.given)
    stock = [layout.bit_of[card] for card in deal.stock]
    return World(list(map(layout.mask, deal.hands)), stock, discards)
