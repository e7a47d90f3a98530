"""Who sits where: coming, going, and passing on the host's chair."""

from dataclasses import replace
from itertools import count

from bot.domain.formats import format_of
from bot.domain.table import Departure, Exit, Seat, Stage, Table, is_person
from bot.domain.transition import Transition
from bot.errors import AlreadySeated, NoSeatHere, Refused

_DEPARTURES_KEPT = 6


def sit_down(transition: Transition, person: int) -> None:
    table, match_format = transition.table, format_of(transition.table)
    if person in table.barred:
        raise NoSeatHere("farewell-removed")
    if person in table.people:
        raise Refused("already-seated")
    if reason := why_no_seat(table, person):
        raise NoSeatHere(reason)
    if match_format.holds_seats(table) and (purse := transition.purses[person]).seated_at:
        raise AlreadySeated(purse.seated_at, "seated-elsewhere", channel=str(purse.seated_in))
    if not _can_pay(transition, person):
        raise _shortage(transition, person)
    named = table.everyone_named
    transition.update(
        waiting=(*table.waiting, person),
        arrivals=tuple(dict.fromkeys((*filter(named.__contains__, table.arrivals), person))),
        departures=tuple(gone for gone in table.departures if gone.player != person),
    )
    if table.stage is Stage.LOBBY:
        seat_newcomers(transition)


def why_no_seat(table: Table, person: int | None = None) -> str | None:
    """The message for somebody whom it cannot take. A lock spares those who have played here."""
    if table.night:
        return "night-table"
    if table.stage is not Stage.LOBBY and not format_of(table).open_seats:
        return "seats-fixed"
    if table.ending or table.deal_number >= table.options.deals:
        return "last-deal"
    if table.locked and not any(person in changes for changes in table.sheet):
        return "table-locked"
    return None if free_seats(table) else "table-full"


def free_seats(table: Table) -> int:
    """For people, to whom any computer gives way."""
    return table.options.rules.seats[-1] - len(table.people)


def seat_newcomers(transition: Transition) -> None:
    """Seat those who wait. Computers give way: first those that only fill up.

    A person deals next. A computer deals last, or adding one would put off the host's own deal.
    """
    if not transition.table.waiting:
        return
    _make_room(transition)
    table, allowed = transition.table, transition.table.options.rules.seats
    place = len(table.seats) if table.stage is Stage.LOBBY else table.next_dealer
    if table.stage is Stage.LOBBY and len(table.people) == 1 and is_person(table.waiting[0]):
        place = 0  # The host heads the list of a rematch too.
    seats = (
        *table.seats[:place],
        *map(Seat, sorted(table.waiting, key=is_person)),
        *table.seats[place:],
    )
    transition.update(seats=seats, waiting=())
    if table.stage is not Stage.LOBBY:
        transition.update(next_dealer=place + sum(not is_person(each) for each in table.waiting))
    for seat in sorted(seats, key=lambda seat: (not seat.filler, seat.player)):
        needed = allowed[0] if seat.filler else allowed[-1]
        if not is_person(seat.player) and len(transition.table.seats) > needed:
            unseat(transition, seat.player, Exit.REMOVED)


def add_computer(transition: Transition) -> None:
    """Add a computer that is to stay, as from now on are those that only filled up."""
    table = transition.table
    if len(table.players) >= table.options.rules.seats[-1]:
        raise Refused("table-full")
    transition.update(
        seats=tuple(replace(seat, filler=False) for seat in table.seats),
        waiting=(*table.waiting, _new_computer(table)),
    )
    if table.stage is Stage.LOBBY:
        seat_newcomers(transition)


def fill_up(transition: Transition) -> None:
    """Give computers the seats without which the game cannot be played."""
    while len((table := transition.table).players) < table.options.rules.seats[0]:
        transition.update(seats=(*table.seats, Seat(_new_computer(table), filler=True)))


def unseat(
    transition: Transition, player: int, how: Exit, may_return_at: float | None = None
) -> None:
    if transition.table.seat_of(player):
        asked_by = transition.table.host if how is Exit.REMOVED else player
        format_of(transition.table).before_players_change(transition, asked_by)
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


def can_go_at_once(table: Table, player: int) -> bool:
    """Whether a player is in no deal or match that a stand-in would have to finish."""
    if table.night:
        return False
    between_deals = table.stage is Stage.RESTING and format_of(table).open_seats
    return table.stage is Stage.LOBBY or between_deals or player in table.waiting


def unseat_those_short(transition: Transition) -> None:
    """Sharing out the pot moves markers, so who is short is known only after that."""

    def those_short() -> list[int]:
        return [person for person in transition.table.people if not _can_pay(transition, person)]

    if transition.table.waiting or those_short():
        _make_room(transition)
    short = those_short()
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


def _make_room(transition: Transition) -> None:
    table = transition.table
    asked_by = None if all(map(is_person, table.waiting)) else table.host
    format_of(table).before_players_change(transition, asked_by)


def _new_computer(table: Table) -> int:
    return next(number for number in count(-1, -1) if number not in table.players)


def _can_pay(transition: Transition, person: int) -> bool:
    needed = format_of(transition.table).markers_needed(transition.table)
    if not needed:
        return True
    purse = transition.fund(person)
    elsewhere = 0 if purse.seated_at == transition.table.id else purse.at_risk
    return purse.balance - elsewhere >= needed


def _shortage(transition: Transition, person: int) -> Refused:
    purse = transition.purses[person]
    needed = format_of(transition.table).markers_needed(transition.table)
    if (top_up := transition.next_top_up(person)) is not None:
        return Refused("short-until", time=str(int(top_up)))
    if purse.balance >= needed:
        channel = str(purse.seated_in)
        return AlreadySeated(
            purse.seated_at, "markers-at-risk", markers=purse.at_risk, channel=channel
        )
    return Refused("short-of-stake", stake=needed)
