"""Which tables have their clocks stopped, since when, and what it takes to start them."""

from collections.abc import Callable

_ROUTINE_RECONNECT_SECONDS = 3  # Not worth giving back, since that redraws every table.


class Suspensions:
    """A table's next step gives the time back. That ends a suspension, unless it is cut off."""

    def __init__(self, now: Callable[[], float], announce: Callable[[int], None]) -> None:
        self._now = now
        self._announce = announce
        self._since: dict[int, float] = {}
        self._cut_off_at: dict[int, float] = {}

    def __contains__(self, table_id: int) -> bool:
        return table_id in self._since

    def since(self, table_id: int) -> float | None:
        return self._since.get(table_id)

    def begin(self, table_id: int, since: float | None = None) -> None:
        self._since.setdefault(table_id, self._now() if since is None else since)
        self._announce(table_id)

    def cut_off(self, table_id: int) -> None:
        """No tap can reach the table until `reconnect`."""
        self.begin(table_id, self._cut_off_at.setdefault(table_id, self._now()))

    def reconnect(self, table_id: int) -> None:
        at = self._cut_off_at.pop(table_id, None)
        brief = at is not None and self._now() - at < _ROUTINE_RECONNECT_SECONDS
        if brief and at == self.since(table_id):
            del self._since[table_id]
            self._announce(table_id)

    def given_back(self, table_id: int, until: float) -> None:
        if table_id in self._cut_off_at:
            self._since[table_id] = until
        else:
            self._since.pop(table_id, None)

    def forget(self, table_id: int) -> None:
        self._since.pop(table_id, None)
        self._cut_off_at.pop(table_id, None)
