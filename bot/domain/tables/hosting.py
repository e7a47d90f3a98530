"""What the host or a manager may do at any time. None of it undoes a deal or shortens a match."""

from dataclasses import replace

from bot.domain.tables import actions, forecast, pauses, seating
from bot.domain.tables.formats import format_of
from bot.domain.tables.options import MAX_DEALS
from bot.domain.tables.players import is_person
from bot.domain.tables.questions import Question, ask
from bot.domain.tables.table import Exit, Pause, ShareReason, Stage, Table
from bot.domain.tables.transition import Transition
from bot.errors import Refused

MOST_PAUSES = 5  # Without a limit, a host who is losing could hold the table up for ever.


def require_host(table: Table, has_host_powers: bool) -> None:
    if table.is_over:
        raise Refused("table-closed")
    if not format_of(table).has_host:
        raise Refused("night-table")
    if not has_host_powers:
        raise Refused("host-only")


def manage(transition: Transition, action: actions.HostAction) -> None:
    table = transition.table
    require_host(table, transition.has_host_powers)
    if reason := why_not(table, action, transition.actor):
        raise Refused(reason)
    match action:
        case actions.AddComputer():
            seating.add_computer(transition)
        case actions.RemovePlayer(player):
            ask(_question_before_removing(transition, player), action)
            _remove(transition, player)
        case actions.HandOver(player):
            seating.make_host(transition, player)
        case actions.AddDeals():
            deals = table.options.deals + deals_to_add(table)
            transition.table = replace(table, options=replace(table.options, deals=deals))
        case actions.PauseGame():
            transition.table = pauses.begin(table, Pause.HOST, transition.now)
            transition.set_part(replace(table.hosting, pauses_taken=table.hosting.pauses_taken + 1))
        case actions.SetLocked(locked):
            transition.set_part(replace(table.hosting, locked=locked))


def deals_to_add(table: Table) -> int:
    """How many deals `AddDeals` adds: one for each player, so that all ante once more."""
    a_round = max(len(table.players), table.options.rules.seats[0])
    return min(a_round, MAX_DEALS - table.options.deals)


def why_not(table: Table, action: actions.HostAction, actor: int | None = None) -> str | None:
    """The key of the message that refuses an action, or None. Screens use it for their buttons."""
    match action:
        case actions.AddComputer():
            return _why_not_add_computer(table)
        case actions.AddDeals(beyond) if beyond not in (None, table.options.deals):
            return "deals-added"
        case actions.AddDeals():
            return _why_not_add_deals(table)
        case actions.RemovePlayer(player):
            return "player-gone" if player == actor else _why_not_remove(table, player)
        case actions.HandOver(player):
            can_host = player != table.host and player in seating.present(table)
            return None if can_host else "player-gone"
        case actions.SetLocked():
            return _why_fixed(table)
        case actions.PauseGame() if table.stage is Stage.LOBBY or table.is_paused:
            return "nothing-to-pause"
        case actions.PauseGame() if table.hosting.pauses_taken >= MOST_PAUSES:
            return "too-many-pauses"
    return None


def _why_not_add_deals(table: Table) -> str | None:
    if table.stage is Stage.LOBBY:
        return "unknown-button"
    keeps_absentees = table.options.markers and not table.options.has_clock
    if keeps_absentees and seating.present(table) != list(table.people):
        return "somebody-is-away"  # Their markers are at stake only for the deals that they chose.
    return _why_fixed(table) or (None if deals_to_add(table) else "most-deals")


def _why_not_add_computer(table: Table) -> str | None:
    if reason := _why_fixed(table):
        return reason
    if len(table.players) >= table.options.rules.seats[-1]:
        return "table-full"
    return "last-deal" if table.deal_number >= table.options.deals else None


def _why_fixed(table: Table) -> str | None:
    """Why the players and the number of deals can no longer change, if they cannot."""
    if table.stage is not Stage.LOBBY and not format_of(table).open_seats:
        return "already-started"
    return "last-deal" if table.ending else None


def _why_not_remove(table: Table, player: int) -> str | None:
    leaving = player in table.barred or (not is_person(player) and table.is_away(player))
    if player not in table.players or leaving:
        return "player-gone"
    if is_person(player) or table.stage is Stage.LOBBY:
        return None
    needed = len(table.players) <= table.options.rules.seats[0]
    return _why_fixed(table) or ("computer-needed" if needed else None)


def _question_before_removing(transition: Transition, player: int) -> Question | None:
    table = transition.table
    shared = forecast.if_round_closes(table, transition.deal, ShareReason.PLAYERS, transition.actor)
    if shared and table.options.markers and table.seat_of(player):
        return Question("remove-question", shared, players=(player,))
    return None


def _remove(transition: Transition, player: int) -> None:
    if is_person(player):
        hosting = transition.table.hosting
        transition.set_part(replace(hosting, barred=(*hosting.barred, player)))
    if seating.can_go_at_once(transition.table, player):
        if transition.table.seat_of(player):  # Whoever asked for it is last for an odd marker.
            format_of(transition.table).before_players_change(transition, transition.actor)
        seating.unseat(transition, player, Exit.REMOVED)
    else:
        transition.set_seat(replace(transition.seat(player), away=True))
