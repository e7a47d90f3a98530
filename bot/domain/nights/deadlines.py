"""A card night's deadlines: which of them its state calls for, and what happens at each."""

from dataclasses import replace
from enum import StrEnum
from random import Random

from bot.domain.deadlines import Appointment, Deadline, Wait
from bot.domain.nights import planning, rounds
from bot.domain.nights.state import FEWEST_PEOPLE, Night, NightEnding
from bot.domain.tables.clock import (
    DAY,
    LONGEST_PAUSE_SECONDS,
    RESULT_PATIENCE_SECONDS,
    RULES_NOTICE_SECONDS,
)

SIGN_UP_SECONDS = 3 * 3600
ORGANISER_STARTS_SECONDS = 10 * 60
_TIME_TO_ANSWER_SECONDS = 10 * 60
_RESULT_KEEPS_SECONDS = 7 * DAY


class NightTimer(StrEnum):
    """The names of the deadlines. The values are stored."""

    START = "start"  # The time for which it was called.
    REMINDER = "reminder"  # A day before that.
    ROLL_CALL = "roll_call"
    ROLL_CALL_HEARD = "roll_call_heard"  # The bot has run for long enough to take the answers.
    LAPSE = "lapse"  # Nobody has started a night that has no time of its own.
    OPEN_TO_ALL = "open_to_all"  # From then on, anybody who has signed up may start it.
    RULES_NOTICED = "rules_noticed"  # The others have had a moment to see new house rules.
    RESUME = "resume"  # The longest pause is over.


def changes(before: Night | None, after: Night) -> dict[NightTimer, Deadline | None]:
    """The deadlines that a change of the night sets, and with None those that it cancels."""
    old = _called_for(before) if before else {}
    new = _called_for(after)
    changed = {name: new.get(name) for name in old | new if old.get(name) != new.get(name)}
    if before and before.options != after.options and len(after.entrants) > 1:
        changed[NightTimer.RULES_NOTICED] = Wait(RULES_NOTICE_SECONDS)
    if before and before.moves != after.moves and NightTimer.ROLL_CALL_HEARD in new:
        changed[NightTimer.ROLL_CALL_HEARD] = new[NightTimer.ROLL_CALL_HEARD]
    return changed


def at_its_time(night: Night, now: float, random: Random, *, could_answer: bool) -> Night:
    """Start a night at its scheduled time, or end it if too late or too few have come.

    Unless the entrants `could_answer` a roll call, nobody is left out for not having done so.
    """
    night = replace(night, announced_at=now)
    if night.starts_at and now > night.starts_at + planning.LATEST_START_SECONDS:
        return rounds.end(night, NightEnding.MISSED)
    if len(night.entrants) < FEWEST_PEOPLE:
        return rounds.end(night, NightEnding.TOO_FEW)
    players = planning.here(night) if night.roll_call and could_answer else night.active
    if len(players) < FEWEST_PEOPLE:
        return rounds.end(night, NightEnding.TOO_FEW_HERE)
    return rounds.start(night, players, random)


def patience_for_result(night: Night, now: float) -> float:
    """How much longer the bot tries to show how a night ended, in a channel that denies it.

    Until then its sign-up stands there, for a night that is over. This counts from the night's
    own time, so that a restart does not begin it afresh.
    """
    left = (night.starts_at or night.opened_at) + _RESULT_KEEPS_SECONDS - now
    return min(max(left, RESULT_PATIENCE_SECONDS), _RESULT_KEEPS_SECONDS)


def _called_for(night: Night) -> dict[NightTimer, Deadline]:
    """The deadlines that a night should have in its present state."""
    if night.ending:
        return {}
    if night.rounds:
        return {NightTimer.RESUME: Wait(LONGEST_PAUSE_SECONDS)} if night.paused_at else {}
    if night.starts_at:
        return _until_the_start(night, night.starts_at)
    return {
        NightTimer.LAPSE: Wait(SIGN_UP_SECONDS),
        NightTimer.OPEN_TO_ALL: Wait(ORGANISER_STARTS_SECONDS),
    }


def _until_the_start(night: Night, starts_at: float) -> dict[NightTimer, Deadline]:
    """A planned night's deadlines, without the reminders whose time had passed when it was set."""
    wanted: dict[NightTimer, Deadline] = {NightTimer.START: Appointment(starts_at)}
    if starts_at - DAY > night.opened_at:
        wanted[NightTimer.REMINDER] = Appointment(starts_at - DAY)
    if night.roll_call:
        wanted[NightTimer.ROLL_CALL_HEARD] = Wait(_TIME_TO_ANSWER_SECONDS)
    else:
        wanted[NightTimer.ROLL_CALL] = Appointment(starts_at - planning.ROLL_CALL_SECONDS)
    return wanted
