"""A table's whole logic as one step: no I/O, and no clock or randomness but the draft's."""

from bot.refused import Refused
from bot.tables import clock, dealing, lobby, seating, turns
from bot.tables.commands import (
    ComeBack,
    Command,
    ConfirmFirst,
    End,
    Leave,
    MakeMove,
    NextDeal,
    Pinged,
    Posted,
    Resume,
    SetBlocked,
    SitDown,
    Start,
    Tap,
    Touch,
    Wake,
    WindUp,
)
from bot.tables.draft import Draft
from bot.tables.evenings import evening_of
from bot.tables.table import Ending, Exit, Mover, Stage, Table
from engine.core.deal import AnyDeal
from engine.core.moves import Verb, Violation


def step(draft: Draft, command: Command) -> None:
    """Apply a command, and all that follows from it at once. Raises `Refused`."""
    people_before = draft.table.people
    if isinstance(command, Posted):
        draft.update(message_id=command.message_id, posted_at=draft.now)
    elif isinstance(command, Pinged):
        draft.update(ping=command.ping)
    elif draft.table.stage is Stage.CLOSED:
        if isinstance(command, Tap):
            raise Refused("table-closed")
    else:
        if isinstance(command, Tap):
            _tap(draft, command)
        else:
            _happen(draft, command)
        _follow_through(draft)
        seating.pass_on_hosting(draft, people_before)


def needs_purses(table: Table, command: Command) -> bool:
    """Whether the step may look at balances, which then have to be read for it."""
    if table.options.practice:
        return False
    if isinstance(command, Wake):
        return table.stage is Stage.RESTING
    return isinstance(command, SitDown | Start | NextDeal)


def check_position(
    table: Table, deal: AnyDeal | None, player: int, deal_number: int, moves_made: int | None
) -> tuple[AnyDeal, int]:
    """The deal and seat that a hand's button was drawn for, unless it is stale."""
    if table.stage is not Stage.PLAYING or deal is None or deal_number != table.deal_number:
        raise Refused("stale-deal")
    if player not in table.lineup:
        raise Refused("hand-next-deal")
    seat = table.lineup.index(player)
    if moves_made not in (None, deal.moves_made[seat]):
        raise Refused("stale-move")
    return deal, seat


def check_move(table: Table, deal: AnyDeal | None, player: int, command: MakeMove) -> None:
    """Refuse a move that is stale, out of turn or against the rules."""
    deal, seat = check_position(table, deal, player, command.deal_number, command.moves_made)
    if seat != deal.to_move:
        too_early = command.move.verb is Verb.PARTY
        raise Refused(f"refusal-{Violation.CALL_NOT_DUE}" if too_early else "not-your-turn")
    if refusal := deal.violation(command.move):
        raise Refused(f"refusal-{refusal}")


def _happen(draft: Draft, command: Wake | Resume | SetBlocked | WindUp) -> None:
    blocked_since = draft.table.blocked_since
    match command:
        case Wake():
            turns.wake(draft, command)
        case Resume(since):
            turns.give_back_time(draft, since)
        case SetBlocked(True) if blocked_since is None:
            draft.update(blocked_since=draft.now)
        case SetBlocked(False) if blocked_since is not None:
            draft.update(blocked_since=None)
            turns.give_back_time(draft, blocked_since)
        case WindUp(ending):
            dealing.wind_up(draft, ending)


def _tap(draft: Draft, command: Tap) -> None:
    table, actor = draft.table, draft.actor
    if actor is None or not (actor in table.people or isinstance(command, SitDown)):
        raise Refused("not-seated")
    match command:
        case MakeMove():
            check_move(table, draft.deal, actor, command)
            _come_back(draft, actor)
            dealing.make_move(draft, command.move)
        case SitDown():
            seating.sit_down(draft, actor)
            if not clock.is_timed(table):
                turns.restart_clock(draft)
        case ComeBack():
            _come_back(draft, actor)
        case Leave(confirmed):
            _leave(draft, actor, confirmed)
        case NextDeal(after):
            _next_deal(draft, after)
        case End():
            _end(draft)
        case _ if not isinstance(command, Touch):
            lobby.arrange(draft, command)
    host_touched_at = draft.now if actor == table.host else table.host_touched_at
    draft.update(touched_at=draft.now, host_touched_at=host_touched_at)


def _come_back(draft: Draft, person: int) -> None:
    seat = draft.table.seat_of(person)
    if seat and (seat.away or seat.timeouts):
        draft.update_seat(person, away=False, timeouts=0)


def _leave(draft: Draft, person: int, confirmed: bool) -> None:
    table, evening = draft.table, evening_of(draft.table)
    between_deals = table.stage is Stage.RESTING and evening.scores_are_markers
    if table.stage is Stage.LOBBY or between_deals or person in table.waiting:
        seating.unseat(draft, person, Exit.LEFT)
    elif table.is_away(person):
        raise Refused("already-left")
    elif not confirmed and evening.markers_riding(table, draft.dealt, person):
        raise ConfirmFirst
    else:
        draft.update_seat(person, away=True)


def _next_deal(draft: Draft, after: int | None) -> None:
    if after not in (None, draft.table.deal_number):
        raise Refused("stale-deal")
    if draft.table.stage is not Stage.RESTING:
        raise Refused("already-dealt")
    assert draft.actor is not None
    _come_back(draft, draft.actor)
    dealing.next_deal(draft)


def _end(draft: Draft) -> None:
    table = draft.table
    if draft.actor != table.host:
        raise Refused("host-only")
    if not evening_of(table).scores_are_markers:
        raise Refused("unknown-button")
    if table.ending:
        raise Refused("last-deal")
    if table.stage is Stage.PLAYING:
        draft.update(ending=Ending.HOST)
    else:
        dealing.close(draft, Ending.HOST)


def _follow_through(draft: Draft) -> None:
    """Go on until the table waits for a person, a thinker or a timer."""
    while draft.table.stage is not Stage.CLOSED:
        if ending := dealing.lack_of_players(draft.table):
            dealing.wind_up(draft, ending)
        if draft.table.stage is not Stage.PLAYING:
            return
        turns.open_turn(draft)
        if draft.pause or (draft.table.turn and draft.table.turn.mover is not Mover.AUTOMATIC):
            return
        turns.move_automatically(draft)
