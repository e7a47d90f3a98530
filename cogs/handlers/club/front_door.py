"""`/rams help`."""

from cogs.delivery.responder import Responder
from cogs.screens.club.front_door import front_door


async def show_front_door(reply: Responder) -> None:
    await reply.show(lambda: front_door(reply.tr, in_server=bool(reply.guild_id)))
