"""Seats and unseats players, and finds a new host when the host goes."""

from dataclasses import replace
from itertools import count

from bot.domain.tables.formats import format_of
from bot.domain.tables.players import computer, is_person
from bot.domain.tables.table import Departure, Exit, Seat, Stage, Table
from bot.domain.tables.transition import Transition
from bot.errors import AlreadySeated, NoSeatHere, Refused

_DEPARTURES_KEPT = 6


class TermsChanged(Refused):
    """A refusal of a seat, because the table has become dearer since its button was drawn."""

    def __init__(self) -> None:
        super().__init__("terms-changed")


def sit_down(transition: Transition, person: int, terms_number: int | None) -> None:
    table = transition.table
    if person in table.barred:
        raise NoSeatHere("farewell-removed")
    if person in table.people:
        raise Refused("already-seated")
    if reason := why_no_seat(table, person):
        raise NoSeatHere(reason)
    if terms_number not in (None, table.hosting.terms_number):
        raise TermsChanged
    check_can_play(transition, person)
    seating, named = transition.table.seating, table.everyone_named
    arrivals = [member for member in seating.arrivals if member in named]
    if person not in arrivals:
        arrivals.append(person)
    transition.set_part(
        replace(
            seating,
            waiting=(*seating.waiting, person),
            arrivals=tuple(arrivals),
            departures=tuple(gone for gone in seating.departures if gone.player != person),
        )
    )
    if table.stage is Stage.LOBBY:
        seat_newcomers(transition)


def check_can_play(transition: Transition, person: int) -> None:
    """Refuse a member whose markers are too few for this table, or are tied up at another."""
    table = transition.table
    if format_of(table).holds_seats(table):
        purse = transition.purses[person]
        if purse.seated_at not in (0, table.id):
            raise AlreadySeated(purse.seated_at, "seated-elsewhere", channel=str(purse.seated_in))
    if not _can_pay(transition, person):
        raise _shortage(transition, person)


def why_no_seat(table: Table, person: int | None = None) -> str | None:
    """The key of the message that refuses a seat, or None if there is one to be had."""
    if not format_of(table).has_host:
        return "night-table"
    if table.stage is not Stage.LOBBY and not format_of(table).open_seats:
        return "seats-fixed"
    if table.ending or table.deal_number >= table.options.deals:
        return "last-deal"
    has_played_here = any(person in changes for changes in table.sheet)
    is_asked_again = person in table.departed(Exit.TERMS_CHANGED)
    if table.hosting.locked and not (has_played_here or is_asked_again):
        return "table-locked"
    return None if free_seats(table) else "table-full"


def free_seats(table: Table) -> int:
    """How many more people can sit. A computer's seat counts as free, since it gives way."""
    return table.options.rules.seats[-1] - len(table.people)


def seat_newcomers(transition: Transition) -> None:
    """Seat the players who are waiting.

    During play a new person is placed so as to deal next, and a new computer so as to deal last.
    Otherwise the host could put off their own ante by adding a computer.
    """
    waiting = transition.table.seating.waiting
    if not waiting:
        return
    _settle_before_change(transition)
    table = transition.table
    computers = [Seat(player) for player in waiting if not is_person(player)]
    people = [Seat(player) for player in waiting if is_person(player)]
    next_dealer = table.seating.next_dealer
    if table.stage is not Stage.LOBBY:
        place = next_dealer
        next_dealer += len(computers)
    elif people and len(table.people) == 1:
        place = 0  # The host is listed first, even at a rematch whose computers are seated already.
    else:
        place = len(table.seats)
    transition.table = replace(
        table,
        seats=(*table.seats[:place], *computers, *people, *table.seats[place:]),
        seating=replace(table.seating, waiting=(), next_dealer=next_dealer),
    )
    unseat_spare_computers(transition)


def unseat_spare_computers(transition: Transition) -> None:
    """Fillers go as soon as the game can do without them, other computers only to make room."""
    table = transition.table
    fewest, most = table.options.rules.seats[0], table.options.rules.seats[-1]
    computers = [seat for seat in table.seats if not is_person(seat.player)]
    for seat in sorted(computers, key=lambda seat: (not seat.filler, seat.player)):
        if len(transition.table.seats) > (fewest if seat.filler else most):
            unseat(transition, seat.player, Exit.REMOVED)


def add_computer(transition: Transition) -> None:
    """Add a computer that stays when people come. Any fillers become such computers too."""
    table = transition.table
    if len(table.players) >= table.options.rules.seats[-1]:
        raise Refused("table-full")
    transition.table = replace(
        table,
        seats=tuple(replace(seat, filler=False) for seat in table.seats),
        seating=replace(table.seating, waiting=(*table.seating.waiting, _new_computer(table))),
    )
    if table.stage is Stage.LOBBY:
        seat_newcomers(transition)


def fill_up(transition: Transition) -> None:
    """Give computers the seats without which the game cannot be played."""
    fewest = transition.table.options.rules.seats[0]
    while len(transition.table.players) < fewest:
        filler = Seat(_new_computer(transition.table), filler=True)
        transition.table = replace(transition.table, seats=(*transition.table.seats, filler))


def unseat(
    transition: Transition, player: int, how: Exit, may_return_at: float | None = None
) -> None:
    if transition.table.seat_of(player):
        asked_by = transition.table.host if how is Exit.REMOVED else player
        format_of(transition.table).before_players_change(transition, asked_by)
    table, seating = transition.table, transition.table.seating
    seats = tuple(seat for seat in table.seats if seat.player != player)
    ahead_of_dealer = sum(seat.player != player for seat in table.seats[: seating.next_dealer])
    departures = seating.departures
    if is_person(player):
        departures = (*departures, Departure(player, how, may_return_at))[-_DEPARTURES_KEPT:]
    seating = replace(
        seating,
        waiting=tuple(other for other in seating.waiting if other != player),
        next_dealer=ahead_of_dealer if ahead_of_dealer < len(seats) else 0,
        departures=departures,
    )
    transition.table = replace(table, seats=seats, seating=seating)


def can_go_at_once(table: Table, player: int) -> bool:
    """Whether a player is in no deal or match that a stand-in would have to finish."""
    if not format_of(table).has_host:
        return False
    between_deals = table.stage is Stage.RESTING and format_of(table).open_seats
    return table.stage is Stage.LOBBY or between_deals or player in table.seating.waiting


def unseat_those_short(transition: Transition) -> None:
    """Unseat the members who have too few markers for the next deal."""

    def those_short() -> list[int]:
        return [person for person in transition.table.people if not _can_pay(transition, person)]

    if transition.table.seating.waiting or those_short():
        _settle_before_change(transition)
    for person in those_short():  # Settling moves markers, so this may be a different list.
        unseat(transition, person, Exit.SHORT, transition.next_top_up(person))


def loses_seat(table: Table, seat: Seat) -> Exit | None:
    """How a seat is lost when the deal in hand ends, if it is."""
    if not (seat.away and format_of(table).open_seats):
        return None
    if seat.player in table.barred or not is_person(seat.player):
        return Exit.REMOVED
    if seat.left:
        return Exit.LEFT
    return Exit.AWAY if table.options.has_clock else None


def unseat_those_gone(transition: Transition) -> None:
    """Unseat the players for whom a stand-in has finished a deal."""
    for seat in transition.table.seats:
        if how := loses_seat(transition.table, seat):
            unseat(transition, seat.player, how)


def step_out(transition: Transition, person: int) -> None:
    """Let a member go. A stand-in finishes what they have begun."""
    if can_go_at_once(transition.table, person):
        unseat(transition, person, Exit.LEFT)
    else:
        transition.set_seat(replace(transition.seat(person), away=True, left=True))


def present(table: Table) -> list[int]:
    """The members at the table who are not away."""
    return [person for person in table.people if not table.is_away(person)]


def pass_on_hosting(transition: Transition, people_before: tuple[int, ...]) -> None:
    """Make the next person round the table the host, if the host has left or is away."""
    table = transition.table
    candidates = present(table)
    if table.host in candidates or not candidates:
        return
    place = people_before.index(table.host) if table.host in people_before else 0
    heir = next(person for person in (*people_before[place:], *candidates) if person in candidates)
    make_host(transition, heir)


def make_host(transition: Transition, person: int) -> None:
    transition.set_part(replace(transition.table.hosting, host=person))
    transition.set_part(replace(transition.table.timing, host_touched_at=transition.now))


def who_adds(table: Table) -> int | None:
    """The host, if a computer is waiting for a seat. One that a manager added counts as theirs."""
    return None if all(map(is_person, table.seating.waiting)) else table.host


def _settle_before_change(transition: Transition) -> None:
    table = transition.table
    format_of(table).before_players_change(transition, who_adds(table))


def _new_computer(table: Table) -> int:
    return next(player for player in map(computer, count(1)) if player not in table.players)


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
