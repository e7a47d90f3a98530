"""Direct messages that tell the application's owner of trouble."""

import logging
from dataclasses import dataclass
from functools import partial

import discord

from bot.i18n.localizer import ENGLISH, Localizer
from bot.runtime.clock import now
from bot.services.alerts import Trouble
from cogs.delivery.api import Api, Outgoing
from cogs.delivery.failures import FAILURES, Failure, describe, failure_kind
from cogs.delivery.rate_limiter import RateLimiter
from cogs.delivery.renderers import Renderers
from cogs.screens.alerts import alert

log = logging.getLogger(__name__)


@dataclass
class OwnerAlerts:
    """Sends each alert to whoever owns the application, or the team that does."""

    _client: discord.Client
    _api: Api
    _renderers: Renderers
    _limiter: RateLimiter

    def __post_init__(self) -> None:
        # The time is part of the alert's nonce, so that a retry cannot send it twice.
        self._first_tried: dict[Trouble, float] = {}

    async def send(self, trouble: Trouble, cause: str) -> bool:
        """Send an alert. Returns False if it failed and is worth trying again."""
        owner_id = self._owner_id()
        purpose = trouble, self._first_tried.setdefault(trouble, now())
        screen = alert(self._localizer(owner_id), trouble, cause)
        try:
            open_channel = partial(self._client.create_dm, discord.Object(owner_id))
            channel = await self._limiter.run(open_channel)
            await self._api.send(channel.id, partial(Outgoing, screen, pinged=[owner_id]), purpose)
        except FAILURES as error:
            log.warning("The application's owner could not be alerted (%s)", describe(error))
            if failure_kind(error) is Failure.PASSING:
                return False
        del self._first_tried[trouble]
        return True

    def _owner_id(self) -> int:
        application = self._client.application
        assert application, "it is fetched at login"
        team = application.team
        return team.owner_id if team and team.owner_id else application.owner.id

    def _localizer(self, owner_id: int) -> Localizer:
        """Use the language of a server that they own, since Discord does not tell us a user's."""
        own = (guild.id for guild in self._client.guilds if guild.owner_id == owner_id)
        return self._renderers.get(next(own, 0), ENGLISH).tr
