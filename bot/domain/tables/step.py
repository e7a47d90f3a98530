"""`step`: applies one action to a table. It does no I/O, and changes only its `Transition`."""

from dataclasses import replace

from bot.domain.tables import (
    actions,
    clock,
    dealing,
    gathering,
    hosting,
    judging,
    leaving,
    lobby,
    night_tables,
    pauses,
    seating,
    turns,
)
from bot.domain.tables.formats import format_of
from bot.domain.tables.table import Ending, Exit, Mover, Pause, Stage, Table
from bot.domain.tables.transition import Transition
from bot.errors import Refused
from engine.core.deal import AnyDeal
from engine.core.moves import Verb, Violation

# What concerns the whole table and no seat, so that a manager needs no seat for it.
_MANAGING = (
    actions.HostAction,
    actions.OptionChange,
    actions.Start,
    actions.End,
    actions.Unpause,
    actions.CallStandIn,
    actions.Touch,
)


def step(transition: Transition, action: actions.Action) -> None:
    """Apply an action, and all that follows from it at once. Raises `Refused`."""
    if isinstance(action, actions.AddVerdict):  # It is no part of play, so it starts no clock.
        judging.add_verdict(transition, action)
        return
    transition.table = pauses.end(transition.table, Pause.STALLED, transition.now)
    if not transition.table.is_over:
        _play(transition, action)
    elif isinstance(action, actions.MemberAction):
        raise Refused("table-closed")
    elif isinstance(action, actions.Wake):
        turns.wake_when_over(transition, action)
    if transition.table.winding_up and transition.table.stage is Stage.PLAYING:
        turns.open_turn(transition)


def needs_purses(table: Table, action: actions.Action) -> bool:
    """Whether the step may look at balances, which then have to be read for it."""
    if isinstance(action, actions.OptionChange):
        return True
    if not format_of(table).is_for_markers:
        return False
    if table.is_gathering:
        return True
    if isinstance(action, actions.Wake):
        return table.stage is Stage.RESTING and not table.winding_up
    return isinstance(action, actions.SitDown | actions.Start | actions.NextDeal)


def check_position(
    table: Table, deal: AnyDeal | None, player: int, deal_number: int, moves_made: int | None
) -> tuple[AnyDeal, int]:
    """The deal and the player's seat. Refuses a button that was drawn for an earlier position."""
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


def _play(transition: Transition, action: actions.Action) -> None:
    people_before = transition.table.people
    if isinstance(action, actions.MemberAction):
        _member_acts(transition, action)
    else:
        _bot_acts(transition, action)
    gathering.deal_if_all_are_here(transition)
    _follow_through(transition)
    seating.pass_on_hosting(transition, people_before)


def _bot_acts(transition: Transition, action: actions.Action) -> None:
    match action:
        case actions.Wake():
            turns.wake(transition, action)
        case actions.SetCanPost(allowed):
            change = pauses.end if allowed else pauses.begin
            transition.table = change(transition.table, Pause.CANNOT_POST, transition.now)
        case actions.WindUp(ending):
            dealing.wind_up(transition, ending)
        case actions.LeftServer(player) if player in transition.table.people:
            seating.step_out(transition, player)
        case actions.FollowNight():
            night_tables.follow(transition, action)
        case actions.RemoveFromNight(player) if player in transition.table.people:
            night_tables.remove(transition, player)


def _member_acts(transition: Transition, action: actions.MemberAction) -> None:
    table, actor = transition.table, transition.actor
    if not (transition.by_manager and isinstance(action, _MANAGING)):
        _require_seat(table, actor, action)
    has_host = format_of(table).has_host
    if not has_host:
        night_tables.check_allowed(action)
    if table.is_paused and isinstance(action, actions.MakeMove | actions.NextDeal):
        raise Refused("game-paused" if has_host else "night-paused")
    is_at_table = actor in table.people or isinstance(action, actions.SitDown)
    if actor and is_at_table and not isinstance(action, actions.Leave):
        gathering.note_tap(transition, actor)
    if isinstance(action, _MANAGING):
        _arrange(transition, action)
    elif actor:
        _apply(transition, actor, action)
    timing, now = transition.table.timing, transition.now
    host_touched_at = now if actor == table.host else table.timing.host_touched_at
    transition.set_part(replace(timing, touched_at=now, host_touched_at=host_touched_at))


def _require_seat(table: Table, actor: int | None, action: actions.MemberAction) -> None:
    is_leaving, is_sitting = isinstance(action, actions.Leave), isinstance(action, actions.SitDown)
    declines = is_leaving and actor in table.departed(Exit.TERMS_CHANGED)
    if actor is None or not (actor in table.people or is_sitting or declines):
        raise Refused("not-seated")
    # Until a stand-in has finished their deal, a removed member cannot play for markers elsewhere.
    frees_seat = isinstance(action, actions.Unpause) and format_of(table).holds_seats(table)
    if actor in table.barred and not (is_sitting or is_leaving or frees_seat):
        raise Refused("farewell-removed")


def _apply(transition: Transition, actor: int, action: actions.MemberAction) -> None:
    match action:
        case actions.MakeMove():
            _move(transition, actor, action)
        case actions.SitDown(terms_number):
            _sit_down(transition, actor, terms_number)
        case actions.ComeBack():
            _come_back(transition, actor)
        case actions.Leave():
            leaving.leave(transition, actor, action)
        case actions.NextDeal(after):
            _next_deal(transition, after)


def _arrange(transition: Transition, action: actions.MemberAction) -> None:
    """Apply an action that concerns the whole table, and not the member's own seat."""
    match action:
        case actions.End():
            leaving.end(transition, action)
        case actions.CallStandIn(player):
            turns.call_stand_in(transition, player)
        case actions.Unpause():
            transition.table = pauses.end(transition.table, Pause.HOST, transition.now)
        case actions.HostAction():
            hosting.manage(transition, action)
        case actions.OptionChange():
            lobby.change_options(transition, action)
        case actions.Start():
            lobby.start(transition, action)


def _move(transition: Transition, person: int, action: actions.MakeMove) -> None:
    check_move(transition.table, transition.deal, person, action)
    _come_back(transition, person)
    conduct = transition.table.conduct
    if not conduct.moved_in_person:
        transition.set_part(replace(conduct, moved_in_person=True))
    dealing.make_move(transition, action.move, in_person=True)


def _sit_down(transition: Transition, person: int, terms_number: int | None) -> None:
    table = transition.table
    seating.sit_down(transition, person, terms_number)
    if table.turn and not clock.keeps_others_waiting(table):
        # A second person starts the clock, so the player on turn gets their full time from now.
        turn = replace(table.turn, started_at=transition.now, hurried=False)
        transition.table = replace(transition.table, turn=turn)


def _come_back(transition: Transition, person: int) -> None:
    judging.note_present(transition, person)
    seat = transition.table.seat_of(person)
    if seat and (seat.away or seat.timeouts):
        transition.set_seat(replace(seat, away=False, left=False, timeouts=0))


def _next_deal(transition: Transition, after: int | None) -> None:
    if after not in (None, transition.table.deal_number):
        raise Refused("stale-deal")
    if transition.table.stage is not Stage.RESTING:
        raise Refused("already-dealt")
    assert transition.actor is not None
    _come_back(transition, transition.actor)
    dealing.next_deal(transition)


def _follow_through(transition: Transition) -> None:
    """Make automatic moves until the table waits for a person, the expert or a timer."""
    while not transition.table.is_over:
        if not seating.present(transition.table):
            dealing.wind_up(transition, Ending.ABANDONED)
        if transition.table.stage is Stage.RESTING:
            seating.fill_up(transition)
        if transition.table.stage is not Stage.PLAYING or transition.table.winding_up:
            return
        turns.open_turn(transition)
        turn = transition.table.turn
        waits = transition.move_delay or transition.table.is_paused
        if waits or (turn and turn.mover is not Mover.AUTOMATIC):
            return
        turns.move_automatically(transition)
