"""Who is barred from each server. It is all in memory, since every tap is checked against it."""

from dataclasses import dataclass
from functools import partial

from bot.domain.club.bars import MemberBarred
from bot.errors import Refused
from bot.runtime.listeners import Listeners
from bot.services.events import Events
from bot.services.guilds import GuildService
from bot.storage import members
from bot.storage.club import bars
from bot.storage.database import Database
from bot.storage.transaction import Transaction


@dataclass
class BarService:
    """Bars people and lifts their bars. The dispatcher refuses what they ask for meanwhile."""

    _database: Database
    _guilds: GuildService
    _events: Events

    def __post_init__(self) -> None:
        self.changed: Listeners[int] = Listeners()  # Told the id of a server.
        self._key = ""
        self._digests: dict[int, set[str]] = {}
        self._guilds.purged.add(lambda guild_id: self._digests.pop(guild_id, None))

    async def load(self) -> None:
        self._key = await bars.read_key(self._database)
        self._digests = await bars.load_all(self._database)

    def is_barred(self, guild_id: int, user_id: int) -> bool:
        digests = self._digests.get(guild_id)
        return digests is not None and bars.digest_of(self._key, guild_id, user_id) in digests

    async def bar(self, guild_id: int, user_id: int) -> None:
        """Bar a person, who need have no account, and strike them from all they have joined."""
        await self._database.transaction(guild_id, partial(self._bar, guild_id, user_id))

    async def strike_again(self, guild_id: int, user_id: int) -> None:
        """Strike a barred person from what they joined by a request that was under way."""

        async def work(tx: Transaction) -> None:
            if self.is_barred(guild_id, user_id):
                await self._bar(guild_id, user_id, tx)

        await self._database.transaction(guild_id, work)

    async def lift(self, guild_id: int, user_id: int) -> None:
        """Lift a person's bar. Raises `Refused` if they have none."""

        async def work(tx: Transaction) -> None:
            if not self.is_barred(guild_id, user_id):
                raise Refused("not-barred")
            member = await members.find(tx, guild_id, user_id)
            digest = bars.digest_of(self._key, guild_id, user_id)
            bars.remove(tx, guild_id, digest, member.account if member else None)
            tx.after_commit(partial(self._digests[guild_id].discard, digest))
            tx.after_commit(partial(self.changed.tell, guild_id))

        await self._database.transaction(guild_id, work)

    async def _bar(self, guild_id: int, user_id: int, tx: Transaction) -> None:
        await self._guilds.ensure(tx, guild_id)
        key = await bars.ensure_key(tx)
        digest = bars.digest_of(key, guild_id, user_id)
        member = await members.find(tx, guild_id, user_id)
        bars.add(tx, guild_id, digest, member.account if member else None)
        tx.after_commit(partial(self._remember, key, guild_id, digest))
        if member:
            await self._events.publish(tx, [MemberBarred(guild_id, member.account, user_id)])

    def _remember(self, key: str, guild_id: int, digest: str) -> None:
        self._key = key
        self._digests.setdefault(guild_id, set()).add(digest)
        self.changed.tell(guild_id)
