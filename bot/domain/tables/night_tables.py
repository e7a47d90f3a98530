"""What is different at a card night's table: it has no host, and follows its night."""

from dataclasses import replace

from bot.domain.tables import actions, pauses, seating
from bot.domain.tables.players import is_person
from bot.domain.tables.table import Pause, Table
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


def remove(transition: Transition, person: int) -> None:
    """Hand a member's seat to a stand-in, and keep them from taking it back."""
    hosting = transition.table.hosting
    transition.set_part(replace(hosting, barred=(*hosting.barred, person)))
    seating.step_out(transition, person)


def note_move(transition: Transition, *, in_person: bool) -> None:
    """Count the next move for or against its player, if it is a member's choice at a night."""
    table, deal = transition.table, transition.dealt
    player = table.lineup[deal.on_turn]
    if not (table.night and is_person(player)) or deal.call_due or len(deal.legal_moves()) == 1:
        return
    if table.ending and not table.is_away(player):  # The table is being finished under them.
        return
    missed = table.conduct.choices_missed
    count = missed.get(player, 0) + (-1 if in_person else 1)
    transition.set_part(replace(table.conduct, choices_missed=missed | {player: count}))


def who_played(table: Table) -> list[int]:
    """The members who came, made at least half of their own choices, and were not put out."""
    missed = table.conduct.choices_missed
    return [p for p in table.seating.ready if missed.get(p, 0) <= 0 and p not in table.barred]
