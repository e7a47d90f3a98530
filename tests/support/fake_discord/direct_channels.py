"""The channel of direct messages between a bot and one person."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tests.support.fake_discord.channels import MessageChannel
from tests.support.fake_discord.users import User
from tests.support.fake_discord.wire import Json

if TYPE_CHECKING:
    from tests.support.fake_discord.world import World


class DirectChannel(MessageChannel):
    """It sends no gateway events, because the bot does not ask for those of direct messages."""

    def __init__(self, world: World, bot: User, recipient: User) -> None:
        super().__init__(world)
        self.bot = bot
        self.recipient = recipient

    def payload(self) -> Json:
        return {"id": str(self.id), "type": 1, "recipients": [self.recipient.payload()]}
