"""Each kept table against its deals, its ledger entries, its pot and its held seats."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from operator import itemgetter

from pydantic import TypeAdapter

from bot.domain.tables.events import TableDeal
from bot.domain.tables.formats import Payment, format_of
from bot.domain.tables.table import Stage, Table
from bot.storage.tables import tables
from bot.storage.transaction import UNREADABLE
from engine.record import from_json

_LINEUP = TypeAdapter(tuple[int, ...])


class _Unreadable(Exception):
    """A fault after which no more can be checked at a table. The message quotes no card."""


def faults(database: sqlite3.Connection) -> Iterator[str]:
    # The ledger has no index by table, so SQLite sorts it once, on disk if need be.
    entries = database.execute(
        "SELECT table_id, payer, payee, amount, reason, deal_number FROM ledger"
        " WHERE +table_id IN (SELECT id FROM tables)"
        " UNION ALL SELECT id, NULL, NULL, NULL, NULL, NULL FROM tables ORDER BY 1"
    )
    for table_id, rows in groupby(entries, itemgetter(0)):
        paid = Counter(Payment(*row[1:]) for row in rows if row[1] is not None)
        try:
            for fault in _table_faults(database, table_id, paid):
                yield f"table {table_id}{fault}"
        except _Unreadable as fault:
            yield f"table {table_id}{fault}"
        except UNREADABLE:
            yield f"table {table_id}: its rows do not fit together"


def _table_faults(
    database: sqlite3.Connection, table_id: int, paid: Counter[Payment]
) -> Iterator[str]:
    state, record, pot, *filed = database.execute(
        "SELECT state, record, balance, tables.id, tables.guild_id, channel_id, house,"
        " closed_at NOT NULL, retired AND closed_at IS NULL FROM tables"
        " LEFT JOIN accounts USING (id) LEFT JOIN servers ON servers.guild_id = accounts.guild_id"
        " WHERE tables.id = ?",
        (table_id,),
    ).fetchone()
    if database.execute("SELECT 1 FROM damaged_tables WHERE table_id = ?", (table_id,)).fetchone():
        yield from [f": is set aside, but its pot holds {pot} markers"] if pot else []
        return
    try:
        table = tables.load(state)
        format_of(table)
    except UNREADABLE:
        raise _Unreadable(": its state cannot be read") from None
    closed = table.stage is Stage.CLOSED
    if filed != [table.id, table.guild_id, table.channel_id, table.house, closed, False]:
        yield ": its row and its state disagree"
    yield from _seat_faults(database, table_id, table)
    played = _played(database, table_id, table, record)
    yield from _player_faults(database, table_id)
    yield from _sheet_faults(table, played)
    yield from _share_faults(table, played)
    due = _expected_payments(table, played)
    yield from _payment_faults(due - paid, "is missing from the ledger")
    yield from _payment_faults(paid - due, "is in the ledger, but was not due")
    signed = (p.amount * ((p.payee == table.id) - (p.payer == table.id)) for p in due.elements())
    if pot != (expected := sum(signed)):
        yield f": its pot holds {pot} markers, not {expected}"
    if table.stage is Stage.RESTING:
        carried = format_of(table).markers_held(table, None)
        if carried != expected:
            yield f": would carry {carried} markers into the next deal, not {expected}"


def _expected_payments(table: Table, played: Sequence[TableDeal]) -> Counter[Payment]:
    """What is due between accounts. `played` ends with the deal in hand, if there is one."""
    if not played or not format_of(table).is_for_markers:
        return Counter()
    payments = (
        Payment(table.account_of(each.payer), table.account_of(each.payee), *each[2:])
        for each in format_of(table).expected_payments(table, played)
    )
    return Counter(each for each in payments if each.amount and each.payer != each.payee)


def _seat_faults(database: sqlite3.Connection, table_id: int, table: Table) -> Iterator[str]:
    rows = database.execute("SELECT account FROM seats WHERE table_id = ?", (table_id,))
    held = sorted(account for (account,) in rows)
    if held != (seated := sorted(tables.held_seats(table))):
        yield f": seats are held for accounts {held}, not {seated}"


def _player_faults(database: sqlite3.Connection, table_id: int) -> Iterator[str]:
    """Name each deal that is not listed for exactly those members who played it."""
    for number, listed, played in database.execute(
        "SELECT number, (SELECT json_group_array(account) FROM deal_players WHERE deal = deals.id),"
        " (SELECT json_group_array(account) FROM members"
        " WHERE account IN (SELECT value FROM json_each(lineup))) FROM deals WHERE table_id = ?",
        (table_id,),
    ):
        if set(json.loads(listed)) != set(json.loads(played)):
            yield f" deal {number}: is not listed for the members who played it"


def _played(
    database: sqlite3.Connection, table_id: int, table: Table, record: str | None
) -> list[TableDeal]:
    """Every deal so far. Between deals the table's own record only repeats the last."""
    rows = database.execute(
        "SELECT number, lineup, record FROM deals WHERE table_id = ? ORDER BY number", (table_id,)
    ).fetchall()
    in_hand = table.stage is Stage.PLAYING
    finished = table.deal_number - in_hand
    if len(rows) != finished or any(row[0] != n for n, row in enumerate(rows, start=1)):
        raise _Unreadable(f": has finished {finished} deals, but keeps {[row[0] for row in rows]}")
    played = [_replayed(*row, finished=True) for row in rows]
    if in_hand:
        lineup = _LINEUP.dump_json(table.lineup).decode()
        played.append(_replayed(table.deal_number, lineup, record or "", finished=False))
    elif record != (rows[-1][2] if rows else None):
        raise _Unreadable(": the deal that it shows is not its last")
    return played


def _replayed(number: int, lineup: str, record: str, *, finished: bool) -> TableDeal:
    try:
        players, deal = _LINEUP.validate_json(lineup), from_json(record)
    except UNREADABLE:
        raise _Unreadable(f" deal {number}: its record does not replay") from None
    if deal.finished != finished or len(players) != len(deal.hands):
        raise _Unreadable(f" deal {number}: its record does not fit the table")
    return TableDeal(number, players, deal)


def _sheet_faults(table: Table, played: Sequence[TableDeal]) -> Iterator[str]:
    sheet = dict(enumerate(table.sheet, start=1))
    for each in played:
        scores = zip(each.lineup, each.deal.setup.scores, each.deal.scores, strict=True)
        changes = {player: after - before for player, before, after in scores}
        if sheet.get(each.number) != (changes if each.deal.finished else None):
            yield f" deal {each.number}: the score sheet disagrees with its record"
    same_players = not format_of(table).open_seats
    for earlier, later in pairwise(played):
        left, taken_up = earlier.deal, later.deal.setup
        carried = 0 if table.shared_after(earlier.number) else left.pot
        if carried != taken_up.pot or (same_players and left.scores != taken_up.scores):
            yield f" deal {later.number}: does not begin where deal {earlier.number} ended"


def _share_faults(table: Table, played: Sequence[TableDeal]) -> Iterator[str]:
    """Name each pot that was to be split equally among a deal's players, and was not."""
    for each in played:
        for shared in table.shared_after(each.number):
            shares = [shared.shares.get(player, 0) for player in each.lineup]
            others_were_paid = sum(shares) != sum(shared.shares.values())
            if shared.is_equal and (others_were_paid or max(shares) - min(shares) > 1):
                yield f" deal {each.number}: its pot was not shared equally"


def _payment_faults(payments: Counter[Payment], fault: str) -> Iterator[str]:
    for payer, payee, amount, reason, number in payments.elements():
        deal = "" if number is None else f" deal {number}"
        yield f"{deal}: {amount} from account {payer} to account {payee} ({reason}) {fault}"
