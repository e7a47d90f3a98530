"""Time zones as people type them."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo, available_timezones

import pytest

from bot.runtime.time_zones import zone_name, zone_named, zone_with_time, zones_like

NOON = datetime(2026, 1, 15, 12, tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        (" stockholm ", "Europe/Stockholm"),
        ("Sverige", "Europe/Stockholm"),
        ("köpenhamn", "Europe/Copenhagen"),
        ("america/new york", "America/New_York"),
        ("São Paulo", "America/Sao_Paulo"),
        ("EST", "America/New_York"),
        ("Москва", "Europe/Moscow"),
        ("MSK", "Europe/Moscow"),
        ("Екатеринбург", "Asia/Yekaterinburg"),
        ("Etc/GMT+3", "Etc/GMT+3"),
        ("Europe/Stockholm · 🕒 13:00", "Europe/Stockholm"),
    ],
)
def test_a_zone_is_found_by_what_people_call_it(typed, key):
    assert zone_named(typed).key == key


@pytest.mark.parametrize(
    ("typed", "time"),
    [
        ("UTC+3", "15:00"),
        ("utc + 03:00", "15:00"),
        ("+3", "15:00"),
        ("GMT-3", "09:00"),
        ("UTC−3", "09:00"),
        ("Etc/GMT+3", "09:00"),
        ("GMT+5:30", "17:30"),
        ("+0545", "17:45"),
        ("UTC-3:30", "08:30"),
        ("GMT+0", "12:00"),
        ("UTC+14", "02:00"),
        ("МСК+2", "17:00"),
    ],
)
def test_an_offset_is_that_far_ahead_of_utc(typed, time):
    assert zone_with_time(zone_named(typed), NOON).endswith(time)


@pytest.mark.parametrize(
    "typed", ["", "../etc", "localtime", "Mars", "UTC+15", "UTC-13", "UTC+3:07", "UTC+2:60", "3"]
)
def test_what_names_no_zone_is_not_guessed_at(typed):
    assert zone_named(typed) is None


def test_every_place_and_offset_is_read_back_from_the_name_that_is_shown():
    keys = {key for key in available_timezones() if "/" in key} | {"UTC"}
    assert {key for key in keys if zone_named(zone_name(ZoneInfo(key))).key != key} == set()


@pytest.mark.parametrize(
    ("typed", "first"),
    [("stock", "Europe/Stockholm"), ("моск", "Europe/Moscow"), ("utc+3", "Etc/GMT-3"), ("", "UTC")],
)
def test_the_likeliest_zone_is_suggested_first(typed, first):
    assert zones_like(typed, 25)[0].key == first
