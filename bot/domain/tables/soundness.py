"""Whether a stored table makes sense. Damage can leave it readable, and still wrong."""

from bot.domain.tables.formats import FORMATS, format_of
from bot.domain.tables.options import CLOCKS, MAX_DEALS, MAX_STAKE, Options
from bot.domain.tables.seating import present
from bot.domain.tables.snapshot import TableSnapshot
from bot.domain.tables.table import Stage, Table
from engine.core.deal import AnyDeal


def is_sound(snapshot: TableSnapshot, pot_balance: int | None) -> bool:
    """Whether a table agrees with itself, its members, its deal and the account of its pot."""
    table, deal = snapshot.table, snapshot.deal
    finished_deals = table.deal_number - 1 if table.stage is Stage.PLAYING else table.deal_number
    return (
        _options_are_valid(table.options)
        and _seats_are_valid(snapshot)
        and (table.stage is not Stage.CLOSED or table.ending is not None)
        and len(table.sheet) == finished_deals
        and (_fits(table, deal) if deal else not table.deal_number and not table.turn)
        and pot_balance == format_of(table).markers_held(table, deal)
    )


def _options_are_valid(options: Options) -> bool:
    return (
        options.format in FORMATS
        and not (options.markers and options.hints)
        and options.clock in CLOCKS
        and 0 < options.deals <= MAX_DEALS
        and 0 <= options.stake <= MAX_STAKE
    )


def _seats_are_valid(snapshot: TableSnapshot) -> bool:
    table = snapshot.table
    has_host = format_of(table).has_host
    # At a night's table a member can be erased while a stand-in keeps their seat.
    must_be_known = table.people if has_host else present(table)
    return (
        len(set(table.players)) == len(table.players)
        and (table.stage is Stage.CLOSED or set(must_be_known) <= set(snapshot.members))
        and 0 <= table.seating.next_dealer <= len(table.seats)
    )


def _fits(table: Table, deal: AnyDeal) -> bool:
    if len(table.lineup) != len(deal.hands) or deal.setup.rules != table.options.rules:
        return False
    if table.stage is not Stage.PLAYING:
        return deal.finished and table.stage is not Stage.LOBBY and table.turn is None
    if deal.finished or table.lineup != tuple(seat.player for seat in table.seats):
        return False
    due = (table.deal_number, len(deal.moves)), table.lineup[deal.on_turn]
    return table.turn is not None and (table.turn.key, table.turn.player) == due
