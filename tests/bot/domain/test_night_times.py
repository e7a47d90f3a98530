"""The day and time of a card night, as members type them and as clocks change."""

from datetime import UTC, datetime, time
from zoneinfo import ZoneInfo

import pytest

from bot.domain.nights.times import When, moment_in, next_slot, start_of, time_of_day
from bot.errors import Refused

STOCKHOLM = ZoneInfo("Europe/Stockholm")
WEDNESDAY_NOON = datetime(2026, 3, 25, 12, tzinfo=STOCKHOLM).timestamp()


def in_utc(moment):
    return f"{datetime.fromtimestamp(moment, UTC):%m-%d %H:%M}"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((each, time(19)) for each in ("19:00", "19", "1900", "7pm", " 7 P.M. ")),
        *((each, time(19, 30)) for each in ("19.30", "7:30pm", "19 30")),
        ("930", time(9, 30)),
        ("12am", time(0)),
        ("12pm", time(12)),
    ],
)
def test_a_time_is_taken_as_people_type_it(typed, meant):
    assert time_of_day(typed) == meant


@pytest.mark.parametrize("typed", ["", "24:00", "19:60", "13pm", "0am", "19:0", "soon", "-1", "²"])
def test_what_is_no_time_is_refused(typed):
    with pytest.raises(Refused, match="night-bad-time"):
        time_of_day(typed)


@pytest.mark.parametrize(
    ("when", "expected"),
    [
        (When(time="19:00"), "03-25 18:00"),
        (When(time="11:00"), "03-26 10:00"),
        (When(day="tomorrow", time="19:00"), "03-26 18:00"),
        (When(day="wednesday", time="19:00"), "03-25 18:00"),
        (When(day="wednesday", time="11:00"), "04-01 09:00"),  # In summer time.
        (When(day="sunday", time="02:30"), "03-29 01:30"),  # Summer time skips it.
        (When(day="today", time="11:00", weekly=True), "04-01 09:00"),
        (When(starts_in=90), "03-25 12:30"),
    ],
)
def test_a_day_and_time_are_the_servers(when, expected):
    starts_at, slot = start_of(when, WEDNESDAY_NOON, STOCKHOLM)
    assert (in_utc(starts_at), slot is not None) == (expected, bool(when.weekly))


@pytest.mark.parametrize(
    ("when", "key"),
    [
        (When(day="today", time="11:00"), "night-time-past"),
        (When(day="friday"), "night-needs-time"),
        (When(weekly=True, starts_in=5), "night-needs-time"),
        (When(starts_in=5, time="19"), "night-two-times"),
    ],
)
def test_options_that_name_no_time_to_come_are_refused(when, key):
    with pytest.raises(Refused, match=key):
        start_of(when, WEDNESDAY_NOON, STOCKHOLM)


@pytest.mark.parametrize("zone", ["Europe/Stockholm", "America/Santiago", "Australia/Lord_Howe"])
@pytest.mark.parametrize("at", ["00:00", "02:30", "19:00"])
def test_a_year_has_one_night_each_week_at_the_same_local_time(zone, at):
    zone = ZoneInfo(zone)
    _, slot = start_of(When(day="sunday", time=at, weekly=True), WEDNESDAY_NOON, zone)
    for _ in range(53):
        earlier, slot = slot, next_slot(slot.local, moment_in(slot.local, zone), zone)
        assert ((slot.local - earlier.local).days, f"{slot.local:%H:%M}") == (7, at)
