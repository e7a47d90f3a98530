"""Ids, timestamps and JSON as Discord writes them, and the errors that it answers with."""

import itertools
import json
import time
from datetime import UTC, datetime
from typing import Any

Json = dict[str, Any]

_DISCORD_EPOCH_MS = 1_420_070_400_000
_serial = itertools.count()
encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode

_ERRORS = {
    10003: (404, "Unknown Channel"),
    10004: (404, "Unknown Guild"),
    10007: (404, "Unknown Member"),
    10008: (404, "Unknown Message"),
    10014: (404, "Unknown Emoji"),
    10070: (404, "Unknown Guild Scheduled Event"),
    10015: (404, "Unknown Webhook"),
    10062: (404, "Unknown interaction"),
    40060: (400, "Interaction has already been acknowledged."),
    50001: (403, "Missing Access"),
    50005: (403, "Cannot edit a message authored by another user"),
    50006: (400, "Cannot send an empty message"),
    50007: (403, "Cannot send messages to this user"),
    50013: (403, "Missing Permissions"),
    50024: (400, "Cannot execute action on this channel type"),
    50027: (401, "Invalid Webhook Token"),
    50033: (400, "Invalid Recipient(s)"),
    50035: (400, "Invalid Form Body"),
    50083: (400, "Thread is archived"),
    50109: (400, "The request body contains invalid JSON."),
    50240: (400, "You cannot remove this app's Entry Point command in a bulk update operation."),
    160005: (403, "Thread is locked"),
    160006: (400, "Maximum number of active threads reached"),
}


class ApiError(Exception):
    """An answer other than success."""

    def __init__(self, status: int, message: str, code: int = 0) -> None:
        super().__init__(message)
        self.status = status
        self.code = code
        self.body: Json = {"message": message, "code": code}
        self.headers: dict[str, str] = {}


def refusal(code: int, detail: str = "") -> ApiError:
    """The error with one of Discord's JSON codes."""
    status, message = _ERRORS[code]
    return ApiError(status, f"{message}: {detail}" if detail else message, code)


def snowflake() -> int:
    """A new id that carries the present time, from which discord.py reads `created_at`."""
    return (int(time.time() * 1000) - _DISCORD_EPOCH_MS) << 22 | next(_serial) % (1 << 22)


def timestamp() -> str:
    return datetime.now(UTC).isoformat()


def encode_with(payload: Json, key: str, encoded: str) -> str:
    """Encode a non-empty object plus one value that is JSON already, sparing a second pass."""
    return f'{encode(payload)[:-1]},"{key}":{encoded}}}'
