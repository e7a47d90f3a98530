"""The private message in which a check talks to its admin."""

from dataclasses import dataclass
from functools import partial

from cogs.delivery.api import Api, Outgoing, Token
from cogs.delivery.failures import attempt_request
from cogs.delivery.responder import Responder
from cogs.screens.components import Screen


@dataclass
class Panel:
    """The message and the newest token that edits it.

    Any way of reaching it may be the very thing that is broken, so each falls back on another.
    """

    _api: Api
    token: Token

    async def answer(self, reply: Responder, screen: Screen) -> bool:
        """Show a screen in answer to a tap on the panel. Returns whether that answer arrived."""
        if not await reply.show(lambda: screen):
            await self.show(screen)
            return False
        self.token = reply.token
        return True

    async def show(self, screen: Screen) -> None:
        """Edit the panel, or failing that send it anew."""
        edit = partial(self._api.edit_by, self.token, partial(Outgoing, screen, ()))
        if await attempt_request(edit):
            await self.move_down(screen)

    async def move_down(self, screen: Screen) -> None:
        """Send the panel anew at the bottom of the channel, if Discord allows it."""
        old = self.token
        if not await attempt_request(partial(self.send_anew, screen)):
            await attempt_request(partial(self._api.delete_by, old))

    async def send_anew(self, screen: Screen) -> None:
        """Make a follow-up the panel, and leave the old one. Raises if Discord refuses."""
        sent = await self._api.follow_up(self.token, partial(Outgoing, screen))
        self.token = self.token._replace(message=str(sent))
