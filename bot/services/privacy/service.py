"""Erasure of a member who asks for it, and of a server that has removed the bot."""

import asyncio
import logging
from collections.abc import Callable, Set
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from math import inf

from bot.domain.guilds import Job
from bot.domain.members import Owner, Person
from bot.domain.tables.actions import Leave, Wake, WindUp
from bot.domain.tables.snapshot import TableSnapshot
from bot.domain.tables.table import Ending
from bot.errors import AlreadySeated, Refused
from bot.runtime.listeners import Listeners
from bot.services.guilds import GuildService
from bot.services.jobs import JobService
from bot.services.nights.entrants import NightEntrants
from bot.services.preferences import PreferenceService
from bot.services.privacy.erasure_log import ErasureLogService
from bot.services.tables.live_tables import LiveTables
from bot.services.tables.service import TableService
from bot.storage import jobs, members
from bot.storage.database import Database
from bot.storage.learning import private_games
from bot.storage.operating import erasure_log
from bot.storage.privacy import erasure, fresh_starts, wiping
from bot.storage.privacy.erasure import Traces
from bot.storage.transaction import Reader, Transaction

_SECONDS_TO_AWAIT_WIPING = 1  # Enough for all but a very large database.

log = logging.getLogger(__name__)


@dataclass
class PrivacyService:
    """Erases people and purges servers, and repeats erasures after a restore."""

    _database: Database
    _guilds: GuildService
    _live: LiveTables
    _preferences: PreferenceService
    _nights: NightEntrants
    _tables: TableService
    _jobs: JobService
    _erasure_log: ErasureLogService
    _now: Callable[[], float]

    def __post_init__(self) -> None:
        self.member_erased: Listeners[Owner] = Listeners()

    async def check_forgettable(self, guild_id: int, user_id: int, names: Set[str]) -> None:
        """Raise `Refused` if a person cannot be erased now, or there is nothing to erase.

        Somebody who never played may still be named in the reason for a grant, so those are
        searched.
        """
        traces = await self._traces(self._database, guild_id, user_id, names)
        after: int | None = 0
        if await private_games.has_played(self._database, Owner(guild_id, user_id)):
            return
        while traces.account is None:
            if after is None:
                raise Refused("forget-unknown", place="server" if guild_id else "dm")
            notes, after = await erasure.notes_without(self._database, guild_id, traces, after)
            if notes:
                return

    async def forget(self, guild_id: int, user_id: int, names: Set[str]) -> None:
        """Erase a person. `names` are all that they go by, for a grant's reason may use any."""
        await self.check_forgettable(guild_id, user_id, names)
        await self._erase(guild_id, user_id, names, is_logged=False)
        await self._erasure_log.update_file()
        await asyncio.wait([self._jobs.wipe()], timeout=_SECONDS_TO_AWAIT_WIPING)

    async def erase_again(self) -> None:
        """Repeat the erasures that a restored backup lacks. It is for the start, before any tap."""
        undone = await self._erasure_log.find_undone()
        if undone.notes:
            await self._database.write(None, partial(_delete_notes, undone.notes))
        for guild_id, user_id in undone.people:
            await self._jobs.finish(guild_id)  # Nobody is erased from a server that is busy.
            await self._unseat(guild_id, user_id)
            await self._erase(guild_id, user_id, names=set(), is_logged=True)
        if undone.people:
            log.info("The database is from a backup; people erased again: %d", len(undone.people))
        if undone.entries:
            await self._erasure_log.note_done_again(undone)
        await self._erasure_log.update_file()

    async def purge(self, guild_id: int, removed_before: float) -> None:
        """Delete all of a server's data, if it removed the bot no later than `removed_before`."""

        def begin(tx: Transaction) -> None:
            guild = self._guilds.get(guild_id)
            if guild and not guild.job and (guild.removed_at or inf) <= removed_before:
                guild = replace(guild, job=Job.PURGE)
                self._guilds.save(tx, guild)
                jobs.begin(tx, guild)

        await self._database.write(guild_id, begin)
        await self._jobs.finish(guild_id)

    async def _erase(
        self, guild_id: int, user_id: int, names: Set[str], *, is_logged: bool
    ) -> None:
        """Erase a person, in one transaction for each page of notes.

        `is_logged` says that the erasure log has this erasure already.
        """

        async def piece(after: int, tx: Transaction) -> int | None:
            """Erase one page of notes, and return where the next begins, or None after the last.

            The membership is erased last, so that an erasure that is cut short can be repeated.
            """
            traces = await self._traces(tx, guild_id, user_id, names)
            notes, more = await erasure.notes_without(tx, guild_id, traces, after)
            if not is_logged:
                await erasure_log.add_notes(tx, notes, self._now())
            erasure.replace_notes(tx, notes)
            if more is None:
                if not is_logged:
                    await erasure_log.add_person(tx, guild_id, user_id, self._now())
                private_games.erase(tx, Owner(guild_id, user_id))
                if traces.account:
                    await self._erase_account(tx, guild_id, user_id, traces.account)
            if notes or more is None:
                wiping.note_owed(tx)
            return more

        after: int | None = 0
        while after is not None:
            after = await self._database.transaction(guild_id, partial(piece, after))

    async def _erase_account(
        self, tx: Transaction, guild_id: int, user_id: int, account: int
    ) -> None:
        house, now = (await self._guilds.ensure(tx, guild_id)).house, self._now()
        await self._nights.strike_out(tx, guild_id, account)
        tables = self._live.open_in_guild(guild_id)
        barred = any(account in each.table.barred for each in tables)
        barred |= self._nights.has_removed(guild_id, account)
        await fresh_starts.note_erasure(tx, guild_id, user_id, account, now, barred=barred)
        erasure.forget_account(tx, account, house, now)
        tx.after_commit(partial(self._forget_in_memory, guild_id, user_id, account))

    async def _unseat(self, guild_id: int, user_id: int) -> None:
        """Take a person from their tables. One that they cannot leave at once is wound up."""
        for snapshot in self._seats_held(guild_id, user_id):
            member = snapshot.members[snapshot.player(user_id) or 0]
            with suppress(Refused):  # They may have left already, and wait for the deal to end.
                leave = Leave(confirmed=True)
                await self._tables.submit(snapshot.table.id, leave, Person(user_id, member.name))
        while seats := self._seats_held(guild_id, user_id):
            table = seats[0].table
            action = Wake() if table.winding_up else WindUp(Ending.RESTORED)
            with suppress(Refused):  # Its own timer may have closed it meanwhile.
                await self._tables.submit(table.id, action)

    def _seats_held(self, guild_id: int, user_id: int) -> list[TableSnapshot]:
        """The tables whose seats keep a person from being erased.

        A card night's tables do not count, since no markers are at stake there.
        """
        tables = self._live.open_in_guild(guild_id)
        return [each for each in tables if each.is_seated(user_id) and not each.table.night]

    async def _traces(self, reader: Reader, guild_id: int, user_id: int, names: Set[str]) -> Traces:
        """Collect what identifies a person. Raises `Refused` if seated, or the server is busy."""
        self._guilds.require_idle(guild_id)
        if seats := self._seats_held(guild_id, user_id):
            table = seats[0].table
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
        self.member_erased.tell(Owner(guild_id, user_id))


def _delete_notes(ledger_entries: list[int], tx: Transaction) -> None:
    erasure.replace_notes(tx, dict.fromkeys(ledger_entries))
    wiping.note_owed(tx)
