"""Whether a stored table makes sense. Damage can leave it readable, and still wrong."""

from bot.domain.formats import FORMATS, format_of
from bot.domain.seating import present
from bot.domain.snapshot import TableSnapshot
from bot.domain.table import CLOCKS, MAX_DEALS, MAX_STAKE, Stage, Table
from engine.core.deal import AnyDeal


def is_sound(snapshot: TableSnapshot, pot_balance: int | None) -> bool:
    table, deal, options = snapshot.table, snapshot.deal, snapshot.table.options
    players = table.players
    must_be_known = present(table) if table.night else table.people  # One may have been erased.
    return (
        options.format in FORMATS
        and options.clock in CLOCKS
        and 0 < options.deals <= MAX_DEALS
        and 0 <= options.stake <= MAX_STAKE
        and len(set(players)) == len(players)
        and (table.stage is Stage.CLOSED or set(must_be_known) <= set(snapshot.members))
        and (table.stage is not Stage.CLOSED or table.ending is not None)
        and 0 <= table.next_dealer <= len(table.seats)
        and len(table.sheet) == table.deal_number - (table.stage is Stage.PLAYING)
        and (_fits(table, deal) if deal else not table.deal_number and not table.turn)
        and pot_balance == (0 if options.practice else format_of(table).markers_held(table, deal))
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
