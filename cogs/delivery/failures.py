"""Classifying failed requests, and retrying those that may yet succeed."""

import asyncio
from collections.abc import Awaitable, Callable
from enum import Enum, auto

import aiohttp
import discord

FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
_ATTEMPTS = 3
_USUAL_BAN_SECONDS = 60


class Failure(Enum):
    """The kinds of failed request that callers treat differently."""

    PASSING = auto()  # Temporary, and so worth another try.
    DENIED = auto()  # Trying again changes nothing, and too many denials block our address.
    BAD_FORM = auto()  # Discord finds the request's body invalid.
    MESSAGE_GONE = auto()
    UNEDITABLE = auto()  # The message is too old to take more edits.
    ARCHIVED = auto()  # A new message would reopen the thread.
    CHANNEL_GONE = auto()
    MEMBER_GONE = auto()
    ALREADY_ANSWERED = auto()
    TOO_MANY_THREADS = auto()  # The server has as many open threads as Discord allows.


_BY_CODE = {
    10003: Failure.CHANNEL_GONE,
    10004: Failure.CHANNEL_GONE,
    10007: Failure.MEMBER_GONE,
    10008: Failure.MESSAGE_GONE,
    30046: Failure.UNEDITABLE,  # Too many edits to an old message.
    40060: Failure.ALREADY_ANSWERED,
    50035: Failure.BAD_FORM,
    50083: Failure.ARCHIVED,
    160006: Failure.TOO_MANY_THREADS,
}
_DENIALS = (
    Failure.DENIED,
    Failure.UNEDITABLE,
    Failure.ARCHIVED,
    Failure.BAD_FORM,
    Failure.TOO_MANY_THREADS,
)


def failure_kind(error: Exception) -> Failure:
    """Classify an error by Discord's code, or else by its status. Network errors are `PASSING`."""
    if not isinstance(error, discord.HTTPException):
        return Failure.PASSING
    passing = error.status == 429 or error.status >= 500
    return _BY_CODE.get(error.code, Failure.PASSING if passing else Failure.DENIED)


def is_denial(error: Exception) -> bool:
    """Whether Discord refused the request, and would refuse it again."""
    return failure_kind(error) in _DENIALS


def ban_seconds(error: Exception) -> float:
    """For how long an error says that our IP address is banned; 0 if it is no ban.

    A ban is a 429 without the `Via` header that Discord's ordinary rate limits have.
    """
    if not isinstance(error, discord.HTTPException) or error.status != 429:
        return 0
    headers = getattr(error.response, "headers", {})
    if "Via" in headers:
        return 0
    wait = headers.get("Retry-After", "")
    return float(wait) if wait.isdecimal() else _USUAL_BAN_SECONDS


async def attempt_request(request: Callable[[], Awaitable[object]]) -> Exception | None:
    """Make a request, and retry a temporary failure. Returns the last error, or None."""
    for attempt in range(1, _ATTEMPTS + 1):
        try:
            await request()
        except FAILURES as error:
            if (
                failure_kind(error) is not Failure.PASSING
                or ban_seconds(error)
                or attempt == _ATTEMPTS
            ):
                return error
            await asyncio.sleep(0.2 * attempt)
        else:
            break
    return None


def describe(error: Exception) -> str:
    """Describe an error for the log. Its own text is left out, as it can hold a token or a hand."""
    if isinstance(error, discord.HTTPException):
        return f"status {error.status}, code {error.code}"
    return type(error).__name__
