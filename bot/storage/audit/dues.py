"""What a table should have paid, worked out again from its deals alone."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.markers import Cause, share_out
from bot.tables.draft import FinishedDeal
from bot.tables.evenings import evening_of
from bot.tables.table import Stage, Table, is_person
from engine.core.events import Paid


class Payment(NamedTuple):
    payer: int
    payee: int
    amount: int
    reason: str
    deal_number: int | None


_Due = tuple[int | None, int | None, int, str, int | None]  # Between players; `None` is the pot.


def payments_due(table: Table, played: Sequence[FinishedDeal]) -> Counter[Payment]:
    """`played` ends with the deal in hand, if there is one."""
    if table.options.practice or not played:
        return Counter()

    def account(player: int | None) -> int:
        return table.id if player is None else player if is_person(player) else table.house

    dues = _by_the_deal if evening_of(table).scores_are_markers else _for_a_stake
    payments = (Payment(account(d[0]), account(d[1]), *d[2:]) for d in dues(table, played))
    return Counter(each for each in payments if each.amount and each.payer != each.payee)


def pot_due(table: Table, played: Sequence[FinishedDeal]) -> int:
    if table.options.practice or table.stage is Stage.CLOSED or not played:
        return 0
    if evening_of(table).scores_are_markers:
        return played[-1].deal.pot
    return table.options.stake * len(played[0].lineup)


def _by_the_deal(table: Table, played: Sequence[FinishedDeal]) -> Iterator[_Due]:
    for each in played:
        for event in each.deal.events:
            if isinstance(event, Paid):
                seats = event.payer, event.payee
                payer, payee = (None if seat is None else each.lineup[seat] for seat in seats)
                yield payer, payee, event.amount, event.reason, each.number
    if table.stage is Stage.CLOSED:
        deals_played = Counter(player for each in played for player in each.lineup)
        for player, share in share_out(played[-1].deal.pot, deals_played).items():
            yield None, player, share, Cause.POT_SHARE, None


def _for_a_stake(table: Table, played: Sequence[FinishedDeal]) -> Iterator[_Due]:
    stake, last = table.options.stake, played[-1].deal
    for player in played[0].lineup:
        yield player, None, stake, Cause.STAKE, None
    if table.stage is Stage.CLOSED:
        lowest = min(last.order, key=lambda seat: last.scores[seat])
        winner = played[-1].lineup[lowest if last.winner is None else last.winner]
        yield None, winner, stake * len(played[0].lineup), Cause.PRIZE, None
