"""**Challenge** on a review, and **Play it** on the message that it posts."""

from dataclasses import dataclass

from bot.errors import Refused
from bot.services.learning.challenges import ChallengeService
from bot.services.learning.dailies import DailyService
from bot.services.learning.private_games import PrivateGameService
from cogs import permissions
from cogs.delivery.learning.challenges import ChallengeMessages
from cogs.delivery.responder import Responder
from cogs.handlers.learning.own_deals import OwnDeals
from cogs.handlers.learning.private_games import PrivateContext

_PATIENCE_SECONDS = 5


@dataclass(frozen=True)
class ChallengeHandlers:
    """Posts challenges, and opens members' attempts at them."""

    _challenges: ChallengeService
    _games: PrivateGameService
    _dailies: DailyService
    _deals: OwnDeals
    _messages: ChallengeMessages

    async def post(self, reply: Responder, source: int, deal_number: int) -> None:
        own = await self._deals.find(reply, source, deal_number)
        if not own.makes_a_challenge:
            raise Refused("unknown-button")
        if own.is_daily:
            await self._dailies.require_over(reply.guild_id, source)
        if not permissions.member_may_post(reply.interaction):
            raise Refused("challenge-may-not-post")
        permissions.require_posting(reply.interaction, reply.tr)
        challenge = await self._challenges.add(
            reply.guild_id, reply.channel_id, reply.person, reply.locale, own
        )
        message = self._messages.show(challenge, is_new=True)
        await message.delivered(_PATIENCE_SECONDS)
        if message.placement.message_id:
            await reply.acknowledge()
        elif message.is_denied:
            await self._challenges.delete(challenge.item)
            raise Refused(permissions.why_denied(reply.interaction))
        else:
            await reply.tell(reply.tr("challenge-on-its-way"))

    async def play(self, reply: Responder, challenge_id: int) -> None:
        game = await self._challenges.play(
            reply.guild_id, reply.channel_id, reply.person, challenge_id
        )
        await PrivateContext(reply, self._games, game).show_hand()
