"""The lobby: the host's changes to the options, the others' consent, and the start."""

from dataclasses import replace

from bot.domain.tables import actions, clock, gathering, hosting, seating, terms
from bot.domain.tables.questions import Question, ask
from bot.domain.tables.table import Exit, Stage, Table
from bot.domain.tables.transition import Transition
from bot.errors import Refused


def is_open(table: Table) -> bool:
    """Whether nobody has tapped Start yet."""
    return table.stage is Stage.LOBBY and not table.is_gathering


def require_host(table: Table, has_host_powers: bool) -> None:
    if not (is_open(table) or table.is_over or table.night):
        raise Refused("already-started")
    hosting.require_host(table, has_host_powers)


def change_options(transition: Transition, change: actions.OptionChange) -> None:
    """Make a change. If it could cost the others more, they must sit down again.

    Only the host may make such a change, since the host keeps their seat and is not asked.
    """
    table = transition.table
    require_host(table, transition.has_host_powers)
    options = terms.changed(table.options, change)
    if options == table.options:
        return
    transition.table = replace(table, options=options)
    if terms.is_dearer(table.options, options):
        if transition.actor != table.host:
            raise Refused("host-must-agree")
        _ask_for_consent(transition)
    elif _others_are_seated(transition):
        transition.set_part(replace(table.hosting, rules_changed_at=transition.now))


def start(transition: Transition, action: actions.Start) -> None:
    table, actor = transition.table, transition.actor
    if not is_open(table):
        raise Refused("already-started")
    open_to_all = table.timing.host_touched_at + clock.HOST_IDLE_SECONDS
    if not transition.has_host_powers and transition.now < open_to_all:
        raise Refused("host-starts", time=str(int(open_to_all)))
    changed_at = table.hosting.rules_changed_at
    noticed = changed_at + clock.RULES_NOTICE_SECONDS
    if _others_are_seated(transition) and changed_at <= transition.now < noticed:
        raise Refused("rules-just-changed", time=str(int(noticed)))
    seating.check_can_play(transition, actor if actor and actor in table.people else table.host)
    if unagreed := table.departed(Exit.TERMS_CHANGED):
        ask(Question("start-without", players=tuple(unagreed)), action)
    gathering.begin(transition)


def _others_are_seated(transition: Transition) -> bool:
    return any(person != transition.actor for person in transition.table.people)


def _ask_for_consent(transition: Transition) -> None:
    """Unseat all but the host, so that each agrees by sitting down, and is checked as anybody."""
    table = transition.table
    number = table.hosting.terms_number + 1
    transition.set_part(replace(table.hosting, terms_number=number, rules_changed_at=0))
    for person in table.people:
        if person != table.host:
            seating.unseat(transition, person, Exit.TERMS_CHANGED)
    seating.unseat_spare_computers(transition)
    seating.check_can_play(transition, table.host)
