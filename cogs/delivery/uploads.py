"""Rendering pictures as files to attach to a message."""

import logging
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, Self

from bot.errors import Busy
from bot.runtime.discord_internals import Upload
from bot.runtime.fair_queue import Claimant
from cogs.delivery.api import Outgoing
from cogs.delivery.painter import Painter
from cogs.screens.components import Part, Screen, picture
from cogs.screens.pictures import Picture

log = logging.getLogger(__name__)


class Uploads(NamedTuple):
    """Rendered pictures: the components that show them, and their files."""

    parts: Sequence[Part] = ()
    files: Sequence[Upload] = ()

    @classmethod
    async def of(cls, painter: Painter, claimant: Claimant, pictures: Sequence[Picture]) -> Self:
        """Render pictures. If any of them fails or is late, the result is empty."""
        try:
            files = [(each.filename, await painter.paint(claimant, each.draw)) for each in pictures]
        except Busy:
            return cls()
        except Exception:  # The text says everything, and no table may stall for a picture.
            log.exception("A picture could not be drawn")
            return cls()
        return cls([picture(each.filename, each.description) for each in pictures], files)

    def message(self, draw: Callable[[Sequence[Part]], Screen]) -> Outgoing:
        """A message with these pictures, and a text version in case Discord refuses them."""
        return Outgoing(draw(self.parts), self.files, as_text=partial(draw, ()))
