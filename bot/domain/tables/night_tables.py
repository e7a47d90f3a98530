"""What is different at a card night's table: it has no host, and follows its night."""

from dataclasses import replace

from bot.domain.tables import actions, pauses
from bot.domain.tables.table import Pause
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


def follow(transition: Transition, asked: actions.FollowNight) -> None:
    change = pauses.begin if asked.paused else pauses.end
    transition.table = change(transition.table, Pause.HOST, transition.now)
    if asked.hurried and transition.table.hurried_at is None:
        transition.set_part(replace(transition.table.timing, hurried_at=transition.now))
