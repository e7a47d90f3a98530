"""The two kinds of deadline. They differ when the bot is down, or the machine's clock is set."""

from typing import NamedTuple


class Wait(NamedTuple):
    """So many seconds of the bot's running, whatever the clock does meanwhile."""

    seconds: float


class Appointment(NamedTuple):
    """A moment by the clock, in Unix seconds, such as a card night at 19:00."""

    at: float


Deadline = Wait | Appointment
