"""Loans at a cash game, for players whose markers exist only at the table.

Such a player is never short: they borrow their way back to the opening score. Their result is still
what they won and lost, so a loan adds nothing to it.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bot.domain.tables.players import is_person
from bot.domain.tables.table import Table
from bot.domain.tables.transition import Transition


def due(table: Table, last_scores: Sequence[int]) -> dict[int, int]:
    """What each player is to borrow for the next deal, given the scores that the last one left."""
    least, opening = table.game.least_score, table.game.opening_score(table.options.rules)
    ran_out = {p for p, score in zip(table.lineup, last_scores, strict=True) if score < least}
    return {
        seat.player: opening - seat.score
        for seat in table.seats
        if seat.player in ran_out
        and seat.score < least
        and not (table.options.markers and is_person(seat.player))
    }


def note(transition: Transition) -> None:
    """Add the loans for the coming deal to the table's record of them."""
    table = transition.table
    if transition.deal and (new := due(table, transition.deal.scores)):
        transition.set_part(replace(table.pot, loans=dict(Counter(table.pot.loans) + Counter(new))))
