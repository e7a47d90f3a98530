"""A card night that has a time: planning it, moving it, reminding of it, and next week's."""

from collections.abc import Collection
from dataclasses import replace
from zoneinfo import ZoneInfo

from bot.domain.nights import times
from bot.domain.nights.state import Night, NightEnding
from bot.domain.tables.clock import DAY, HOUR
from bot.errors import Refused

ROLL_CALL_SECONDS = 15 * 60  # So long before the start, entrants are asked to say they are here.
LATEST_START_SECONDS = 30 * 60  # After its time, if the bot was down.
MOST_PLANNED, MOST_PLANNED_EACH = 5, 2  # In a server, and by one member, besides the weekly night.
MOST_MOVES = 3
FURTHEST_MOVE_DAYS = 14


def check_room(planned: Collection[Night], organiser: int) -> None:
    """Raise `Refused` unless a member may plan a night, in a server that has planned these."""
    organisers = [night.organiser for night in planned if not night.is_weekly]
    if organisers.count(organiser) >= MOST_PLANNED_EACH:
        raise Refused("night-own-plans-full", nights=MOST_PLANNED_EACH)
    if len(organisers) >= MOST_PLANNED:
        raise Refused("night-plans-full", nights=MOST_PLANNED)


def planned_for(night: Night, starts_at: float | None, now: float) -> Night:
    """Give a night its time, or none. If that is very soon, its roll call is open at once."""
    is_soon = starts_at is not None and starts_at - now <= ROLL_CALL_SECONDS
    return replace(night, opened_at=now, starts_at=starts_at, roll_call=is_soon)


def why_not_move(night: Night, starts_at: float, now: float) -> Refused | None:
    """The refusal that moving a night to this time would meet, if any."""
    if not night.is_planned:
        return Refused("already-started")
    if night.moves >= MOST_MOVES and not night.is_weekly:
        return Refused("night-moved-enough", moves=MOST_MOVES)
    if not now < starts_at <= now + FURTHEST_MOVE_DAYS * DAY:
        return Refused("night-move-range", days=FURTHEST_MOVE_DAYS)
    return None


def move(night: Night, starts_at: float, now: float) -> Night:
    """Move a night at its organiser's wish. Later weekly nights stay put. Raises `Refused`."""
    if refusal := why_not_move(night, starts_at, now):
        raise refusal
    return _moved(night, starts_at, now)


def replanned(night: Night, wanted: Night) -> Night:
    """Give the planned weekly night a new time and new terms, and keep its entrants."""
    assert wanted.starts_at
    night = replace(
        night, options=wanted.options, planned_rounds=wanted.planned_rounds, weekly=wanted.weekly
    )
    return _moved(night, wanted.starts_at, wanted.opened_at)


def remind(night: Night, now: float) -> Night:
    """Remind of a night the day before. After an outage that may be too late to be of use."""
    is_in_time = night.starts_at and now < night.starts_at - HOUR
    return replace(night, announced_at=now) if is_in_time else night


def call_roll(night: Night, now: float) -> Night:
    """Open the roll call, unless the bot has been down until the start itself."""
    is_in_time = night.starts_at and now < night.starts_at
    return replace(night, roll_call=True, announced_at=now) if is_in_time else night


def here(night: Night) -> list[int]:
    """The entrants who have answered the roll call, or signed up during it."""
    return seen_before(night, night.starts_at or 0) if night.roll_call else []


def seen_before(night: Night, moment: float) -> list[int]:
    """The entrants who signed up or tapped I'm here in the quarter of an hour before a moment."""
    since = moment - ROLL_CALL_SECONDS
    return [person for person in night.entrants if night.seen_at.get(person, 0) >= since]


def stop_weekly(night: Night) -> Night:
    """Let no night follow this one. If it has not begun, it is cancelled too."""
    if night.weekly is None:
        raise Refused("night-not-weekly")
    return replace(night, weekly=None, ending=None if night.rounds else NightEnding.CANCELLED)


def next_week(ended: Night, now: float, zone: ZoneInfo) -> Night:
    """The weekly night that follows one, however that ended. Nobody is signed up for it yet."""
    assert ended.weekly
    local = ended.weekly.local
    slot = times.next_slot(local, max(now, times.moment_in(local, zone)), zone)
    following = Night(
        guild_id=ended.guild_id,
        channel_id=ended.channel_id,
        parent_id=ended.parent_id,
        language=ended.language,
        options=ended.options,
        planned_rounds=ended.planned_rounds,
        opened_at=now,
        announced_at=now,
        is_weekly=True,
        weekly=slot,
    )
    return planned_for(following, times.moment_in(slot.local, zone), now)


def in_zone(night: Night, now: float, zone: ZoneInfo) -> Night:
    """Keep a planned weekly night at its local time, if its server has changed its zone."""
    if not (night.is_planned and night.weekly) or night.weekly.zone == str(zone):
        return night
    local = night.weekly.local
    slot = times.next_slot(local, max(now, times.moment_in(local, zone) - DAY), zone)
    return _moved(replace(night, weekly=slot), times.moment_in(slot.local, zone), now)


def without_future_dates(night: Night, now: float, zone: ZoneInfo) -> Night:
    """If a night was planned while the clock ran far ahead, count its start from now."""
    ahead_by = night.opened_at - now
    if night.starts_at is None or night.rounds or ahead_by <= LATEST_START_SECONDS:
        return night
    if night.weekly is None:
        return planned_for(night, night.starts_at - ahead_by, now)
    slot = times.next_slot(night.weekly.local, now, zone)
    return planned_for(replace(night, weekly=slot), times.moment_in(slot.local, zone), now)


def _moved(night: Night, starts_at: float, now: float) -> Night:
    if starts_at == night.starts_at:
        return night
    return replace(planned_for(night, starts_at, now), moves=night.moves + 1)
