"""Who sits where: coming, going, and passing on the host's chair."""

from itertools import count

from bot.refused import Refused
from bot.tables.draft import Draft
from bot.tables.evenings import evening_of
from bot.tables.table import Departure, Exit, Seat, Stage, Table, is_person

_DEPARTURES_KEPT = 6


def sit_down(draft: Draft, person: int) -> None:
    table, evening = draft.table, evening_of(draft.table)
    if person in table.people:
        raise Refused("already-seated")
    if table.stage is not Stage.LOBBY and not evening.scores_are_markers:
        raise Refused("seats-fixed")
    if table.ending or table.deal_number >= table.options.deals:
        raise Refused("last-deal")
    if len(table.people) >= _most_seats(table):
        raise Refused("table-full")
    if evening.holds_seats(table.options) and (channel := draft.purses[person].seated_in):
        raise Refused("seated-elsewhere", channel=str(channel))
    if not _can_pay(draft, person):
        raise _shortage(draft, person)
    draft.update(
        waiting=(*table.waiting, person),
        departures=tuple(gone for gone in table.departures if gone.player != person),
    )
    if table.stage is Stage.LOBBY:
        seat_newcomers(draft)


def seat_newcomers(draft: Draft) -> None:
    """Newcomers deal next, so that nobody can time a visit to miss the ante."""
    while len(draft.table.seats) + len(draft.table.waiting) > _most_seats(draft.table):
        computers = [seat.player for seat in draft.table.seats if not is_person(seat.player)]
        unseat(draft, min(computers), Exit.REMOVED)
    table = draft.table
    place = len(table.seats) if table.stage is Stage.LOBBY else table.next_dealer
    seats = (*table.seats[:place], *map(Seat, table.waiting), *table.seats[place:])
    draft.update(seats=seats, waiting=())


def add_computer(draft: Draft) -> None:
    table = draft.table
    if len(table.seats) >= _most_seats(table):
        raise Refused("table-full")
    player = next(number for number in count(-1, -1) if table.seat_of(number) is None)
    draft.update(seats=(*table.seats, Seat(player)))


def unseat(draft: Draft, player: int, how: Exit, may_return_at: float | None = None) -> None:
    table = draft.table
    seats = tuple(seat for seat in table.seats if seat.player != player)
    ahead_of_dealer = sum(seat.player != player for seat in table.seats[: table.next_dealer])
    draft.update(
        seats=seats,
        waiting=tuple(person for person in table.waiting if person != player),
        next_dealer=ahead_of_dealer if ahead_of_dealer < len(seats) else 0,
    )
    if is_person(player):
        departures = (*table.departures, Departure(player, how, may_return_at))
        draft.update(departures=departures[-_DEPARTURES_KEPT:])


def unseat_those_short(draft: Draft) -> None:
    short = [person for person in draft.table.people if not _can_pay(draft, person)]
    if draft.table.stage is Stage.LOBBY and draft.actor in short:
        raise _shortage(draft, draft.actor)
    for person in short:
        unseat(draft, person, Exit.SHORT, draft.next_top_up(person))


def present(table: Table) -> list[int]:
    return [person for person in table.people if not table.is_away(person)]


def pass_on_hosting(draft: Draft, people_before: tuple[int, ...]) -> None:
    """If the host has left or is away, the next person round the table takes over."""
    table = draft.table
    candidates = present(table)
    if table.host in candidates or not candidates:
        return
    place = people_before.index(table.host) if table.host in people_before else 0
    heir = next(person for person in (*people_before[place:], *candidates) if person in candidates)
    draft.update(host=heir, host_touched_at=draft.now)


def _most_seats(table: Table) -> int:
    return table.options.rules.seats[-1]


def _can_pay(draft: Draft, person: int) -> bool:
    needed = evening_of(draft.table).markers_needed(draft.table)
    if not needed:
        return True
    purse = draft.fund(person)
    return purse.balance - purse.at_risk >= needed


def _shortage(draft: Draft, person: int) -> Refused:
    purse, needed = draft.purses[person], evening_of(draft.table).markers_needed(draft.table)
    if (top_up := draft.next_top_up(person)) is not None:
        return Refused("short-until", time=str(int(top_up)))
    if purse.balance >= needed:
        return Refused("markers-at-risk", markers=purse.at_risk, channel=str(purse.seated_in))
    return Refused("short-of-stake", stake=needed)
