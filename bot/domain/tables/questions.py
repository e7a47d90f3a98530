"""What a member is asked before a step that moves markers or cannot be undone."""

from zlib import crc32

from bot.domain.tables.actions import Confirmable
from bot.domain.tables.table import ShareOut
from bot.errors import Refused


class Question(Refused):
    """A step that must be confirmed. Its message is the question.

    `share_out` is what the step would do to the pot, and `players` are those whom it names.
    """

    def __init__(
        self,
        key: str,
        share_out: ShareOut | None = None,
        players: tuple[int, ...] = (),
        **arguments: str | int,
    ) -> None:
        super().__init__(key, **arguments)
        self.share_out = share_out
        self.players = players

    @property
    def stamp(self) -> int:
        """A checksum of all that it says. The button that confirms it carries this."""
        sums = self.share_out and (self.share_out.antes, self.share_out.shares)
        return crc32(repr((self.key, self.arguments, self.players, sums)).encode())


def ask(question: Question | None, action: Confirmable) -> None:
    """Raise the question, unless the member has confirmed this very one."""
    if question and not action.confirmed and action.answers != question.stamp:
        raise question
