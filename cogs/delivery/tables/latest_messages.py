"""The newest public messages in a table's channel, which push the hands up the screen."""

PANEL_LINES = 4  # A panel, such as the table, takes at least as much room as so many lines of chat.
_REMEMBERED = 4 * PANEL_LINES  # More than bury a hand, since some may be deleted.


class LatestMessages:
    """Knows how many lines of chat, or their like, lie below a message."""

    def __init__(self) -> None:
        self._lines: dict[int, int] = {}  # By message id.

    def add(self, message_id: int, lines: int) -> None:
        self._lines[message_id] = lines
        if len(self._lines) > _REMEMBERED:
            del self._lines[min(self._lines)]

    def remove(self, message_ids: set[int]) -> None:
        for message_id in message_ids:
            self._lines.pop(message_id, None)

    def lines_below(self, message_id: int | None) -> int:
        # Discord's ids grow with time, so a greater id lies further down the channel.
        return sum(lines for each, lines in self._lines.items() if each > (message_id or 0))
