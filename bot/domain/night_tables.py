"""What is different at a card night's table: it has no host, and starts by itself."""

from bot.domain import actions, dealing, pauses, seating
from bot.domain.table import Pause, Stage
from bot.domain.transition import Transition
from bot.errors import Refused

_ALLOWED = (
    actions.MakeMove,
    actions.NextDeal,
    actions.Leave,
    actions.ComeBack,
    actions.Touch,
    actions.SitDown,  # It has a refusal of its own.
)


def check_allowed(action: actions.MemberAction) -> None:
    if not isinstance(action, _ALLOWED):
        raise Refused("night-table")


def note_ready(transition: Transition, person: int) -> None:
    table = transition.table
    if table.night and person not in table.ready:
        transition.update(ready=(*table.ready, person))


def start_if_ready(transition: Transition) -> None:
    table, present = transition.table, seating.present(transition.table)
    waits = table.night and table.stage is Stage.LOBBY and not table.is_paused
    if waits and present and set(present) <= set(table.ready):
        start(transition)


def start(transition: Transition) -> None:
    """The wait counts as a time-out, so that an absent player holds the table up only once more."""
    for person in set(transition.table.people) - set(transition.table.ready):
        transition.update_seat(person, timeouts=1)
    dealing.start(transition)


def follow(transition: Transition, asked: actions.FollowNight) -> None:
    change = pauses.begin if asked.paused else pauses.end
    transition.table = change(transition.table, Pause.HOST, transition.now)
    if asked.hurried and transition.table.hurried_at is None:
        transition.update(hurried_at=transition.now)
