"""Days in a time zone. A *day* is a date's ordinal."""

from datetime import date, datetime, time
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

_REGIONS = ("Africa/", "America/", "Asia/", "Atlantic/", "Australia/", "Europe/", "Pacific/")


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


def zone_named(name: str) -> ZoneInfo | None:
    """Find a time zone by its full name or its city. Case is ignored, and spaces may be used."""
    known = _names().get(name.strip().lower().replace(" ", "_"))
    return ZoneInfo(known) if known else None


@cache
def _names() -> dict[str, str]:
    """Map each zone's name and city, in lower case, to its proper name."""
    names = sorted(available_timezones())
    cities = {name.rpartition("/")[2].lower(): name for name in names if name.startswith(_REGIONS)}
    return cities | {name.lower(): name for name in names}
