"""Members' own preferences. They are all in memory, since every hand is drawn by them."""

from dataclasses import dataclass, field
from functools import partial

from bot.domain.members import Person, Preferences
from bot.services.guilds import GuildService
from bot.storage import members
from bot.storage.database import Database
from bot.storage.transaction import Transaction

_DEFAULTS = Preferences()


@dataclass
class PreferenceService:
    """Holds every member's preferences in memory, and stores changes to them."""

    _database: Database
    _guilds: GuildService
    _known: dict[tuple[int, int], Preferences] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._guilds.purged.add(self._drop_server)

    async def load(self) -> None:
        self._known = await members.all_preferences(self._database)

    def get(self, guild_id: int, user_id: int) -> Preferences:
        """A person's preferences in a server, or with a `guild_id` of 0, in direct messages.

        Direct messages have no settings. They show cards in words if the person chose that
        anywhere.
        """
        if guild_id:
            return self._known.get((guild_id, user_id), _DEFAULTS)
        own = (chosen for (_, user), chosen in self._known.items() if user == user_id)
        return Preferences(cards_in_words=any(chosen.cards_in_words for chosen in own))

    async def change(self, guild_id: int, person: Person, changes: dict[str, bool]) -> None:
        async def work(tx: Transaction) -> None:
            await self._guilds.ensure(tx, guild_id)
            member = await members.enrol(tx, guild_id, person)
            chosen = self.get(guild_id, person.user_id)._replace(**changes)
            members.save_preferences(tx, member.account, chosen)
            tx.after_commit(partial(self._known.update, {(guild_id, person.user_id): chosen}))

        await self._database.transaction(guild_id, work)

    def drop(self, guild_id: int, user_id: int) -> None:
        self._known.pop((guild_id, user_id), None)

    def _drop_server(self, guild_id: int) -> None:
        self._known = {key: chosen for key, chosen in self._known.items() if key[0] != guild_id}
