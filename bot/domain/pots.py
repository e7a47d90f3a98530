"""Sharing out a cash game's pot, so that no moment to come or go is better than another.

A pot belongs to those who played for it. Before the players change, and when the table closes,
whoever has still to deal in the round pays their ante, and the pot is split equally.
Whoever brings that about is last in line for odd markers, or the timing would be worth one.
"""

from dataclasses import replace

from bot.domain.markers import Cause, share_out
from bot.domain.table import ShareOut, Stage, Table
from bot.domain.transition import Transition
from engine.core.deal import AnyDeal


def still_to_deal(table: Table) -> list[int]:
    """The players who have not yet dealt in the round that has begun."""
    seats = table.seats
    if table.rounds_from is None or not seats:
        return []
    count = (table.rounds_from - table.deal_number) % len(seats)
    return [seats[(table.next_dealer + later) % len(seats)].player for later in range(count)]


def equal_shares(
    pot: int, lineup: tuple[int, ...], deal: AnyDeal, asked_by: int | None
) -> dict[int, int]:
    """Odd markers go in order from the dealer's left."""
    line = sorted((lineup[seat] for seat in deal.order), key=lambda player: player == asked_by)
    shares = share_out(pot, dict.fromkeys(line, 1))
    return {player: share for player, share in shares.items() if share}


def closing_round(table: Table, deal: AnyDeal, asked_by: int | None) -> ShareOut:
    """What it would come to if a resting table's round were closed now."""
    due = still_to_deal(table)
    antes = {s.player: min(table.game.ante, s.score) for s in table.seats if s.player in due}
    return _share_out(
        table, deal, {player: ante for player, ante in antes.items() if ante}, asked_by
    )


def close_round(transition: Transition, asked_by: int | None) -> None:
    if transition.table.stage is Stage.RESTING:
        _carry_out(transition, closing_round(transition.table, transition.dealt, asked_by))
        transition.update(rounds_from=transition.table.deal_number)


def share_pot(transition: Transition) -> None:
    """Split what the last deal left, in the middle of a round."""
    _carry_out(transition, _share_out(transition.table, transition.dealt, antes={}, asked_by=None))


def _share_out(
    table: Table, deal: AnyDeal, antes: dict[int, int], asked_by: int | None
) -> ShareOut:
    shares = equal_shares(table.pot + sum(antes.values()), table.lineup, deal, asked_by)
    return ShareOut(table.deal_number, antes, shares, asked_by)


def _carry_out(transition: Transition, shared: ShareOut) -> None:
    if not shared.shares:
        return
    for player, ante in shared.antes.items():
        transition.pay(player, None, ante, Cause.ROUND_ANTE)
    for player, share in shared.shares.items():
        transition.pay(None, player, share, Cause.POT_SHARE)
    table = transition.table
    seats = tuple(replace(s, score=s.score + shared.net(s.player)) for s in table.seats)
    transition.update(pot=0, seats=seats, share_outs=(*table.share_outs, shared))
