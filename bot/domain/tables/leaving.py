"""The Leave and End buttons. They ask first if they move markers or are final."""

from dataclasses import replace

from bot.domain.tables import actions, dealing, forecast, hosting, seating
from bot.domain.tables.formats import format_of
from bot.domain.tables.questions import Question, ask
from bot.domain.tables.table import Ending, ShareReason, Stage, Table
from bot.domain.tables.transition import Transition
from bot.errors import Refused


def has_left(table: Table, person: int | None) -> bool:
    """Whether a member has gone for good, and only their stand-in is still in the seat."""
    seat = table.seat_of(person)
    return seat is not None and (seat.left or person in table.barred)


def leave(transition: Transition, person: int, action: actions.Leave) -> None:
    table = transition.table
    if person not in table.people:  # They were asked to sit down again, and decline.
        others = tuple(gone for gone in table.seating.departures if gone.player != person)
        transition.set_part(replace(table.seating, departures=others))
        return
    if table.night and table.is_away(person):
        raise Refused("hand-away")
    if has_left(table, person):
        is_held = table.is_paused and format_of(table).holds_seats(table)
        raise Refused("already-left-paused" if is_held else "already-left")
    ask(_question_before_leaving(transition, person), action)
    seating.step_out(transition, person)


def why_no_end(table: Table) -> str | None:
    """The key of the message that refuses End to the host, or None."""
    if not format_of(table).has_host:
        return "unknown-button"
    return "last-deal" if table.ending else None


def end(transition: Transition, action: actions.End) -> None:
    table = transition.table
    hosting.require_host(table, transition.has_host_powers)
    if reason := why_no_end(table):
        raise Refused(reason)
    ending, asked_by = Ending.HOST, transition.actor
    if transition.actor != table.host:  # A manager's End pays out as `/rams-admin end` does.
        ending, asked_by = Ending.ADMIN, None
    if table.stage is not Stage.LOBBY and not format_of(table).open_seats:
        # Played out, and not stopped where it stands: the host could stop it while in the lead.
        ask(Question("end-confirm-stake"), action)
        dealing.wind_up(transition, ending)
        return
    shared = forecast.if_round_closes(table, transition.deal, ShareReason.CLOSING, asked_by)
    when = "later" if table.stage is Stage.PLAYING else "now"
    ask(Question("end-confirm", shared, when=when), action)
    if table.stage is Stage.PLAYING:
        transition.set_part(replace(table.closing, ending=ending))
    else:
        dealing.close(transition, ending)


def _question_before_leaving(transition: Transition, person: int) -> Question | None:
    table, match_format = transition.table, format_of(transition.table)
    is_last = seating.present(table) == [person]
    if not match_format.has_host:
        return Question("leave-final-night" if is_last else "leave-confirm-night")
    if table.stage is Stage.LOBBY:
        return Question("leave-final-lobby") if is_last and len(table.seats) > 1 else None
    closes_first = is_last and table.stage is Stage.PLAYING
    reason = ShareReason.CLOSING if closes_first else ShareReason.PLAYERS
    shared = forecast.if_round_closes(table, transition.deal, reason, person)
    if is_last:
        return Question(f"leave-final-{match_format.name}", shared)
    if not match_format.is_for_markers or person in table.seating.waiting:
        return None
    if seating.can_go_at_once(table, person):
        return Question("leave-question", shared) if shared else None
    if shared or match_format.markers_riding(table, transition.dealt, person):
        return Question(f"leave-confirm-{match_format.name}", shared)
    return None
