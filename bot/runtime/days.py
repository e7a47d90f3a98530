"""Days in a time zone. A *day* is a date's ordinal."""

from datetime import date, datetime, time
from zoneinfo import ZoneInfo


def day_at(moment: float, zone: ZoneInfo) -> int:
    return datetime.fromtimestamp(moment, zone).toordinal()


def moment_of(day: int, zone: ZoneInfo, hour: int = 0) -> float:
    """The Unix time at which an hour of a day begins in a time zone."""
    return datetime.combine(date.fromordinal(day), time(hour), zone).timestamp()


def over_everywhere(day: int) -> float:
    """The Unix time at which a day has ended in every time zone."""
    return moment_of(day + 1, ZoneInfo("Etc/GMT+12"))


def latest_day_anywhere(moment: float) -> int:
    """The last day that has begun in any time zone. Only a wrong clock gives a later one."""
    return day_at(moment, ZoneInfo("Etc/GMT-14"))
