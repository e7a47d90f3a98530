"""Who sits where: coming, going, and passing on the host's chair."""

from itertools import count

from bot.domain.formats import format_of
from bot.domain.table import Departure, Exit, Seat, Stage, Table, is_person
from bot.domain.transition import Transition
from bot.errors import Refused

_DEPARTURES_KEPT = 6


def sit_down(transition: Transition, person: int) -> None:
    table, match_format = transition.table, format_of(transition.table)
    if person in table.people:
        raise Refused("already-seated")
    if table.stage is not Stage.LOBBY and not match_format.open_seats:
        raise Refused("seats-fixed")
    if table.ending or table.deal_number >= table.options.deals:
        raise Refused("last-deal")
    if len(table.people) >= table.options.rules.seats[-1]:
        raise Refused("table-full")
    if match_format.holds_seats(table) and (channel := transition.purses[person].seated_in):
        raise Refused("seated-elsewhere", channel=str(channel))
    if not _can_pay(transition, person):
        raise _shortage(transition, person)
    transition.update(
        waiting=(*table.waiting, person),
        departures=tuple(gone for gone in table.departures if gone.player != person),
    )
    if table.stage is Stage.LOBBY:
        seat_newcomers(transition)


def seat_newcomers(transition: Transition) -> None:
    """Seat those who wait. They deal next, so that nobody can time a visit to miss the ante."""
    table = transition.table
    for _ in range(len(table.seats) + len(table.waiting) - table.options.rules.seats[-1]):
        last_computer = min(seat.player for seat in transition.table.seats)
        unseat(transition, last_computer, Exit.REMOVED)
    table = transition.table
    place = len(table.seats) if table.stage is Stage.LOBBY else table.next_dealer
    seats = (*table.seats[:place], *map(Seat, table.waiting), *table.seats[place:])
    transition.update(seats=seats, waiting=())


def add_computer(transition: Transition) -> None:
    table = transition.table
    if len(table.seats) >= table.options.rules.seats[-1]:
        raise Refused("table-full")
    player = next(number for number in count(-1, -1) if table.seat_of(number) is None)
    transition.update(seats=(*table.seats, Seat(player)))


def unseat(
    transition: Transition, player: int, how: Exit, may_return_at: float | None = None
) -> None:
    table = transition.table
    seats = tuple(seat for seat in table.seats if seat.player != player)
    ahead_of_dealer = sum(seat.player != player for seat in table.seats[: table.next_dealer])
    transition.update(
        seats=seats,
        waiting=tuple(person for person in table.waiting if person != player),
        next_dealer=ahead_of_dealer if ahead_of_dealer < len(seats) else 0,
    )
    if is_person(player):
        departures = (*table.departures, Departure(player, how, may_return_at))
        transition.update(departures=departures[-_DEPARTURES_KEPT:])


def unseat_those_short(transition: Transition) -> None:
    short = [person for person in transition.table.people if not _can_pay(transition, person)]
    if transition.table.stage is Stage.LOBBY and transition.actor in short:
        raise _shortage(transition, transition.actor)
    for person in short:
        unseat(transition, person, Exit.SHORT, transition.next_top_up(person))


def present(table: Table) -> list[int]:
    return [person for person in table.people if not table.is_away(person)]


def pass_on_hosting(transition: Transition, people_before: tuple[int, ...]) -> None:
    """Make the next person round the table the host, if the host has left or is away."""
    table = transition.table
    candidates = present(table)
    if table.host in candidates or not candidates:
        return
    place = people_before.index(table.host) if table.host in people_before else 0
    heir = next(person for person in (*people_before[place:], *candidates) if person in candidates)
    transition.update(host=heir, host_touched_at=transition.now)


def _can_pay(transition: Transition, person: int) -> bool:
    needed = format_of(transition.table).markers_needed(transition.table)
    if not needed:
        return True
    purse = transition.fund(person)
    return purse.balance - purse.at_risk >= needed


def _shortage(transition: Transition, person: int) -> Refused:
    purse = transition.purses[person]
    needed = format_of(transition.table).markers_needed(transition.table)
    if (top_up := transition.next_top_up(person)) is not None:
        return Refused("short-until", time=str(int(top_up)))
    if purse.balance >= needed:
        return Refused("markers-at-risk", markers=purse.at_risk, channel=str(purse.seated_in))
    return Refused("short-of-stake", stake=needed)
