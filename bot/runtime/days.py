"""Days in a time zone. A *day* is a date's ordinal."""

from datetime import date, datetime, time
from functools import cache
from zoneinfo import ZoneInfo, available_timezones


def day_at(moment: float, zone: ZoneInfo) -> int:
    return datetime.fromtimestamp(moment, zone).toordinal()


def moment_of(day: int, zone: ZoneInfo, hour: int = 0) -> float:
    return datetime.combine(date.fromordinal(day), time(hour), zone).timestamp()


def over_everywhere(day: int) -> float:
    return moment_of(day + 1, ZoneInfo("Etc/GMT+12"))


def zone_named(name: str) -> ZoneInfo | None:
    """In any case, and with spaces for underscores."""
    known = _names().get(name.strip().lower().replace(" ", "_"))
    return ZoneInfo(known) if known else None


@cache
def _names() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones()}
