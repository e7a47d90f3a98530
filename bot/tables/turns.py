"""Moves that nobody taps: computers, stand-ins, time-outs and the fifth trick."""

from dataclasses import replace

from bot.tables import clock, dealing
from bot.tables.commands import Wake
from bot.tables.draft import Draft
from bot.tables.table import Ending, Mover, Stage, Turn, is_person
from engine.ai import easy, plain
from engine.ai.advice import Level
from engine.core.deal import AnyDeal, Phase
from engine.core.moves import Move, Verb
from engine.core.views import seat_view

_TIMEOUTS_TO_BE_AWAY = 2
_GRACE_SECONDS = 30


def open_turn(draft: Draft) -> None:
    """Bring `table.turn` up to date with the deal. A turn that goes on keeps its clock."""
    table, deal = draft.table, draft.dealt
    key, player = (table.deal_number, len(deal.moves)), table.lineup[deal.on_turn]
    mover = _mover(draft, player)
    if table.turn is None or table.turn.key != key:
        draft.update(turn=Turn(key, player, mover, draft.now))
    elif table.turn.mover is not mover:
        draft.update(turn=replace(table.turn, mover=mover))


def restart_clock(draft: Draft) -> None:
    """Time taken while there was no clock is not held against the player on turn."""
    if turn := draft.table.turn:
        draft.update(turn=replace(turn, started_at=draft.now, hurried=False))


def move_automatically(draft: Draft) -> None:
    """One move, or the whole of the fifth trick."""
    deal, table = draft.dealt, draft.table
    if _plays_itself(deal):
        while _plays_itself(draft.dealt):
            dealing.make_move(draft, draft.dealt.legal_moves()[0])
        return
    view = seat_view(deal, deal.on_turn)
    if is_person(table.lineup[deal.on_turn]):
        move = plain.stand_in(view)
    elif table.options.level is Level.EASY:
        move = easy.choose(view, draft.random)
    else:
        move = plain.choose(view)
    dealing.make_move(draft, move)


def wake(draft: Draft, command: Wake) -> None:
    table, turn = draft.table, draft.table.turn
    due = clock.next_wake(table, draft.pause)
    if due is None or draft.now < due - clock.TIMER_SLACK:
        return
    if turn and turn.mover is not Mover.PERSON:
        if command.thought and command.thought[0] == turn.key:
            dealing.make_move(draft, command.thought[1])
        else:
            move_automatically(draft)
    elif table.blocked_since is not None:
        dealing.wind_up(draft, Ending.UNREACHABLE)
    elif turn and clock.deadline(table) is not None:
        _run_clock(draft, turn)
    elif clock.deals_by_itself(table):
        dealing.next_deal(draft)
    else:
        dealing.wind_up(draft, Ending.IDLE)


def give_back_time(draft: Draft, since: float) -> None:
    """Charge nobody for the time since `since`, and leave the player on turn room to notice."""
    table, now = draft.table, draft.now

    def shifted(moment: float) -> float:
        return min(now, moment + max(0, now - since))

    draft.update(
        touched_at=shifted(table.touched_at),
        host_touched_at=shifted(table.host_touched_at),
        rested_at=shifted(table.rested_at),
        blocked_since=None if table.blocked_since is None else shifted(table.blocked_since),
    )
    if turn := table.turn:
        started_at = max(shifted(turn.started_at), now + _GRACE_SECONDS - table.options.clock)
        draft.update(turn=replace(turn, started_at=started_at, hurried=False))


def _mover(draft: Draft, player: int) -> Mover:
    deal, table = draft.dealt, draft.table
    if _plays_itself(deal) or table.is_away(player):
        return Mover.AUTOMATIC
    if is_person(player):
        return Mover.PERSON
    thinks = table.options.level is Level.EXPERT and len(deal.legal_moves()) > 1
    return Mover.EXPERT if thinks else Mover.AUTOMATIC


def _plays_itself(deal: AnyDeal) -> bool:
    return deal.phase is Phase.PLAYING and len(deal.hands[deal.on_turn]) == 1 and not deal.call_due


def _run_clock(draft: Draft, turn: Turn) -> None:
    assert draft.table.stage is Stage.PLAYING
    if not turn.hurried:
        draft.update(turn=replace(turn, hurried=True))
        return
    deal = draft.dealt
    if not deal.call_due:
        timeouts = draft.table.seats[deal.on_turn].timeouts + 1
        draft.update_seat(turn.player, timeouts=timeouts, away=timeouts >= _TIMEOUTS_TO_BE_AWAY)
    # The clock was running, so this time does not count towards closing an idle table.
    draft.update(touched_at=draft.now)
    dealing.make_move(draft, _timed_out_move(deal))


def _timed_out_move(deal: AnyDeal) -> Move:
    view = seat_view(deal, deal.on_turn)
    for move in Move(Verb.FOLD), Move(Verb.PASS), Move(Verb.SILENT):
        if move in view.legal:
            return move
    without_call = tuple(move for move in view.legal if move.verb is not Verb.PARTY)
    return plain.stand_in(replace(view, legal=without_call))
