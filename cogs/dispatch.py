"""The way in for every tap and command. Each is handled once, and always answered."""

import logging
from collections import OrderedDict
from collections.abc import Awaitable, Callable

import discord

from bot.errors import Refused, StorageError
from bot.runtime.background import Background
from cogs.delivery.renderers import Renderers
from cogs.delivery.responder import Responder

Handler = Callable[..., Awaitable[object]]
"""A function of a `Responder` and its own arguments. It answers, or raises `Refused`."""

_INTERACTIONS_REMEMBERED = 20_000

log = logging.getLogger(__name__)


class InteractionDispatcher:
    def __init__(self, renderers: Renderers, background: Background) -> None:
        self._renderers = renderers
        self._background = background
        self._seen: OrderedDict[int, None] = OrderedDict()

    def dispatch(
        self,
        interaction: discord.Interaction,
        handler: Handler,
        *arguments: object,
        public: bool = False,
    ) -> None:
        """Run a handler in the background. If Discord repeats an event, the second is dropped."""
        if interaction.id in self._seen:
            return
        self._seen[interaction.id] = None
        if len(self._seen) > _INTERACTIONS_REMEMBERED:
            self._seen.popitem(last=False)
        reply = Responder(interaction, self._renderers, self._background, public=public)
        self._background.spawn(self._serve(reply, handler, arguments))

    async def _serve(
        self, reply: Responder, handler: Handler, arguments: tuple[object, ...]
    ) -> None:
        try:
            if not reply.guild_id:
                raise Refused("servers-only")
            await handler(reply, *arguments)
        except Refused as refusal:
            await reply.tell(reply.tr.explain(refusal))
        except StorageError as error:
            log.warning("A request in channel %d was not saved: %s", reply.channel_id, error)
            await reply.tell(reply.tr("not-saved"))
        except Exception:
            log.exception("A request in channel %d failed", reply.channel_id)
            await reply.tell(reply.tr("unexpected"))


def refusing(key: str) -> Handler:
    """A handler that only says no."""

    async def refuse(reply: Responder) -> None:
        raise Refused(key)

    return refuse
