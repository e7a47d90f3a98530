"""The run of a card night: its start, each round's tables, and its end."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from bot.domain.nights import draw, planning
from bot.domain.nights.scoring import scores_at, standings
from bot.domain.nights.state import FEWEST_PEOPLE, TABLE_SIZE, Night, NightEnding, NightTable
from bot.domain.tables.hosting import MOST_PAUSES
from bot.domain.tables.players import computer
from bot.domain.tables.table import Ending, Seat, Table
from bot.errors import Refused


def start(night: Night, players: Sequence[int], random: Random) -> Night:
    """Draw the first round for these entrants. The others are left out, and may sign up again."""
    return _next_round(replace(night, entrants=tuple(players), seen_at={}), random)


def start_by_hand(night: Night, starter: int | None, now: float, random: Random) -> Night:
    """Start a night at somebody's tap. Raises `Refused` if it has begun or lacks people.

    During a roll call, those who have only just signed up count as here, and so does the starter.
    """
    if night.rounds:
        raise Refused("already-started")
    if (lacking := FEWEST_PEOPLE - len(night.entrants)) > 0:
        raise Refused("night-needs", people=lacking)
    seen = planning.seen_before(night, now) if night.roll_call else night.entrants
    players = [person for person in night.entrants if person in seen or person == starter]
    if (lacking := FEWEST_PEOPLE - len(players)) > 0:
        raise Refused("night-needs-here", people=lacking)
    return start(night, players, random)


def check_may_start(night: Night, person: int | None, open_to_all_at: float | None) -> None:
    """Raise `Refused` unless somebody who is not the organiser or a manager may start it.

    `open_to_all_at` is when the organiser's head start ends, or None if it has.
    """
    if person not in night.active:
        raise Refused("night-not-in")
    if night.rounds:
        raise Refused("already-started")
    if night.starts_at:
        raise Refused("night-starts-itself", time=str(int(night.starts_at)))
    if open_to_all_at and night.organiser in night.entrants:
        raise Refused("night-organiser-starts", time=str(int(open_to_all_at)))


def why_no_pause(night: Night) -> str | None:
    """The key of the message that refuses a pause, or None.

    They are limited as a table's are, since each ends by calling those on turn once more.
    """
    if not night.rounds or night.paused_at:
        return "nothing-to-pause"
    return "night-too-many-pauses" if night.pauses_taken >= MOST_PAUSES else None


def pause(night: Night, now: float) -> Night:
    if reason := why_no_pause(night):
        raise Refused(reason)
    return replace(night, paused_at=now, pauses_taken=night.pauses_taken + 1)


def resume(night: Night) -> Night:
    return replace(night, paused_at=None)


def end(night: Night, ending: NightEnding) -> Night:
    return replace(night, ending=ending, paused_at=None)


def end_early(night: Night) -> Night:
    """End a night with the leader as its champion. Raises `Refused` if it has not begun.

    A half-played round would favour the tables that are furthest on, so it does not count. The
    first round has to, and stand-ins finish it.
    """
    if not night.rounds:
        raise Refused("night-not-started")
    if not has_round_to_drop(night):
        return replace(night, is_cut_short=True)
    unscored = tuple(NightTable(table.people, table.table_id) for table in night.tables.values())
    return end(replace(night, rounds=(*night.rounds[:-1], unscored)), NightEnding.ENDED_EARLY)


def has_round_to_drop(night: Night) -> bool:
    """Whether the latest round is unfinished, and an earlier one can decide the night."""
    return len(night.rounds) > 1 and not all(table.ending for table in night.tables.values())


def with_thread(night: Night, number: int, thread_id: int) -> Night:
    """Record the thread that has been made for a table number."""
    threads, made = night.threads | {number: thread_id}, (*night.threads_made, thread_id)
    return replace(night, threads=threads, threads_made=made)


def without_thread(night: Night, thread_id: int) -> Night:
    """Stop using a thread, so that its table number will get a new one."""
    return replace(night, threads={n: t for n, t in night.threads.items() if t != thread_id})


def with_table(night: Night, number: int, table: NightTable) -> Night:
    """Replace one table of the current round."""
    tables = tuple((night.tables | {number: table}).values())
    return replace(night, rounds=(*night.rounds[:-1], tables))


def give_up_threads(night: Night) -> Night:
    """End, as unreachable, every table that is still waiting for a thread."""
    for number in night.threads_wanted:
        night = with_table(night, number, replace(night.tables[number], ending=Ending.UNREACHABLE))
    return night


def seats_for(people: list[int], random: Random) -> tuple[Seat, ...]:
    """Fill a table with these people and enough computers, in random order."""
    empty_seats = TABLE_SIZE - len(people)
    computers = map(computer, range(1, empty_seats + 1))
    players = [*people, *computers]
    return tuple(map(Seat, random.sample(players, TABLE_SIZE)))


def keeps_others_waiting(night: Night) -> bool:
    """Whether a table of this round has been played to its end, and waits for the rest.

    A table that its players deserted does not count, since nobody is waiting there.
    """
    return any(table.ending in (Ending.PLAYED_OUT, Ending.WON) for table in night.tables.values())


def after_table(night: Night, number: int, table: Table) -> Night:
    """Record a closed table's scores, and withdraw those who left it or never came.

    A table whose thread became unreachable before any deal was scored gets one more try, in a new
    thread.
    """
    planned = night.tables[number]
    scores = scores_at(table)
    if table.ending is Ending.UNREACHABLE:
        night = without_thread(night, table.channel_id)
        if not (table.sheet or planned.moved):
            return with_table(night, number, NightTable(planned.people, moved=True))
    could_come = table.sheet and table.ending is not Ending.UNREACHABLE
    came_back = {person for person in table.seating.ready if not table.is_away(person)}
    took_part = came_back | set(scores)
    gone = (s.player for s in table.seats if s.left or (could_come and s.player not in took_part))
    still_out = (person for person in night.withdrawn if person not in came_back)
    active = night.active
    newly_out = (person for person in gone if person in active)
    night = replace(night, withdrawn=(*still_out, *newly_out))
    ended = replace(planned, ending=table.ending, scores=scores)
    return with_table(night, number, replace(ended, awaits_verdict=table.awaits_verdict))


def after_verdict(night: Night, number: int, table: Table) -> Night:
    """Record the final tallies of a table that closed before the expert had judged it."""
    planned = night.tables.get(number)
    if planned is None or planned.table_id != table.id:
        return night
    judged = replace(planned, scores=scores_at(table), awaits_verdict=False)
    return with_table(night, number, judged)


def advance(night: Night, random: Random) -> Night:
    """Draw the next round or end the night, once all the round's tables have their results."""
    tables = night.tables.values()
    have_results = all(table.ending and not table.awaits_verdict for table in tables)
    if night.ending or not tables or not have_results:
        return night
    if night.is_cut_short:
        return end(night, NightEnding.ENDED_EARLY if night.is_scored else NightEnding.CANCELLED)
    if not any(table.scores for table in tables):
        if any(table.ending is Ending.UNREACHABLE for table in tables):
            return end(night, NightEnding.UNREACHABLE)
        return end(night, NightEnding.FINISHED if night.is_scored else NightEnding.DESERTED)
    if night.is_last_round or len(night.active) < 2:
        return end(night, NightEnding.FINISHED)
    return _next_round(night, random)


def _next_round(night: Night, random: Random) -> Night:
    """Add a round. A final is seated by standing, and any other so as to avoid repeats."""
    active = night.active
    if night.rounds and len(night.rounds) + 1 == night.planned_rounds:
        seating = draw.by_standing([s.person for s in standings(night) if s.person in active])
    else:
        earlier = [[table.people for table in tables] for tables in night.rounds]
        seating = draw.avoiding_repeats(active, earlier, random)
    return replace(night, rounds=(*night.rounds, tuple(map(NightTable, seating))))
