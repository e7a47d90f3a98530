"""The front desk: every tap and command passes it once, and leaves with an answer."""

import logging
from collections import OrderedDict
from collections.abc import Awaitable, Callable

import discord

from bot.app import RamsBot
from bot.refused import Refused
from bot.storage.database import StorageError
from cogs.delivery.courier import Courier
from cogs.delivery.pace import Pace
from cogs.delivery.pictures import Pictures
from cogs.delivery.reply import Reply

Handler = Callable[..., Awaitable[object]]
"""Takes the desk, the reply and its own arguments. It answers, or raises `Refused`."""

_INTERACTIONS_REMEMBERED = 20_000

log = logging.getLogger(__name__)


class Desk:
    def __init__(self, bot: RamsBot) -> None:
        self.bot = bot
        self.pace = Pace(bot.settings.requests_per_second)
        self.pictures = Pictures(bot, self.pace)
        self.courier = Courier(bot, self.pictures, self.pace)
        self._seen: OrderedDict[int, None] = OrderedDict()

    def attend(
        self,
        interaction: discord.Interaction,
        handler: Handler,
        *arguments: object,
        public: bool = False,
    ) -> None:
        """Discord may deliver an event twice; the second is dropped."""
        if interaction.id in self._seen:
            return
        self._seen[interaction.id] = None
        if len(self._seen) > _INTERACTIONS_REMEMBERED:
            self._seen.popitem(last=False)
        reply = Reply(self.bot, self.pictures, interaction, public=public)
        self.bot.background.spawn(self._serve(reply, handler, arguments))

    async def _serve(self, reply: Reply, handler: Handler, arguments: tuple[object, ...]) -> None:
        try:
            if not reply.guild_id:
                raise Refused("servers-only")
            await handler(self, reply, *arguments)
        except Refused as refusal:
            await reply.tell(refusal.reason(reply.words))
        except StorageError as error:
            log.warning("A request in channel %d was not saved: %s", reply.channel_id, error)
            await reply.tell(reply.words("not-saved"))
        except Exception:
            log.exception("A request in channel %d failed", reply.channel_id)
            await reply.tell(reply.words("unexpected"))
