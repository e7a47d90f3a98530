"""What a failed request means for whoever made it, and whether to try again."""

import asyncio
from collections.abc import Awaitable, Callable
from enum import Enum, auto

import aiohttp
import discord

FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
_ATTEMPTS = 3


class Fault(Enum):
    PASSING = auto()  # Worth another try.
    REFUSED = auto()  # Trying again changes nothing, and too many refusals block our address.
    BAD_FORM = auto()
    MESSAGE_GONE = auto()
    UNEDITABLE = auto()
    CHANNEL_GONE = auto()
    ALREADY_ANSWERED = auto()


_BY_CODE = {
    10003: Fault.CHANNEL_GONE,
    10004: Fault.CHANNEL_GONE,
    10008: Fault.MESSAGE_GONE,
    30046: Fault.UNEDITABLE,  # Too many edits to an old message.
    40060: Fault.ALREADY_ANSWERED,
    50035: Fault.BAD_FORM,
    50083: Fault.UNEDITABLE,  # The thread is archived; a new message reopens it.
}


def fault_of(error: Exception) -> Fault:
    if not isinstance(error, discord.HTTPException):
        return Fault.PASSING
    passing = error.status == 429 or error.status >= 500
    return _BY_CODE.get(error.code, Fault.PASSING if passing else Fault.REFUSED)


def is_refusal(error: Exception) -> bool:
    return fault_of(error) in (Fault.REFUSED, Fault.UNEDITABLE, Fault.BAD_FORM)


async def failure_of(request: Callable[[], Awaitable[object]]) -> Exception | None:
    """Make a request, again if its fault may pass. Returns the last error, or None on success."""
    for attempt in range(1, _ATTEMPTS + 1):
        try:
            await request()
        except FAILURES as error:
            if fault_of(error) is not Fault.PASSING or attempt == _ATTEMPTS:
                return error
            await asyncio.sleep(0.2 * attempt)
        else:
            break
    return None


def describe(error: Exception) -> str:
    """For logs. An error's own text can hold a token in a URL, or quote a hand."""
    if isinstance(error, discord.HTTPException):
        return f"status {error.status}, code {error.code}"
    return type(error).__name__
