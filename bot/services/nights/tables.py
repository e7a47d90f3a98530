"""Keeping a card night's tables in step with the night, within the night's own transaction."""

from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from bot.domain.members import Person
from bot.domain.nights import rounds
from bot.domain.nights.state import Night
from bot.domain.tables.actions import Action, FollowNight, MemberAction, RemoveFromNight, WindUp
from bot.domain.tables.snapshot import TableSnapshot
from bot.domain.tables.table import Ending, Table
from bot.errors import Refused
from bot.services.tables.live_tables import LiveTables
from bot.services.tables.service import ChannelTaken, NewTable, TableService
from bot.storage.transaction import Transaction


@dataclass(frozen=True)
class NightTables:
    """Opens a round's tables, and passes the night's decisions on to them."""

    _tables: TableService
    _live: LiveTables
    _random: Random

    async def open_missing(self, tx: Transaction, night: Night) -> Night:
        """Open each table that has a thread, and give up any that was set aside as damaged."""
        if night.ending:
            return night
        for number, planned in night.tables.items():
            if self._live.get(planned.table_id or 0, tx):
                continue
            if planned.ending:  # Its table is gone, so no verdict can come.
                night = rounds.with_table(night, number, replace(planned, awaits_verdict=False))
                continue
            people = [person for person in planned.people if person in night.active]
            if planned.table_id or not people or night.is_cut_short:
                night = rounds.with_table(night, number, replace(planned, ending=Ending.ABANDONED))
            elif number in night.threads:
                night = await self._open(tx, night, number, people)
        return night

    async def direct(self, tx: Transaction, night: Night, table_id: int) -> None:
        """Make one table pause, hurry or close, if the night calls for that."""
        snapshot = self._live.get(table_id, tx)
        if snapshot and (order := _order_for(night, snapshot.table)):
            await self._tables.submit(table_id, order, tx=tx)

    async def act_for(
        self, tx: Transaction, night: Night, account: int | None, action: MemberAction
    ) -> None:
        """Act for a member at the table that they have yet to finish, if there is one."""
        snapshot = self._table_of(tx, night, account)
        if snapshot and (member := snapshot.members.get(account or 0)):
            with suppress(Refused):  # They may be away already.
                person = Person(member.user_id, member.name)
                await self._tables.submit(snapshot.table.id, action, person, tx)

    async def put_out(self, tx: Transaction, night: Night, account: int) -> None:
        """Take a member's seat from them for good, at the table that they have yet to finish."""
        snapshot = self._table_of(tx, night, account)
        if snapshot and not snapshot.table.is_over:
            await self._tables.submit(snapshot.table.id, RemoveFromNight(account), tx=tx)

    def _table_of(self, tx: Transaction, night: Night, account: int | None) -> TableSnapshot | None:
        number = night.table_of(account)
        return self._live.get(night.tables[number].table_id or 0, tx) if number else None

    async def _open(self, tx: Transaction, night: Night, number: int, people: list[int]) -> Night:
        """Open one table in its thread. If another table is there, give the thread up."""
        thread_id, seats = night.threads[number], rounds.seats_for(people, self._random)
        wanted = NewTable(night.guild_id, thread_id, night.options, night.language, seats)
        try:
            opened = await self._tables.open_for_night(tx, wanted, night.place(number))
        except ChannelTaken:
            return rounds.without_thread(night, thread_id)
        planned = replace(night.tables[number], table_id=opened.table.id)
        return rounds.with_table(night, number, planned)


def _order_for(night: Night, table: Table) -> Action | None:
    """The action that would bring a table into line with its night, if it needs one."""
    if table.is_over:
        return None
    if night.ending:
        return WindUp(Ending.NIGHT_OVER)
    if night.is_cut_short:
        return WindUp(Ending.CUT_SHORT)
    wanted = FollowNight(bool(night.paused_at), rounds.keeps_others_waiting(night))
    current = FollowNight(table.is_paused, table.hurried_at is not None)
    return None if wanted == current else wanted
