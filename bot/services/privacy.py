"""Erasure of a member who asks for it, and of a server that has removed the bot."""

import asyncio
from collections.abc import Callable, Set
from dataclasses import dataclass, replace
from functools import partial
from math import inf

from bot.domain.guilds import Job
from bot.errors import AlreadySeated, Refused
from bot.services.guilds import GuildService
from bot.services.jobs import JobService
from bot.services.live_tables import LiveTables
from bot.services.nights import NightService
from bot.services.preferences import PreferenceService
from bot.storage import erasure, fresh_starts, jobs, members, private_games, wiping
from bot.storage.database import Database
from bot.storage.erasure import Traces
from bot.storage.transaction import Reader, Transaction

_SECONDS_TO_AWAIT_WIPING = 1  # Enough for all but a very large database.


@dataclass
class PrivacyService:
    _database: Database
    _guilds: GuildService
    _live: LiveTables
    _preferences: PreferenceService
    _nights: NightService
    _jobs: JobService
    _now: Callable[[], float]

    async def check_forgettable(self, guild_id: int, user_id: int, names: Set[str]) -> None:
        """Somebody who never played may still be named in the reason for a grant."""
        traces = await self._traces(self._database, guild_id, user_id, names)
        after: int | None = 0
        if await private_games.has_played(self._database, (guild_id, user_id)):
            return
        while traces.account is None:
            if after is None:
                raise Refused("forget-unknown", place="server" if guild_id else "dm")
            notes, after = await erasure.notes_without(self._database, guild_id, traces, after)
            if notes:
                return

    async def forget(self, guild_id: int, user_id: int, names: Set[str]) -> None:
        """Erase a person. `names` are all that they go by, for a grant's reason may use any."""

        async def piece(after: int, tx: Transaction) -> int | None:
            """The membership goes last, so that an erasure that is cut short can be repeated."""
            traces = await self._traces(tx, guild_id, user_id, names)
            notes, more = await erasure.notes_without(tx, guild_id, traces, after)
            erasure.replace_notes(tx, notes)
            if more is None:
                private_games.erase(tx, (guild_id, user_id))
            if more is None and traces.account:
                house = (await self._guilds.ensure(tx, guild_id)).house
                await self._nights.strike_out(tx, guild_id, traces.account)
                tables = self._live.open_in_guild(guild_id)
                barred = any(traces.account in each.table.barred for each in tables)
                await fresh_starts.note_erasure(
                    tx, guild_id, user_id, traces.account, self._now(), barred=barred
                )
                erasure.forget_account(tx, traces.account, house, self._now())
                tx.after_commit(partial(self._forget_in_memory, guild_id, user_id, traces.account))
            if notes or more is None:
                wiping.note_owed(tx)
            return more

        await self.check_forgettable(guild_id, user_id, names)
        after: int | None = 0
        while after is not None:
            after = await self._database.transaction(guild_id, partial(piece, after))
        await asyncio.wait([self._jobs.wipe()], timeout=_SECONDS_TO_AWAIT_WIPING)

    async def purge(self, guild_id: int, removed_before: float) -> None:
        def begin(tx: Transaction) -> None:
            guild = self._guilds.get(guild_id)
            if guild and not guild.job and (guild.removed_at or inf) <= removed_before:
                self._guilds.save(tx, guild := replace(guild, job=Job.PURGE))
                jobs.begin(tx, guild)

        await self._database.write(guild_id, begin)
        await self._jobs.finish(guild_id)
        if self._guilds.get(guild_id) is None:
            self._preferences.drop_server(guild_id)

    async def _traces(self, reader: Reader, guild_id: int, user_id: int, names: Set[str]) -> Traces:
        self._guilds.require_idle(guild_id)
        for snapshot in self._live.open_in_guild(guild_id):
            if snapshot.is_seated(user_id) and not snapshot.table.night:  # No markers ride on one.
                table = snapshot.table
                raise AlreadySeated(table.id, "forget-seated", channel=str(table.channel_id))
        if member := await members.find(reader, guild_id, user_id):
            return Traces(member.account, user_id, {*names, member.name})
        return Traces(None, user_id, names)

    def _forget_in_memory(self, guild_id: int, user_id: int, account: int) -> None:
        self._preferences.drop(guild_id, user_id)
        for snapshot in self._live:
            if account in snapshot.members:
                others = {a: other for a, other in snapshot.members.items() if a != account}
                self._live.put(replace(snapshot, members=others))
