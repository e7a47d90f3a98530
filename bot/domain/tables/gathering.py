"""The wait before a first deal, until the players have shown that they are here.

A card night's table always begins with it, and any other if somebody has not tapped for a while.
"""

from dataclasses import replace

from bot.domain.tables import clock, dealing, seating
from bot.domain.tables.table import Stage, Table
from bot.domain.tables.transition import Transition


def begin(transition: Transition) -> None:
    """Begin to wait for those who have not tapped lately. With none, the step goes on to deal."""
    table, lately = transition.table, transition.now - clock.ABSENT_AFTER_SECONDS
    seen_at = table.seating.seen_at
    ready = tuple(p for p in table.people if seen_at.get(p, table.touched_at) > lately)
    transition.set_part(replace(table.seating, gathering=True, ready=ready, seen_at={}))
    transition.set_part(replace(table.timing, rested_at=transition.now))


def note_tap(transition: Transition, person: int) -> None:
    """Note that a member is here. A card night gives points only to those who have been."""
    table, now_seated = transition.table, transition.table.seating
    if table.night or table.is_gathering:
        if person not in now_seated.ready:
            transition.set_part(replace(now_seated, ready=(*now_seated.ready, person)))
    elif table.stage is Stage.LOBBY:
        seen_at = {p: at for p, at in now_seated.seen_at.items() if p in table.people}
        transition.set_part(replace(now_seated, seen_at=seen_at | {person: transition.now}))


def awaited(table: Table) -> list[int]:
    """The members for whom the first deal is waiting."""
    return [person for person in seating.present(table) if person not in table.seating.ready]


def deal_if_all_are_here(transition: Transition) -> None:
    table = transition.table
    if table.is_gathering and not table.is_paused and seating.present(table) and not awaited(table):
        deal(transition)


def deal(transition: Transition) -> None:
    """Deal the first deal.

    At a card night, whoever has not come is given one time-out, so that missing a single turn
    marks them as away. Whoever came and has gone again counts as not having come. Any other table
    goes back to its lobby if nobody at all is here.
    """
    table = transition.table
    if not table.night and awaited(table) == seating.present(table):
        transition.set_part(replace(table.seating, gathering=False, ready=()))
        return
    if table.night:
        ready = tuple(person for person in table.seating.ready if not table.is_away(person))
        transition.set_part(replace(table.seating, ready=ready))
        for person in set(table.people) - set(ready):
            transition.set_seat(replace(transition.seat(person), timeouts=1))
    dealing.start(transition)
