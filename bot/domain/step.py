"""A table's logic as one step. It changes only its `Transition`, and draws on its randomness."""

from dataclasses import replace

from bot.domain import actions, clock, dealing, lobby, pauses, seating, turns
from bot.domain.formats import format_of
from bot.domain.table import Ending, Exit, Mover, Pause, Stage, Table
from bot.domain.transition import Transition
from bot.errors import Refused
from engine.core.deal import AnyDeal
from engine.core.moves import Verb, Violation


def step(transition: Transition, action: actions.Action) -> None:
    """Apply an action, and all that follows from it at once. Raises `Refused`."""
    people_before = transition.table.people
    transition.table = pauses.end(transition.table, Pause.STALLED, transition.now)
    table = transition.table
    if table.stage is Stage.CLOSED or table.winding_up:
        if isinstance(action, actions.MemberAction):
            raise Refused("table-closed")
        if table.winding_up:
            dealing.wind_up(transition, table.ending or Ending.ABANDONED)
        return
    if isinstance(action, actions.MemberAction):
        _member_acts(transition, action)
    else:
        _bot_acts(transition, action)
    _follow_through(transition)
    seating.pass_on_hosting(transition, people_before)


def needs_purses(table: Table, action: actions.Action) -> bool:
    """Whether the step may look at balances, which then have to be read for it."""
    if table.options.practice:
        return False
    if isinstance(action, actions.Wake):
        return table.stage is Stage.RESTING and not table.winding_up
    return isinstance(action, actions.SitDown | actions.Start | actions.NextDeal)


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


def check_move(table: Table, deal: AnyDeal | None, player: int, action: actions.MakeMove) -> None:
    """Refuse a move that is stale, out of turn or against the rules."""
    deal, seat = check_position(table, deal, player, action.deal_number, action.moves_made)
    if seat != deal.to_move:
        too_early = action.move.verb is Verb.PARTY
        raise Refused(f"refusal-{Violation.CALL_NOT_DUE}" if too_early else "not-your-turn")
    if violation := deal.violation(action.move):
        raise Refused(f"refusal-{violation}")


def _bot_acts(transition: Transition, action: actions.Action) -> None:
    match action:
        case actions.Wake():
            turns.wake(transition, action)
        case actions.SetCanPost(allowed):
            change = pauses.end if allowed else pauses.begin
            transition.table = change(transition.table, Pause.CANNOT_POST, transition.now)
        case actions.WindUp(ending):
            dealing.wind_up(transition, ending)


def _member_acts(transition: Transition, action: actions.MemberAction) -> None:
    table, actor = transition.table, transition.actor
    if actor is None or not (actor in table.people or isinstance(action, actions.SitDown)):
        raise Refused("not-seated")
    match action:
        case actions.MakeMove():
            check_move(table, transition.deal, actor, action)
            _come_back(transition, actor)
            dealing.make_move(transition, action.move)
        case actions.SitDown():
            seating.sit_down(transition, actor)
            if table.turn and not clock.is_timed(table):  # The time with no clock was free.
                turn = replace(table.turn, started_at=transition.now, hurried=False)
                transition.update(turn=turn)
        case actions.ComeBack():
            _come_back(transition, actor)
        case actions.Leave(confirmed):
            _leave(transition, actor, confirmed)
        case actions.NextDeal(after):
            _next_deal(transition, after)
        case actions.End():
            _end(transition)
        case _ if not isinstance(action, actions.Touch):
            lobby.arrange(transition, action)
    host_touched_at = transition.now if actor == table.host else table.host_touched_at
    transition.update(touched_at=transition.now, host_touched_at=host_touched_at)


def _come_back(transition: Transition, person: int) -> None:
    seat = transition.table.seat_of(person)
    if seat and (seat.away or seat.timeouts):
        transition.update_seat(person, away=False, timeouts=0)


def _leave(transition: Transition, person: int, confirmed: bool) -> None:
    table, match_format = transition.table, format_of(transition.table)
    between_deals = table.stage is Stage.RESTING and match_format.open_seats
    if table.stage is Stage.LOBBY or between_deals or person in table.waiting:
        seating.unseat(transition, person, Exit.LEFT)
    elif table.is_away(person):
        raise Refused("already-left")
    elif not confirmed and match_format.markers_riding(table, transition.dealt, person):
        raise actions.ConfirmFirst
    else:
        transition.update_seat(person, away=True)


def _next_deal(transition: Transition, after: int | None) -> None:
    if after not in (None, transition.table.deal_number):
        raise Refused("stale-deal")
    if transition.table.stage is not Stage.RESTING:
        raise Refused("already-dealt")
    assert transition.actor is not None
    _come_back(transition, transition.actor)
    dealing.next_deal(transition)


def _end(transition: Transition) -> None:
    table = transition.table
    if transition.actor != table.host:
        raise Refused("host-only")
    if not format_of(table).open_seats:
        raise Refused("unknown-button")
    if table.ending:
        raise Refused("last-deal")
    if table.stage is Stage.PLAYING:
        transition.update(ending=Ending.HOST)
    else:
        dealing.close(transition, Ending.HOST)


def _follow_through(transition: Transition) -> None:
    """Go on until the table waits for a person, the expert or a timer."""
    while transition.table.stage is not Stage.CLOSED and not transition.table.winding_up:
        if ending := dealing.lack_of_players(transition.table):
            dealing.wind_up(transition, ending)
        if transition.table.stage is not Stage.PLAYING:
            return
        turns.open_turn(transition)
        turn = transition.table.turn
        if transition.move_delay or (turn and turn.mover is not Mover.AUTOMATIC):
            return
        turns.move_automatically(transition)
