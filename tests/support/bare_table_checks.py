"""What must hold after every step of a `BareTable`: the audit's checks, made in memory."""

from collections import Counter

from bot.domain.tables.events import TableDeal
from bot.domain.tables.formats import format_of
from bot.domain.tables.players import is_person
from bot.domain.tables.snapshot import TableSnapshot
from bot.domain.tables.soundness import is_sound
from bot.domain.tables.table import Stage
from bot.storage.tables import tables


def check_step(bare, transition):
    _check_table(bare)
    _check_markers(bare)
    if transition.transfers or transition.events:
        _check_payments(bare)


def _check_table(bare):
    table, deal = bare.state, bare.deal
    assert tables.load(tables.dump(table)) == table
    is_done = table.stage is Stage.CLOSED and not table.awaits_verdict
    assert (bare.next_wake is None) == is_done
    assert (table.turn is not None) == (table.stage is Stage.PLAYING)
    assert len(set(table.people)) == len(table.people) <= table.options.rules.seats[-1]
    members = dict.fromkeys(table.people)
    assert is_sound(TableSnapshot(table, deal, members), bare.balances[table.id])
    assert table.everyone_named <= {table.host, *table.seating.arrivals}
    if not table.is_over:
        assert table.host in bare.present
    if table.stage is Stage.PLAYING:
        assert table.lineup == tuple(seat.player for seat in table.seats)
        assert table.turn.player == table.lineup[deal.to_move]


def _check_markers(bare):
    table = bare.state
    pot = table.pot.markers
    if not table.options.markers:
        pot = 0
    elif table.stage is Stage.PLAYING and table.options.format == "cash":
        pot = bare.deal.pot
        for player, score in zip(table.lineup, bare.deal.scores, strict=True):
            assert not is_person(player) or bare.balances[player] == score
    assert bare.balances[table.id] == pot


def _check_payments(bare):
    """What the table has paid is what the audit would work out from its deals."""
    table, played = bare.state, list(bare.finished_deals)
    if table.stage is Stage.PLAYING:
        played.append(TableDeal(table.deal_number, table.lineup, bare.deal))
    due = Counter()
    if played and table.options.markers:
        for payment in format_of(table).expected_payments(table, played):
            payer, payee = table.account_of(payment.payer), table.account_of(payment.payee)
            if payment.amount and payer != payee:
                due[payer, payee, payment.amount, payment.reason] += 1
    paid = (each for each in bare.ledger if each.table_id == table.id)
    assert Counter((each.payer, each.payee, each.amount, each.reason) for each in paid) == due
