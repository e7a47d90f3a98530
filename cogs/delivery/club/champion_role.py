"""Passing the champion's role on."""

import asyncio
import logging
from collections import defaultdict
from dataclasses import dataclass
from functools import partial

import discord

from bot.domain.club.champion_role import Holder
from bot.domain.tables.clock import DAY
from bot.services.club.champion_role import ChampionRoleService
from bot.services.guilds import GuildService
from bot.services.scheduler import Scheduler
from cogs.delivery.api import Api
from cogs.delivery.club.role_checks import why_not_to_give, why_out_of_reach, why_unfit
from cogs.delivery.failures import FAILURES, Failure, describe, failure_kind
from cogs.delivery.leisure import Lane
from cogs.delivery.rate_limiter import RateLimiter

_RETRY_SECONDS = 60

log = logging.getLogger(__name__)


@dataclass
class ChampionRoles:
    """Takes the role from those who should not have it, and gives it to the reigning champion.

    A request that the cached permissions rule out is never made. What is held up is tried again
    when the server's roles or channels change, and daily.
    """

    _client: discord.Client
    _api: Api
    _limiter: RateLimiter
    _guilds: GuildService
    _roles: ChampionRoleService
    _scheduler: Scheduler

    def __post_init__(self) -> None:
        self._one_at_a_time: dict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._unsettled: set[int] = set()  # The servers that may be held up by their permissions.

    def look_at(self, *guild_ids: int) -> None:
        """Have these servers' roles put right."""
        for guild_id in filter(self._roles.concerns, guild_ids):
            self._look_after(0, guild_id)

    def ask_again(self, guild_id: int) -> None:
        """After a change of roles or channels, retry what is held up, or take a role back."""
        if guild_id in self._unsettled or self._has_become_unfit(guild_id):
            self._look_after(0, guild_id)

    def _has_become_unfit(self, guild_id: int) -> bool:
        """Whether the chosen role has gained a power, so that nobody may hold it by winning."""
        guild = self._client.get_guild(guild_id)
        role_id = self._guilds.settings(guild_id).champion_role
        role = guild.get_role(role_id) if guild and role_id else None
        return role is not None and why_unfit(role) is not None

    def _look_after(self, seconds: float, guild_id: int) -> None:
        job = partial(self._look, guild_id)
        self._scheduler.run_after(("champion's role", guild_id), seconds, job, needs=guild_id)

    async def _look(self, guild_id: int) -> None:
        async with self._one_at_a_time[guild_id]:
            try:
                if guild := self._client.get_guild(guild_id):
                    await self._hand_over(guild)
            except FAILURES as error:
                log.warning("Server %d: the champion's role waits (%s)", guild_id, describe(error))
                self._look_after(_RETRY_SECONDS, guild_id)

    async def _hand_over(self, guild: discord.Guild) -> None:
        self._unsettled.add(guild.id)
        is_unfit = self._has_become_unfit(guild.id)
        take, give, warned_of = await self._roles.handover(guild.id, is_unfit=is_unfit)
        reasons = [await self._take(guild, holder) for holder in take]
        if give:
            reasons.append(await self._give(guild, give))
        reason = next(filter(None, reasons), None)
        if reason != warned_of:
            await self._roles.warn(guild.id, reason)
        if reason:
            self._look_after(DAY, guild.id)
        else:
            self._unsettled.discard(guild.id)

    async def _take(self, guild: discord.Guild, holder: Holder) -> str | None:
        """Take the role from a holder. Returns the key of what prevents it, if anything does."""
        if role := guild.get_role(holder.role_id):  # A deleted one has left them already.
            if reason := why_out_of_reach(role):
                return reason
            await self._limiter.wait_for_leisure(Lane.ROLES)
            failure = await self._set_role(guild, holder, held=False)
            if failure and failure is not Failure.MEMBER_GONE:  # Who leaves loses every role.
                return "champion-role-refused"
        await self._roles.forget_holder(guild.id, holder)
        return None

    async def _give(self, guild: discord.Guild, holder: Holder) -> str | None:
        """Give the champion the role. Returns the key of what prevents it, if anything does."""
        if reason := self._why_not_to_give(guild, holder):
            return reason
        await self._limiter.wait_for_leisure(Lane.ROLES)
        if not await self._roles.begin_giving(guild.id, holder):
            return None
        if reason := self._why_not_to_give(guild, holder):  # It may have gained a power meanwhile.
            return reason
        failure = await self._set_role(guild, holder, held=True)
        if failure is Failure.MEMBER_GONE:
            self._look_after(DAY, guild.id)  # The bot is not told when somebody returns.
        elif failure:
            return "champion-role-refused"
        else:
            await self._roles.note_given(guild.id, holder)
        return None

    def _why_not_to_give(self, guild: discord.Guild, holder: Holder) -> str | None:
        return why_not_to_give(guild, holder.role_id, self._guilds.settings(guild.id).managers)

    async def _set_role(
        self, guild: discord.Guild, holder: Holder, *, held: bool
    ) -> Failure | None:
        """Make the request. A failure that will last is returned, and a passing one raised."""
        try:
            await self._api.set_role(guild.id, holder.user_id, holder.role_id, held=held)
        except discord.HTTPException as error:
            if failure_kind(error) is Failure.PASSING:
                raise
            log.info("Server %d: a champion's role is unchanged (%s)", guild.id, describe(error))
            return failure_kind(error)
        return None
