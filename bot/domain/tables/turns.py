"""Moves that nobody taps: computers, stand-ins, time-outs and steps with no choice."""

from dataclasses import replace
from itertools import islice

from bot.domain.tables import clock, dealing, gathering, judging, pauses, seating
from bot.domain.tables.actions import Wake
from bot.domain.tables.players import is_person
from bot.domain.tables.table import Ending, Exit, Mover, Pause, Stage, Table, Turn
from bot.domain.tables.transition import Transition
from bot.errors import Refused
from engine.ai import plain
from engine.core.deal import AnyDeal, Phase
from engine.core.moves import Move, Verb, Violation
from engine.core.views import seat_view

_TIMEOUTS_TO_BE_AWAY = 2


def open_turn(transition: Transition) -> None:
    """Bring `table.turn` up to date with the deal. A turn that goes on keeps its clock."""
    table, deal = transition.table, transition.dealt
    key, player = dealing.turn_key(table, deal), table.lineup[deal.on_turn]
    mover, own_tap = _mover(transition, player), player == transition.actor
    if table.turn is None or table.turn.key != key:
        turn = Turn(key, player, mover, transition.now, own_tap=own_tap)
        transition.table = replace(table, turn=turn)
    elif table.turn.mover is not mover:
        transition.table = replace(table, turn=replace(table.turn, mover=mover, own_tap=own_tap))


def move_automatically(transition: Transition) -> None:
    """Make one move, or a whole run of forced ones such as the fifth trick."""
    if not _plays_itself(transition.table, transition.dealt):
        dealing.make_move(transition, dealing.move_at_once(transition))
        return
    while _plays_itself(transition.table, transition.dealt):
        dealing.make_move(transition, transition.dealt.legal_moves()[0])


def wake_when_over(transition: Transition, action: Wake) -> None:
    """Go on with a table that is being wound up, or end a closed one's wait for the expert."""
    table = transition.table
    if table.winding_up:
        moves = dict(action.expert_moves)
        if table.turn and table.turn.key not in moves:  # The expert has not answered.
            moves[table.turn.key] = dealing.move_at_once(transition)
        dealing.go_on_winding_up(transition, moves)
    elif clock.has_come(clock.next_wake(table, transition.move_delay), transition.now):
        judging.stop_waiting(transition)


def wake(transition: Transition, action: Wake) -> None:
    """Do what `clock.next_wake` set the timer for, unless the timer is early."""
    table, turn = transition.table, transition.table.turn
    due = clock.next_wake(table, transition.move_delay)
    if not clock.has_come(due, transition.now):
        return
    if table.is_paused:
        transition.table = pauses.end(table, Pause.HOST, transition.now)
    elif due == clock.out_of_time_at(table):
        dealing.wind_up(transition, Ending.OUT_OF_TIME)
    elif turn and turn.mover is not Mover.PERSON:
        if move := action.expert_moves.get(turn.key):
            dealing.make_move(transition, move)
        else:
            move_automatically(transition)
    elif Pause.CANNOT_POST in table.pauses:
        dealing.wind_up(transition, Ending.UNREACHABLE)
    elif turn and clock.deadline(table) is not None:
        _run_clock(transition, turn)
    elif turn and clock.reminder_at(table) is not None:
        transition.table = replace(table, turn=replace(turn, hurried=True, overdue=turn.hurried))
    elif clock.deals_by_itself(table):
        dealing.next_deal(transition)
    else:
        _end_the_wait(transition)


def overdue_player(table: Table) -> int | None:
    """The member for whom the others may now call a stand-in, if there is one."""
    turn = table.awaited
    in_the_deal = [person for person in seating.present(table) if person in table.lineup]
    others_wait = len(in_the_deal) > 1 and not table.is_paused
    return turn.player if turn and turn.overdue and others_wait else None


def call_stand_in(transition: Transition, player: int) -> None:
    """Have a stand-in play for a member, until that member taps their hand again."""
    table, caller = transition.table, transition.actor
    may_call = caller != player and (caller in table.lineup or transition.by_manager)
    if player != overdue_player(table) or not may_call:
        raise Refused("no-stand-in-needed")
    transition.set_seat(replace(transition.seat(player), away=True))


def _end_the_wait(transition: Transition) -> None:
    """Deal with a table that has waited too long for a tap while no turn was being timed."""
    table = transition.table
    others_stayed = table.stage is Stage.LOBBY and table.touched_at > table.timing.host_touched_at
    if table.is_gathering:
        gathering.deal(transition)
    elif others_stayed and table.options.has_clock:
        seating.unseat(transition, table.host, Exit.AWAY)  # Somebody else still wants a game.
    else:
        dealing.wind_up(transition, Ending.IDLE)


def _mover(transition: Transition, player: int) -> Mover:
    deal, table = transition.dealt, transition.table
    if _plays_itself(table, deal) or (is_person(player) and table.is_away(player)):
        return Mover.AUTOMATIC
    if is_person(player):
        return Mover.PERSON
    return Mover.EXPERT if dealing.needs_the_expert(transition) else Mover.AUTOMATIC


def _plays_itself(table: Table, deal: AnyDeal) -> bool:
    """Whether the next move is forced, and is to be made without its player.

    A move that is forced by hidden cards is left to its player, since its speed would give them
    away. Only at a slow table is that worth less than the hours that it saves.
    """
    if deal.finished or deal.call_due:
        return False
    if deal.phase is Phase.PLAYING:
        is_last_card = len(deal.hands[deal.on_turn]) == 1
        return is_last_card or (table.options.slow and len(deal.legal_moves()) == 1)
    verdicts = (deal.violation(move) for move in deal.candidates())
    open_to_some_hand = (each for each in verdicts if each in (None, Violation.CARD_BINDS))
    return len(list(islice(open_to_some_hand, 2))) == 1


def _run_clock(transition: Transition, turn: Turn) -> None:
    """Warn the person on turn or, if they have been warned, move for them."""
    assert transition.table.stage is Stage.PLAYING
    if not turn.hurried:
        transition.table = replace(transition.table, turn=replace(turn, hurried=True))
        return
    deal = transition.dealt
    if not deal.call_due:
        seat, conduct = transition.seat(turn.player), transition.table.conduct
        timeouts = seat.timeouts + 1
        away = timeouts >= _TIMEOUTS_TO_BE_AWAY or transition.table.options.slow
        transition.set_part(replace(conduct, timed_out=tuple({*conduct.timed_out, turn.player})))
        transition.set_seat(replace(seat, timeouts=timeouts, away=away))
    # The clock was running, so this time does not count towards closing an idle table.
    transition.set_part(replace(transition.table.timing, touched_at=transition.now))
    dealing.make_move(transition, _timed_out_move(deal))


def _timed_out_move(deal: AnyDeal) -> Move:
    view = seat_view(deal, deal.on_turn)
    for move in Move(Verb.FOLD), Move(Verb.PASS), Move(Verb.SILENT):
        if move in view.legal:
            return move
    without_call = tuple(move for move in view.legal if move.verb is not Verb.PARTY)
    return plain.stand_in(replace(view, legal=without_call))
