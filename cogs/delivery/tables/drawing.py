"""Drawing a table's public message."""

from collections.abc import Callable

from bot.domain.tables.snapshot import TableSnapshot
from bot.domain.tables.table import Stage, Table
from bot.runtime.fair_queue import TABLE
from cogs.delivery.api import Outgoing
from cogs.delivery.renderers import Renderers
from cogs.delivery.uploads import Uploads
from cogs.screens.components import Screen
from cogs.screens.renderer import RenderContext, Renderer
from cogs.screens.tables.table import table_pictures, table_screen


class TableDrawing:
    """Draws a table's public message. The screen and its pictures are kept until they change."""

    def __init__(
        self, snapshot: TableSnapshot, renderers: Renderers, offers_call: Callable[[Table], bool]
    ) -> None:
        self.snapshot = snapshot
        self.may_attach = True  # As far as the latest tap showed.
        self._renderers = renderers
        self._offers_call = offers_call
        self._drawn: tuple[TableSnapshot, tuple[Renderer, bool], Screen] | None = None
        self._pictures_for: object = None
        self._pictures = Uploads()

    def context(self) -> RenderContext:
        return RenderContext.of(self.snapshot, self._renderer())

    async def draw_pictures(self) -> None:
        """Render the table's pictures, unless those already rendered are still right."""
        if (wanted := self._pictures_wanted()) != self._pictures_for:
            pictures = table_pictures(self.context(), self.snapshot.view) if wanted else []
            self._pictures = await Uploads.of(self._renderers.painter, TABLE, pictures)
            self._pictures_for, self._drawn = wanted, None

    def outgoing(self) -> Outgoing:
        """The message for the newest snapshot, with its pictures if they are ready."""

        def as_text() -> Screen:
            return table_screen(self.context(), self.snapshot.view)

        # The table may have moved on while its pictures were being drawn.
        uploads = self._pictures if self._pictures_for == self._pictures_wanted() else Uploads()
        snapshot = self.snapshot
        offers_call = self._offers_call(snapshot.table)
        manner = self._renderer(), offers_call
        if self._drawn is None or self._drawn[0] is not snapshot or self._drawn[1] != manner:
            screen = table_screen(
                self.context(), snapshot.view, uploads.parts, offers_call=offers_call
            )
            self._drawn = snapshot, manner, screen
        return Outgoing(self._drawn[2], uploads.files, as_text=as_text)

    def _pictures_wanted(self) -> object:
        """A value that changes whenever the pictures must; None while there are none."""
        table, members = self.snapshot.table, self.snapshot.members
        if table.stage in (Stage.LOBBY, Stage.PLAYING) or not self.may_attach:
            return None
        players = [members.get(player) for player in table.lineup]
        renderer = self._renderer()
        return table.stage, table.deal_number, players, renderer.tr, renderer.colours

    def _renderer(self) -> Renderer:
        table = self.snapshot.table
        return self._renderers.get(table.guild_id, table.language)
