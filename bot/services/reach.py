"""Which servers the bot can reach just now."""

from collections.abc import Iterable

from bot.runtime.listeners import Listeners


class Reach:
    """The servers whose taps can arrive. The gateway's events keep it up to date."""

    def __init__(self) -> None:
        self.gained: Listeners[set[int]] = Listeners()
        self._guild_ids: set[int] = set()

    def __contains__(self, guild_id: int) -> bool:
        return guild_id in self._guild_ids

    def gain(self, guild_ids: Iterable[int]) -> None:
        """Mark servers as reachable, and tell the listeners."""
        gained = set(guild_ids)
        self._guild_ids |= gained
        self.gained.tell(gained)

    def lose(self, guild_ids: Iterable[int]) -> None:
        self._guild_ids.difference_update(guild_ids)
