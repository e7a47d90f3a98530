"""Erasure of a member who asks for it, and of a server that has removed the bot."""

import logging
from collections.abc import Callable, Set
from dataclasses import dataclass, replace
from functools import partial

from bot.domain.events import TableClosed
from bot.domain.members import Member
from bot.domain.table import is_person
from bot.errors import Refused
from bot.services.fresh_starts import FreshStarts
from bot.services.guilds import GuildService
from bot.services.live_tables import LiveTables
from bot.storage import erasure, ledger, members
from bot.storage.database import Database
from bot.storage.transaction import Reader, Transaction

log = logging.getLogger(__name__)


@dataclass
class PrivacyService:
    _database: Database
    _guilds: GuildService
    _live: LiveTables
    _fresh_starts: FreshStarts
    _now: Callable[[], float]

    async def check_forgettable(self, guild_id: int, user_id: int, names: Set[str]) -> None:
        await self._traces(self._database, guild_id, user_id, names)

    async def forget(self, guild_id: int, user_id: int, names: Set[str]) -> None:
        """Erase a person. `names` are all that they go by, for a grant's reason may use any."""

        async def work(tx: Transaction) -> None:
            member, notes = await self._traces(tx, guild_id, user_id, names)
            erasure.replace_notes(tx, notes)
            if member:
                house = (await self._guilds.ensure(tx, guild_id)).house
                erasure.forget_account(tx, member.account, house, self._now())
                tx.after_commit(partial(self._forget_in_memory, guild_id, member))
            await erasure.wipe_free_space(tx)

        await self._database.transaction(guild_id, work)
        await self._database.flush_log()

    async def purge(self, guild_id: int, removed_before: float) -> None:
        async def work(tx: Transaction) -> None:
            guild = self._guilds.get(guild_id)
            if guild and guild.removed_at is not None and guild.removed_at <= removed_before:
                erasure.purge_guild(tx, guild_id)
                await erasure.wipe_free_space(tx)
                tx.after_commit(partial(self._guilds.drop, guild_id))
                tx.after_commit(partial(log.info, "Server %d purged", guild_id))

        await self._database.transaction(guild_id, work)

    async def on_table_closed(self, tx: Transaction, closed: TableClosed) -> None:
        """Pass to the house any share of the pot that went to somebody who has been erased."""
        for player, _ in closed.table.payouts:
            if is_person(player):
                ledger.sweep_if_forgotten(tx, player, closed.table.house, closed.at)

    async def _traces(
        self, reader: Reader, guild_id: int, user_id: int, names: Set[str]
    ) -> tuple[Member | None, dict[int, str]]:
        """A membership and the notes to rewrite. Somebody who never played may still be named."""
        for snapshot in self._live.open_in_guild(guild_id):
            if snapshot.is_seated(user_id):
                raise Refused("forget-seated", channel=str(snapshot.table.channel_id))
        member = await members.find(reader, guild_id, user_id)
        known_as = {*names, member.name} if member else names
        notes = await erasure.notes_without(reader, guild_id, user_id, known_as)
        if not (member or notes):
            raise Refused("forget-unknown")
        return member, notes

    def _forget_in_memory(self, guild_id: int, member: Member) -> None:
        self._fresh_starts.note_forgotten(guild_id, member.user_id)
        for snapshot in self._live:
            if member.account in snapshot.members:
                others = {a: other for a, other in snapshot.members.items() if a != member.account}
                self._live.put(replace(snapshot, members=others))
