"""What is different at a card night's table: it has no host, and starts by itself."""

from dataclasses import replace

from bot.domain.tables import actions, dealing, pauses, seating
from bot.domain.tables.formats import format_of
from bot.domain.tables.table import Pause, Stage
from bot.domain.tables.transition import Transition
from bot.errors import Refused

_ALLOWED = (
    actions.MakeMove,
    actions.NextDeal,
    actions.Leave,
    actions.ComeBack,
    actions.Touch,
    actions.SitDown,  # `seating.sit_down` refuses it, with a more helpful answer.
)


def check_allowed(action: actions.MemberAction) -> None:
    if not isinstance(action, _ALLOWED):
        raise Refused("night-table")


def note_ready(transition: Transition, person: int) -> None:
    table = transition.table
    if not format_of(table).has_host and person not in table.seating.ready:
        transition.set_part(replace(table.seating, ready=(*table.seating.ready, person)))


def start_if_ready(transition: Transition) -> None:
    """Deal the first deal as soon as everybody who is not away has opened their hand."""
    table = transition.table
    if table.stage is not Stage.LOBBY or table.is_paused or not format_of(table).deals_itself:
        return
    present = seating.present(table)
    if present and set(present) <= set(table.seating.ready):
        start(transition)


def start(transition: Transition) -> None:
    """Deal the first deal.

    Whoever has not come is given one time-out, so that missing a single turn marks them as away.
    """
    for person in set(transition.table.people) - set(transition.table.seating.ready):
        transition.set_seat(replace(transition.seat(person), timeouts=1))
    dealing.start(transition)


def follow(transition: Transition, asked: actions.FollowNight) -> None:
    change = pauses.begin if asked.paused else pauses.end
    transition.table = change(transition.table, Pause.HOST, transition.now)
    if asked.hurried and transition.table.hurried_at is None:
        transition.set_part(replace(transition.table.timing, hurried_at=transition.now))
