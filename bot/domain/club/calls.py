"""**Call players**: who may call, how often, and whom a call pings."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.domain.tables import lobby, seating
from bot.domain.tables.clock import HOUR
from bot.domain.tables.table import Table
from bot.errors import Refused

CALLS_AN_HOUR = 3  # In one server. One member may make one of them.
MOST_CALLED = 20  # By one call.
QUIET_HOURS = 3  # For so long after a ping, no call reaches that person.
MOST_UNANSWERED = 5  # After so many calls without playing, a subscription ends.


class Subscriber(NamedTuple):
    """A member who has chosen **Notify me**."""

    account: int
    user_id: int
    called_at: float = 0
    called_to: int | None = None  # The lobby of their latest call, while it is open.
    unanswered: int = 0


class Call(NamedTuple):
    caller: int  # An account.
    at: float


def wants_players(table: Table) -> bool:
    """Whether a table is a lobby at which anybody could sit down."""
    return lobby.is_open(table) and not seating.why_no_seat(table)


def candidates(table: Table, subscribers: Iterable[Subscriber], now: float) -> list[Subscriber]:
    """Those whom a call to a table may ping, beginning with who was called longest ago."""
    free = (
        each
        for each in subscribers
        if each.account not in (*table.people, *table.barred)
        and not _is_within(QUIET_HOURS * HOUR, each.called_at, now)
    )
    return sorted(free, key=lambda each: (each.called_at, each.account))


def check_rate(earlier: Sequence[Call], caller: int, now: float) -> None:
    """Raise `Refused` if the caller or their server has used up the hour's calls."""
    recent = [call for call in earlier if _is_within(HOUR, call.at, now)]
    if own := [call.at for call in recent if call.caller == caller]:
        raise Refused("call-too-soon", time=str(int(max(own) + HOUR)))
    if len(recent) >= CALLS_AN_HOUR:
        oldest = min(call.at for call in recent)
        raise Refused("call-server-busy", time=str(int(oldest + HOUR)))


def after_call(subscriber: Subscriber, *, came: bool) -> Subscriber | None:
    """A subscriber once the lobby that called them is over. None if the subscription ends."""
    unanswered = 0 if came else subscriber.unanswered + 1
    if unanswered >= MOST_UNANSWERED:
        return None
    return subscriber._replace(called_to=None, unanswered=unanswered)


def _is_within(seconds: float, moment: float, now: float) -> bool:
    """Whether a moment is recent. One that is far ahead was dated by a wrong clock."""
    return abs(now - moment) < seconds
