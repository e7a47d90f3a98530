"""The limit on new starting balances, without which erasing oneself would mint markers.

The database may hold nothing about a forgotten member, so this is in memory only, and by digest.
"""

from collections.abc import Callable
from hashlib import blake2b
from secrets import token_bytes

from bot.domain.markers import TOP_UP_EVERY


class FreshStarts:
    """Who was erased lately. Like a top-up, a fresh start comes once in 24 hours."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._salt = token_bytes(16)
        self._recent: dict[bytes, tuple[float, bool]] = {}  # Until when, and whether it is spent.

    def note_forgotten(self, guild_id: int, user_id: int) -> None:
        now, who = self._now(), self._digest(guild_id, user_id)
        self._recent = {key: entry for key, entry in self._recent.items() if entry[0] > now}
        earlier = self._recent.get(who)
        self._recent[who] = (earlier[0], True) if earlier else (now + TOP_UP_EVERY, False)

    def withheld_until(self, guild_id: int, user_id: int) -> float | None:
        until, spent = self._recent.get(self._digest(guild_id, user_id), (0, False))
        return until if spent and until > self._now() else None

    def _digest(self, guild_id: int, user_id: int) -> bytes:
        return blake2b(f"{guild_id} {user_id}".encode(), key=self._salt, digest_size=16).digest()
