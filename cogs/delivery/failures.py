"""What a failed request means for whoever made it, and whether to try again."""

import asyncio
from collections.abc import Awaitable, Callable
from enum import Enum, auto

import aiohttp
import discord

FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
_ATTEMPTS = 3


class Failure(Enum):
    PASSING = auto()  # Worth another try.
    DENIED = auto()  # Trying again changes nothing, and too many denials block our address.
    BAD_FORM = auto()
    MESSAGE_GONE = auto()
    UNEDITABLE = auto()
    CHANNEL_GONE = auto()
    ALREADY_ANSWERED = auto()


_BY_CODE = {
    10003: Failure.CHANNEL_GONE,
    10004: Failure.CHANNEL_GONE,
    10008: Failure.MESSAGE_GONE,
    30046: Failure.UNEDITABLE,  # Too many edits to an old message.
    40060: Failure.ALREADY_ANSWERED,
    50035: Failure.BAD_FORM,
    50083: Failure.UNEDITABLE,  # The thread is archived; a new message reopens it.
}


def failure_kind(error: Exception) -> Failure:
    if not isinstance(error, discord.HTTPException):
        return Failure.PASSING
    passing = error.status == 429 or error.status >= 500
    return _BY_CODE.get(error.code, Failure.PASSING if passing else Failure.DENIED)


def is_denial(error: Exception) -> bool:
    return failure_kind(error) in (Failure.DENIED, Failure.UNEDITABLE, Failure.BAD_FORM)


async def attempt_request(request: Callable[[], Awaitable[object]]) -> Exception | None:
    """Make a request, again if its failure may pass. Returns the last error, or None on success."""
    for attempt in range(1, _ATTEMPTS + 1):
        try:
            await request()
        except FAILURES as error:
            if failure_kind(error) is not Failure.PASSING or attempt == _ATTEMPTS:
                return error
            await asyncio.sleep(0.2 * attempt)
        else:
            break
    return None


def describe(error: Exception) -> str:
    """An error as it is logged. Its own text can hold a token in a URL, or quote a hand."""
    if isinstance(error, discord.HTTPException):
        return f"status {error.status}, code {error.code}"
    return type(error).__name__
