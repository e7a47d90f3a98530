"""The Leave and End buttons. They ask for a confirmation if they cost markers or are final."""

from dataclasses import replace

from bot.domain.tables import actions, dealing, hosting, pauses, pots, seating
from bot.domain.tables.formats import format_of
from bot.domain.tables.table import Ending, Exit, Pause, Stage
from bot.domain.tables.transition import Transition
from bot.errors import ConfirmFirst, Refused


def leave(transition: Transition, person: int, asked: actions.Leave) -> None:
    table = transition.table
    if table.is_away(person):
        if not (table.is_paused and format_of(table).holds_seats(table)):
            raise Refused("already-left" if format_of(table).has_host else "hand-away")
        # They cannot sit elsewhere until their stand-in has finished the deal, so end the pause.
        transition.table = pauses.end(table, Pause.HOST, transition.now)
        return
    # If the others have gone since the member confirmed, leaving would close the table: ask again.
    has_become_last = asked.not_last and seating.present(table) == [person]
    confirmed = asked.confirmed and not has_become_last
    if not confirmed and (question := _question_before_leaving(transition, person)):
        raise question
    if seating.can_go_at_once(table, person):
        seating.unseat(transition, person, Exit.LEFT)
    else:
        transition.set_seat(replace(transition.seat(person), away=True, left=True))


def end(transition: Transition, confirmed: bool) -> None:
    table = transition.table
    hosting.require_host(table, transition.actor)
    if not format_of(table).open_seats:
        raise Refused("unknown-button")
    if table.ending:
        raise Refused("last-deal")
    if not confirmed:
        when = "later" if table.stage is Stage.PLAYING else "now"
        raise ConfirmFirst("end-confirm", when=when, ante=_ante_due(transition, table.host))
    if table.stage is Stage.PLAYING:
        transition.set_part(replace(table.closing, ending=Ending.HOST))
    else:
        dealing.close(transition, Ending.HOST)


def _question_before_leaving(transition: Transition, person: int) -> ConfirmFirst | None:
    table, match_format = transition.table, format_of(transition.table)
    is_last = seating.present(table) == [person]
    if not match_format.has_host:
        return ConfirmFirst("leave-final-night" if is_last else "leave-confirm-night")
    if table.stage is Stage.LOBBY:
        return ConfirmFirst("leave-final-lobby") if is_last and len(table.seats) > 1 else None
    ante = _ante_due(transition, person)
    if is_last:
        return ConfirmFirst(f"leave-final-{match_format.name}", ante=ante)
    if not match_format.is_for_markers or person in table.seating.waiting:
        return None
    if seating.can_go_at_once(table, person):
        cost = -pots.closing_round(table, transition.dealt, person).net(person)
        return ConfirmFirst("leave-costs", markers=cost) if cost > 0 else None
    if match_format.markers_riding(table, transition.dealt, person):
        return ConfirmFirst(f"leave-confirm-{match_format.name}", ante=ante)
    return None


def _ante_due(transition: Transition, person: int) -> int:
    table = transition.table
    return table.game.ante if person in pots.still_to_deal(table) else 0
