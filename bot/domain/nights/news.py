"""The notices that a change of a card night calls for."""

from enum import StrEnum

from bot.domain.nights.scoring import champion
from bot.domain.nights.state import Night
from bot.domain.notices import Notice
from bot.domain.tables.clock import DAY, HOUR


class NightNews(StrEnum):
    """The names of a night's notices. The values are stored."""

    REMINDER = "reminder"
    ROLL_CALL = "roll_call"
    MOVED = "moved"
    CALLED_OFF = "called_off"
    CHAMPION = "champion"  # Posted in each thread of the last round.
    WEEKLY_LOST = "weekly_lost"  # Posted in the club's channel, since the night's own is gone.


def notices_of(before: Night, after: Night, now: float) -> list[Notice]:
    if after.ending and champion(after):
        threads = (after.threads[number] for number in after.tables if number in after.threads)
        return [Notice(after.item, NightNews.CHAMPION, each, now + HOUR, each) for each in threads]
    if after.starts_at is None or after.rounds or not after.entrants:
        return []
    if after.ending:
        lapses_at = max(now, after.starts_at) + DAY
        return [Notice(after.item, NightNews.CALLED_OFF, after.channel_id, lapses_at)]
    if after.moves != before.moves:
        news = NightNews.MOVED
    elif after.announced_at != before.announced_at:
        news = NightNews.ROLL_CALL if after.roll_call else NightNews.REMINDER
    else:
        return []
    return [Notice(after.item, news, after.channel_id, after.starts_at, after.moves)]


def weekly_lost(night: Night, club_channel: int, now: float) -> Notice:
    return Notice(night.item, NightNews.WEEKLY_LOST, club_channel, now + DAY)
