"""Cuts a stored deal into the steps of a replay, and hides what the reader never saw."""

from typing import NamedTuple

from bot.domain.reports import DealListing
from bot.domain.tables.table import Table
from engine.ai.advice import Level
from engine.core.cards import Cards
from engine.core.deal import AnyDeal, Phase
from engine.core.events import Event
from engine.core.views import PublicView, public_view, seat_view, visible_to
from engine.games.registry import start


class Frame(NamedTuple):
    """One step: the position after it, and only those events and cards that the reader saw."""

    listing: DealListing
    step: int
    steps: int
    view: PublicView
    events: list[Event]
    hand: Cards | None
    level: Level  # Of the computers.


def frame_of(
    listing: DealListing, deal: AnyDeal, step: int, reader: int | None, table: Table | None = None
) -> Frame:
    """The nearest step that exists. `reader` is one of the deal's players, or a spectator."""
    seat = None if reader is None else listing.lineup.index(reader)
    positions = _positions(deal)
    step = min(max(step, 0), len(positions) - 1)
    position, told = positions[step], len(positions[step - 1].events) if step else 0
    return Frame(
        listing=listing,
        step=step,
        steps=len(positions),
        view=public_view(position),
        events=[event for event in position.events[told:] if visible_to(seat, event)],
        hand=None if seat is None else seat_view(position, seat).hand,
        level=level_at(table),
    )


def level_at(table: Table | None) -> Level:
    """The level of the computers in a past deal. A daily's has no table, and has experts."""
    return table.options.level if table else Level.EXPERT


def _positions(finished: AnyDeal) -> list[AnyDeal]:
    """As dealt, when the opening round is over, after each trick, and at the end."""
    deal = start(finished.setup)
    positions = [deal]
    for move in finished.moves:
        deal = deal.apply(move)
        if deal.finished or (deal.phase in (Phase.PLAYING, Phase.LAST_CALL) and not deal.trick):
            positions.append(deal)
    return positions
