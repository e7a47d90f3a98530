"""The record of who holds the champion's role, and of who should."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.domain.club.champion_role import ERASED_HOLDER_KEPT, ROLE_HELD_UP, Handover, Holder
from bot.domain.club.seasons import NEWS_KEEPS, SeasonEnded
from bot.domain.items import club_of
from bot.domain.notices import Notice
from bot.services.guilds import GuildService
from bot.services.jobs import JobService
from bot.services.notices import NoticeService
from bot.storage.club import role_holders, seasons
from bot.storage.database import Database
from bot.storage.privacy import wiping
from bot.storage.transaction import Reader, Transaction


@dataclass
class ChampionRoleService:
    """Compares who holds the role with who should, so that any fault is mended by looking again.

    The bot cannot list a role's members, so it notes each holder before it gives them the role.
    """

    _database: Database
    _guilds: GuildService
    _notices: NoticeService
    _jobs: JobService
    _now: Callable[[], float]

    def __post_init__(self) -> None:
        self._on_record: set[int] = set()  # The servers that have had a holder or a warning.
        self._guilds.purged.add(lambda guild_id: self._on_record.discard(guild_id))

    async def load(self) -> None:
        self._on_record = await role_holders.guild_ids(self._database)

    def concerns(self, guild_id: int) -> bool:
        """Whether a server could have a role to give or take."""
        return guild_id in self._on_record or bool(self._guilds.settings(guild_id).champion_role)

    async def handover(self, guild_id: int, *, is_unfit: bool = False) -> Handover:
        """What is left to do. A role that `is_unfit` is taken from the champion too, and owed."""
        wanted = await self._rightful_holder(self._database, guild_id)
        holders = await role_holders.in_guild(self._database, guild_id)
        return Handover(
            take=[holder for holder in holders if is_unfit or holder != wanted],
            give=None if wanted is None or (holders.get(wanted) and not is_unfit) else wanted,
            warned_of=await role_holders.warning(self._database, guild_id),
        )

    async def begin_giving(self, guild_id: int, holder: Holder) -> bool:
        """Note that somebody is about to get the role. Returns False if they no longer should."""

        async def work(tx: Transaction) -> bool:
            if holder != await self._rightful_holder(tx, guild_id):
                return False
            role_holders.add(tx, guild_id, holder)
            tx.after_commit(partial(self._on_record.add, guild_id))
            return True

        return await self._database.transaction(guild_id, work, gives_way=True)

    async def note_given(self, guild_id: int, holder: Holder) -> None:
        write = partial(role_holders.note_given, guild_id=guild_id, holder=holder)
        await self._database.write(guild_id, write, gives_way=True)

    async def forget_holder(self, guild_id: int, holder: Holder) -> None:
        async def work(tx: Transaction) -> None:
            if await role_holders.remove(tx, guild_id, holder):
                wiping.note_owed(tx)
                tx.after_commit(self._jobs.wipe)

        await self._database.transaction(guild_id, work, gives_way=True)

    async def give_up_on_erased(self, now: float) -> None:
        """Forget erased members from whom the role could not be taken in time."""
        long_ago = now - ERASED_HOLDER_KEPT
        for guild_id in list(self._on_record):
            for holder in await role_holders.erased_before(self._database, guild_id, long_ago):
                await self.forget_holder(guild_id, holder)

    async def warn(self, guild_id: int, reason: str | None) -> None:
        """Tell the club's channel what holds the role up, or with None note that nothing does."""
        channel_id, item = self._guilds.settings(guild_id).club_channel, club_of(guild_id)
        if reason and not channel_id:
            return  # It is told once it has a channel.

        async def work(tx: Transaction) -> None:
            role_holders.set_warning(tx, guild_id, reason)
            tx.after_commit(partial(self._on_record.add, guild_id))
            # A warning is worded when it is posted, so one that still waits will give this reason.
            waiting = (errand.notice for errand in self._notices.errands())
            is_owed = any((each.item, each.name) == (item, ROLE_HELD_UP) for each in waiting)
            if reason and channel_id and not is_owed:
                lapses_at, occasion = self._now() + NEWS_KEEPS, secrets.randbits(48)
                notice = Notice(item, ROLE_HELD_UP, channel_id, lapses_at, occasion)
                await self._notices.owe(tx, notice)

        await self._database.transaction(guild_id, work, gives_way=True)

    async def on_season_ended(self, tx: Transaction, ended: SeasonEnded) -> None:
        """A champion who wins again is given the role again, in case they have lost it."""
        if ended.season.champion:
            role_holders.doubt_all(tx, ended.season.guild_id)

    async def _rightful_holder(self, reader: Reader, guild_id: int) -> Holder | None:
        role_id = self._guilds.settings(guild_id).champion_role
        champion = await seasons.reigning_champion(reader, guild_id) if role_id else None
        return Holder(role_id, champion.user_id) if role_id and champion else None
