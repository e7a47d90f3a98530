"""Sharing out a cash game's pot, so that no moment to come or go is better than another.

A pot belongs to those who played for it. Before the players change, and when the table closes,
whoever has still to deal in the round pays their ante, and the pot is split equally.
Whoever brings that about is last in line for odd markers, or the timing would be worth one.
"""

from dataclasses import replace

from bot.domain.markers import Cause, share_out
from bot.domain.tables.table import ShareOut, ShareReason, Stage, Table
from bot.domain.tables.transition import Transition
from engine.core.deal import AnyDeal


def still_to_deal(table: Table) -> list[int]:
    """The players who have not yet dealt in the round that has begun."""
    seats = table.seats
    rounds_from, next_dealer = table.pot.rounds_from, table.seating.next_dealer
    if rounds_from is None or not seats:
        return []
    count = (rounds_from - table.deal_number) % len(seats)
    return [seats[(next_dealer + later) % len(seats)].player for later in range(count)]


def _equal_shares(
    pot: int, lineup: tuple[int, ...], deal: AnyDeal, asked_by: int | None
) -> dict[int, int]:
    """Split a pot equally. Odd markers go round from the dealer's left, to `asked_by` last."""
    line = sorted((lineup[seat] for seat in deal.order), key=lambda player: player == asked_by)
    shares = share_out(pot, dict.fromkeys(line, 1))
    return {player: share for player, share in shares.items() if share}


def closing_round(
    table: Table, deal: AnyDeal, reason: ShareReason, asked_by: int | None = None
) -> ShareOut:
    """What closing the round would pay. During a deal the shares are not known, and are empty."""
    due = still_to_deal(table)
    if table.stage is Stage.PLAYING:
        return ShareOut(table.deal_number, dict.fromkeys(due, table.game.ante), {}, reason=reason)
    owed = {s.player: min(table.game.ante, s.score) for s in table.seats if s.player in due}
    antes = {player: ante for player, ante in owed.items() if ante}
    return _share_out(table, deal, antes, reason, asked_by)


def close_round(transition: Transition, reason: ShareReason, asked_by: int | None) -> None:
    if transition.table.stage is Stage.RESTING:
        _carry_out(transition, closing_round(transition.table, transition.dealt, reason, asked_by))
        table = transition.table
        transition.set_part(replace(table.pot, rounds_from=table.deal_number))


def share_pot(transition: Transition) -> None:
    """Split what the last deal left, in the middle of a round."""
    shared = _share_out(transition.table, transition.dealt, {}, ShareReason.FRESH_POT, None)
    _carry_out(transition, shared)


def _share_out(
    table: Table, deal: AnyDeal, antes: dict[int, int], reason: ShareReason, asked_by: int | None
) -> ShareOut:
    shares = _equal_shares(table.pot.markers + sum(antes.values()), table.lineup, deal, asked_by)
    return ShareOut(table.deal_number, antes, shares, reason=reason)


def _carry_out(transition: Transition, shared: ShareOut) -> None:
    if not shared.shares:
        return
    for player, ante in shared.antes.items():
        transition.pay(player, None, ante, Cause.ROUND_ANTE)
    for player, share in shared.shares.items():
        transition.pay(None, player, share, Cause.POT_SHARE)
    table = transition.table
    transition.set_scores({s.player: s.score + shared.net(s.player) for s in table.seats})
    transition.set_part(replace(table.pot, markers=0, share_outs=(*table.share_outs, shared)))
