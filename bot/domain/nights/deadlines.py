"""A card night's deadlines: which of them its state calls for, and what happens at each."""

from dataclasses import replace
from enum import StrEnum
from random import Random

from bot.domain.deadlines import Appointment, Deadline, Wait
from bot.domain.nights import rounds
from bot.domain.nights.state import FEWEST_PEOPLE, Night, NightEnding
from bot.domain.tables.clock import LONGEST_PAUSE_SECONDS, RULES_NOTICE_SECONDS

SIGN_UP_SECONDS = 3 * 3600
ORGANISER_STARTS_SECONDS = 10 * 60
_LATEST_START_SECONDS = 30 * 60  # After its time, if the bot was down.


class NightTimer(StrEnum):
    """The names of the deadlines. The values are stored."""

    START = "start"  # The time for which it was called.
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
    return changed


def at_its_time(night: Night, now: float, random: Random) -> Night:
    """Start a night at its scheduled time, or end it if too late or too few have come."""
    if night.starts_at and now > night.starts_at + _LATEST_START_SECONDS:
        return rounds.end(night, NightEnding.MISSED)
    if len(night.active) < FEWEST_PEOPLE:
        return rounds.end(night, NightEnding.TOO_FEW)
    return rounds.start(night, random)


def without_future_dates(night: Night, now: float) -> Night:
    """If a night was called while the clock ran far ahead, count its start from now."""
    ahead_by = night.opened_at - now
    if night.starts_at is None or night.rounds or ahead_by <= _LATEST_START_SECONDS:
        return night
    return replace(night, opened_at=now, starts_at=night.starts_at - ahead_by)


def _called_for(night: Night) -> dict[NightTimer, Deadline]:
    """The deadlines that a night should have in its present state."""
    if night.ending:
        return {}
    if night.rounds:
        return {NightTimer.RESUME: Wait(LONGEST_PAUSE_SECONDS)} if night.paused_at else {}
    if night.starts_at:
        return {NightTimer.START: Appointment(night.starts_at)}
    return {
        NightTimer.LAPSE: Wait(SIGN_UP_SECONDS),
        NightTimer.OPEN_TO_ALL: Wait(ORGANISER_STARTS_SECONDS),
    }
