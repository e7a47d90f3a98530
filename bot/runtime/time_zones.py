"""Time zones as people type them: a name, a city, a country, an abbreviation or an offset."""

import re
from collections.abc import Iterator
from datetime import datetime
from functools import cache
from unicodedata import combining, normalize
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global

_LANGUAGES = "en", "sv", "ru"  # Those in which a city or a country may be named.
_REGIONS = ("Africa/", "America/", "Asia/", "Atlantic/", "Australia/", "Europe/", "Pacific/")
_NOT_PLACES = {"localtime", "Factory", "posixrules"}
_OFFERED_FIRST = (
    "UTC",
    "Europe/Stockholm",
    "Europe/Moscow",
    "Europe/London",
    "America/New_York",
    "America/Los_Angeles",
)
# Somebody who types one of these means the place, with its summer time.
_ABBREVIATIONS = {
    "Europe/Moscow": "msk мск",
    "Europe/London": "bst",
    "Europe/Brussels": "cest",
    "Europe/Athens": "eest",
    "America/New_York": "est edt",
    "America/Chicago": "cst cdt",
    "America/Denver": "mst mdt",
    "America/Los_Angeles": "pst pdt",
}
# Only whole hours have zones of their own. These places keep the other offsets, given in minutes.
_PART_HOURS = {
    -570: "Pacific/Marquesas",
    -210: "America/St_Johns",
    -150: "America/St_Johns",
    210: "Asia/Tehran",
    270: "Asia/Kabul",
    330: "Asia/Kolkata",
    345: "Asia/Kathmandu",
    390: "Asia/Yangon",
    525: "Australia/Eucla",
    570: "Australia/Darwin",
    630: "Australia/Adelaide",
    765: "Pacific/Chatham",
    825: "Pacific/Chatham",
}
_MOSCOW_MINUTES = 180
_OFFSET = re.compile(
    r"(?:utc|gmt|(?P<moscow>msk|мск))? ?(?P<sign>[-+]) ?"
    r"(?P<hours>[0-9]{1,2})(?:[:.]?(?P<minutes>[0-9]{2}))?"
)
_FIXED = re.compile(r"Etc/GMT([-+][1-9][0-9]?)")


def zone_named(typed: str) -> ZoneInfo | None:
    """Find the time zone that somebody means. "UTC+3" is three hours ahead, as "Etc/GMT-3" is."""
    plain = _plain(typed.partition("·")[0])  # A client may send a suggestion's whole label.
    offset = _OFFSET.fullmatch(plain)
    known = _at_offset(offset) if offset else _names().get(plain)
    return ZoneInfo(known) if known else None


def zones_like(typed: str, most: int) -> list[ZoneInfo]:
    """The zones to suggest for what has been typed so far, the likeliest first."""
    plain = _plain(typed)
    if not plain:
        return [ZoneInfo(key) for key in _OFFERED_FIRST]
    exact = zone_named(typed)
    keys = [exact.key] if exact else []
    keys += [key for name, key in _names().items() if name.startswith(plain)]
    keys += [key for name, key in _names().items() if plain in name and key.startswith(_REGIONS)]
    return [ZoneInfo(key) for key in list(dict.fromkeys(keys))[:most]]


def zone_name(zone: ZoneInfo) -> str:
    """A zone as it is shown, and as `zone_named` reads it back."""
    if fixed := _FIXED.fullmatch(zone.key):
        return f"UTC{-int(fixed[1]):+}".replace("-", "−")
    return zone.key.replace("_", " ")


def zone_with_time(zone: ZoneInfo, now: float) -> str:
    """A zone's name with the time there, by which a wrong one is noticed."""
    return f"{zone_name(zone)} · 🕒 {datetime.fromtimestamp(now, zone):%H:%M}"


def is_fixed_offset(zone: ZoneInfo) -> bool:
    return bool(_FIXED.fullmatch(zone.key))


def _at_offset(offset: re.Match[str]) -> str | None:
    hours, minutes = int(offset["hours"]), int(offset["minutes"] or 0)
    if minutes >= 60:
        return None
    ahead = (hours * 60 + minutes) * (1 if offset["sign"] == "+" else -1)
    if offset["moscow"]:
        ahead += _MOSCOW_MINUTES
    if ahead % 60:
        return _PART_HOURS.get(ahead)
    return _names().get(f"etc/gmt{-ahead // 60:+}" if ahead else "utc")


def _plain(text: str) -> str:
    """Text without case, accents or underscores, and with one kind of dash and of space."""
    letters = "".join(each for each in normalize("NFKD", text.lower()) if not combining(each))
    return " ".join(re.sub("[−–—]", "-", letters).replace("_", " ").split())


@cache
def _names() -> dict[str, str]:
    """Map all that a zone may be called to its proper name. A later entry wins over an earlier."""
    keys = sorted(available_timezones() - _NOT_PLACES)
    local = (pair for language in _LANGUAGES for pair in _local_names(Locale(language)))
    names = [
        *((name, key) for name, key in local if key in keys),
        *((key.rpartition("/")[2], key) for key in keys if key.startswith(_REGIONS)),
        *((key, key) for key in keys),
        *((name, key) for key, words in _ABBREVIATIONS.items() for name in words.split()),
    ]
    return {_plain(name): key for name, key in names}


def _local_names(locale: Locale) -> Iterator[tuple[str, str]]:
    """A language's names for the zones' cities, and for the countries that have one zone."""
    for key, names in locale.time_zones.items():
        if "city" in names:
            yield names["city"], key
    for country, keys in get_global("territory_zones").items():
        if len(keys) == 1 and country in locale.territories:
            yield locale.territories[country], keys[0]
