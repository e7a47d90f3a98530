"""The entry point of every tap and command. Each is handled once, and always answered."""

import logging
from collections import OrderedDict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, nullcontext
from math import ceil
from typing import Concatenate, ParamSpec, TypeVarTuple

import discord

from bot.errors import Refused, StorageError
from bot.runtime.allowance import Allowance
from bot.runtime.background import Background
from bot.runtime.clock import now
from bot.runtime.listeners import Listeners
from bot.services.club.bars import BarService
from bot.services.guilds import GuildService
from bot.services.scheduler import Scheduler
from cogs import permissions
from cogs.delivery.api import Api
from cogs.delivery.renderers import Renderers
from cogs.delivery.responder import Responder
from cogs.screens.tables.elsewhere import ways_out

P = ParamSpec("P")
Arguments = TypeVarTuple("Arguments")

Handler = Callable[Concatenate[Responder, P], Awaitable[object]]
"""A function of a `Responder` and its own arguments. It answers, or raises `Refused`."""

COMMANDS_A_MINUTE = 100
TAPS_A_MINUTE = 600
_INTERACTIONS_REMEMBERED = 4000

log = logging.getLogger(__name__)


class InteractionDispatcher:
    """Runs handlers, answers for those that raise, and limits each member's commands and taps.

    It is also where a bar is enforced: a barred member is refused all that is not `for_barred`.
    """

    def __init__(
        self,
        api: Api,
        renderers: Renderers,
        scheduler: Scheduler,
        background: Background,
        guilds: GuildService,
        bars: BarService,
    ) -> None:
        self.answered: Listeners[Responder] = Listeners()
        self._scheduler = scheduler
        self._api = api
        self._guilds = guilds
        self._bars = bars
        self._commands = Allowance(COMMANDS_A_MINUTE, seconds=60)
        self._taps = Allowance(TAPS_A_MINUTE, seconds=60)
        self._renderers = renderers
        self._background = background
        self._seen: OrderedDict[int, None] = OrderedDict()

    def dispatch(
        self,
        interaction: discord.Interaction,
        handler: Callable[[Responder, *Arguments], Awaitable[object]],
        *arguments: *Arguments,
        public: bool = False,
        in_dms: bool = False,
        for_barred: bool = False,
    ) -> None:
        """Run a handler in the background. If Discord repeats an event, the second is dropped."""
        if interaction.id in self._seen:
            return
        self._seen[interaction.id] = None
        if len(self._seen) > _INTERACTIONS_REMEMBERED:
            self._seen.popitem(last=False)
        self._scheduler.check_clock()
        reply = Responder(
            interaction,
            self._api,
            self._renderers,
            self._background,
            public=public,
            is_manager=self._has_powers(interaction),
        )
        self._background.spawn(self._serve(reply, handler, arguments, in_dms, for_barred))

    async def _serve(
        self,
        reply: Responder,
        handler: Callable[[Responder, *Arguments], Awaitable[object]],
        arguments: tuple[*Arguments],
        in_dms: bool,
        for_barred: bool,
    ) -> None:
        """Run a handler, and turn any refusal or error into an answer."""
        try:
            if not in_dms:
                require_server(reply)
            self._count(reply)
            check = nullcontext() if for_barred else self._unless_barred(reply)
            async with check:
                await handler(reply, *arguments)
        except Refused as refusal:
            await reply.tell(reply.tr.explain(refusal), *ways_out(reply.tr, refusal))
        except StorageError as error:
            log.warning("A request in channel %d was not saved: %s", reply.channel_id, error)
            await reply.tell(reply.tr("not-saved"))
        except Exception:
            log.exception("A request in channel %d failed", reply.channel_id)
            await reply.tell(reply.tr("unexpected"))
        self.answered.tell(reply)

    @asynccontextmanager
    async def _unless_barred(self, reply: Responder) -> AsyncIterator[None]:
        """Refuse a barred member, and undo what is joined by one who is barred meanwhile."""
        if self._bars.is_barred(*reply.owner):
            raise Refused("you-are-barred")
        try:
            yield
        finally:
            if self._bars.is_barred(*reply.owner):
                await self._bars.strike_again(*reply.owner)

    def _has_powers(self, interaction: discord.Interaction) -> bool:
        """Whether the member is an admin or a manager. A bar takes a manager's powers away."""
        guild_id = interaction.guild_id or 0
        if self._bars.is_barred(guild_id, interaction.user.id):
            return permissions.is_admin(interaction)
        return permissions.is_manager(interaction, self._guilds.settings(guild_id))

    def _count(self, reply: Responder) -> None:
        """Count a command or a tap, and raise `Refused` if its member has made too many."""
        allowance, refusal = self._taps, "too-many-taps"
        if reply.interaction.type is discord.InteractionType.application_command:
            allowance, refusal = self._commands, "too-many-commands"
        if not allowance.take(reply.person.user_id):
            raise Refused(refusal, time=str(ceil(now() + allowance.seconds_left)))


def require_server(reply: Responder) -> None:
    """Raise `Refused` in a direct message."""
    if not reply.guild_id:
        raise Refused("servers-only")


def refusing(key: str) -> Handler[[]]:
    """A handler that always refuses, with the message of this key."""

    async def refuse(reply: Responder) -> None:
        raise Refused(key)

    return refuse
