"""When a card night starts: the day and time as members type them, and the same time next week."""

import re
from datetime import datetime, time, timedelta, tzinfo
from typing import NamedTuple

from bot.errors import Refused

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
DAYS = ("today", "tomorrow", *WEEKDAYS)

_DAY, _WEEK = timedelta(days=1), timedelta(weeks=1)
_TYPED_TIME = re.compile(
    r"(?P<hour>\d\d?)(?:[:.,h -]?(?P<minute>\d\d))? ?(?:(?P<half>[ap])\.?m\.?)?"
)


class When(NamedTuple):
    """The options of `/rams night` that say when it starts. None is one that was left out."""

    starts_in: int | None = None
    day: str | None = None
    time: str | None = None
    weekly: bool | None = None


class WeeklySlot(NamedTuple):
    """When a weekly night falls by its server's clocks, even if that one night has been moved."""

    local: datetime  # It has no zone, so that a week later is the same time of day.
    zone: str  # The zone by which the night's start was worked out.


def start_of(when: When, now: float, zone: tzinfo) -> tuple[float | None, WeeklySlot | None]:
    """The moment that was asked for, if any, and the slot of a weekly night. Raises `Refused`."""
    if when.starts_in and (when.day or when.time):
        raise Refused("night-two-times")
    if when.time is None:
        if when.day or when.weekly:
            raise Refused("night-needs-time")
        return (now + 60 * when.starts_in if when.starts_in else None), None
    local = _local_start(when.day, time_of_day(when.time), now, zone)
    if when.weekly:
        slot = next_slot(local, now, zone)
        return moment_in(slot.local, zone), slot
    if moment_in(local, zone) <= now:
        raise Refused("night-time-past")
    return moment_in(local, zone), None


def time_of_day(typed: str) -> time:
    """Read a time such as "19:00", "19.30" or "7pm". Raises `Refused`."""
    found = _TYPED_TIME.fullmatch(" ".join(typed.lower().split()))
    if found is None:
        raise Refused("night-bad-time")
    hour, minute, half = int(found["hour"]), int(found["minute"] or 0), found["half"]
    if minute > 59 or hour not in (range(1, 13) if half else range(24)):
        raise Refused("night-bad-time")
    if half:
        hour = hour % 12 + (12 if half == "p" else 0)
    return time(hour, minute)


def moment_in(local: datetime, zone: tzinfo) -> float:
    """The Unix time at which a zone's clocks show this.

    A time that summer time skips comes an hour later, and one that it repeats is the first.
    """
    return local.replace(tzinfo=zone).timestamp()


def clock_at(moment: float, zone: tzinfo) -> str:
    """What a zone's clocks show at a moment, as in "19:00"."""
    return f"{datetime.fromtimestamp(moment, zone):%H:%M}"


def next_slot(local: datetime, after: float, zone: tzinfo) -> WeeklySlot:
    """The first time after a moment that has the weekday and the time of day of `local`."""
    today = datetime.fromtimestamp(after, zone).date()
    days_to_go = (local.weekday() - today.weekday()) % 7
    first = datetime.combine(today + days_to_go * _DAY, local.time())
    return WeeklySlot(first if moment_in(first, zone) > after else first + _WEEK, str(zone))


def _local_start(day: str | None, at: time, now: float, zone: tzinfo) -> datetime:
    """The local time that is meant. Only with "today" can it have passed."""
    today = datetime.combine(datetime.fromtimestamp(now, zone).date(), at)
    if day in WEEKDAYS:
        days_to_go = WEEKDAYS.index(day) - today.weekday()
        return next_slot(today + days_to_go * _DAY, now, zone).local
    is_tomorrow = day == "tomorrow" or (day is None and moment_in(today, zone) <= now)
    return today + _DAY if is_tomorrow else today
