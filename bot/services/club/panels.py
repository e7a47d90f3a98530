"""Keeping each server's panel in the channel that its settings name."""

from dataclasses import dataclass
from functools import partial

from bot.domain.club.panels import Panel
from bot.runtime.listeners import Listeners
from bot.services.guilds import GuildService
from bot.services.scheduler import Scheduler
from bot.storage.club import panels
from bot.storage.database import Database
from bot.storage.transaction import Transaction


@dataclass
class PanelService:
    """Holds each server's panel, and the retired ones until their messages have been deleted."""

    _database: Database
    _guilds: GuildService
    _scheduler: Scheduler

    def __post_init__(self) -> None:
        self.moved: Listeners[int] = Listeners()  # Told a server whose panel is new or retired.
        self._current: dict[int, Panel] = {}  # By server.
        self._retired: dict[int, Panel] = {}  # By its own id.
        self._unposted: set[int] = set()  # Those that this run has made, and not yet handed out.
        self._guilds.settings_changed.add(self._follow_setting_soon)
        self._guilds.purged.add(self._drop_server)

    async def load(self) -> None:
        """Read the panels in, and catch up with any setting that an upgrade or a kill has left."""
        for panel in await panels.load_all(self._database):
            if panel.is_retired:
                self._retired[panel.id] = panel
            else:
                self._current[panel.guild_id] = panel

        async def follow_all(tx: Transaction) -> None:
            for guild in self._guilds:
                await self._follow_setting(guild.id, tx)

        await self._database.transaction(None, follow_all)

    def of(self, guild_id: int) -> Panel | None:
        return self._current.get(guild_id)

    def retired(self) -> list[Panel]:
        return list(self._retired.values())

    def take_is_new(self, panel: Panel) -> bool:
        """Whether a panel surely has no message yet. That is so only the first time it is asked."""
        is_new = panel.id in self._unposted
        self._unposted.discard(panel.id)
        return is_new

    async def note_pinned(self, panel: Panel, message_id: int) -> None:
        write = partial(panels.note_pinned, panel_id=panel.id, message_id=message_id)
        store = partial(self._database.write, panel.guild_id, write)
        await self._scheduler.run_now(("pinned", panel.item), store)

    async def note_taken_down(self, panel: Panel) -> None:
        await self._database.write(panel.guild_id, partial(panels.delete, panel_id=panel.id))
        self._retired.pop(panel.id, None)

    def _follow_setting_soon(self, guild_id: int) -> None:
        if not self._is_in_place(guild_id):
            work = partial(self._follow_setting, guild_id)
            move = partial(self._database.transaction, guild_id, work)
            self._scheduler.run_after(("move panel", guild_id), 0, move)

    def _is_in_place(self, guild_id: int) -> bool:
        panel = self.of(guild_id)
        return (panel.channel_id if panel else None) == self._guilds.settings(guild_id).club_channel

    async def _follow_setting(self, guild_id: int, tx: Transaction) -> None:
        if not self._is_in_place(guild_id):
            panels.retire(tx, guild_id)
            channel_id = self._guilds.settings(guild_id).club_channel
            new = await panels.add(tx, guild_id, channel_id) if channel_id else None
            tx.after_commit(partial(self._replace, guild_id, new))

    def _replace(self, guild_id: int, new: Panel | None) -> None:
        if old := self._current.pop(guild_id, None):
            self._retired[old.id] = old
        if new:
            self._current[guild_id] = new
            self._unposted.add(new.id)
        self.moved.tell(guild_id)
        self._follow_setting_soon(guild_id)  # The setting may have changed back meanwhile.

    def _drop_server(self, guild_id: int) -> None:
        self._current.pop(guild_id, None)
        self._retired = {key: p for key, p in self._retired.items() if p.guild_id != guild_id}
