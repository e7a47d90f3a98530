"""How things are written for one reader: their language, and the card pictures at hand."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from bot.domain.members import Member
from bot.domain.table import Table
from bot.i18n.localizer import Localizer, signed
from bot.i18n.narration import Narrator
from cogs.custom_ids import ButtonKind, custom_id
from cogs.screens.components import Part, Style, button
from cogs.screens.user_text import escaped, told_apart
from engine.core.cards import Card, pack
from engine.core.views import PublicView

_COMPUTERS = range(-1, -6, -1)


class Emoji(NamedTuple):
    name: str
    id: int


class Renderer:
    """Text, cards and names for readers of one language."""

    def __init__(self, tr: Localizer, emojis: Mapping[Card, Emoji]) -> None:
        self.tr = tr
        self._emojis = emojis
        self._cards = {card: f"`{tr.card(card)}`" for card in pack(52)}
        self._cards |= {card: f"<:{emoji.name}:{emoji.id}>" for card, emoji in emojis.items()}

    def card(self, card: Card) -> str:
        return self._cards[card]

    def cards(self, cards: Iterable[Card]) -> str:
        return " ".join(self._cards[card] for card in cards)

    def trump(self, view: PublicView) -> str:
        return self.tr("trump", card=self.card(view.turned), suit=str(view.trump))

    def card_button(
        self, card: Card, target: str, style: Style, *, enabled: bool = True, mark: str = ""
    ) -> Part:
        if (emoji := self._emojis.get(card)) is None:
            label = f"{mark} {self.tr.card(card)}".lstrip()
            return button(label, target, style, enabled=enabled)
        picture = {"emoji": {"name": emoji.name, "id": str(emoji.id)}}
        return button(mark, target, style, enabled=enabled) | picture

    def confirm_button(self, target: str) -> Part:
        return button(self.tr("button-confirm"), target, Style.RISKY)

    def names(
        self, members: Mapping[int, Member], written: Callable[[str], str] = escaped
    ) -> Callable[[int], str]:
        """A function from player to name. No two read alike, nor any like a computer."""
        names = _names(self.tr, tuple(members.values()), written)
        return lambda player: names.get(player) or self.tr("forgotten-member")


@lru_cache(maxsize=1024)
def _names(
    tr: Localizer, members: tuple[Member, ...], written: Callable[[str], str]
) -> dict[int, str]:
    computers = {player: tr("computer", number=-player) for player in _COMPUTERS}
    return told_apart(computers | {each.account: written(each.name) for each in sorted(members)})


class RenderContext:
    """All that a screen may know of a table, apart from a view of its deal."""

    def __init__(self, table: Table, members: Mapping[int, Member], renderer: Renderer) -> None:
        self.table = table
        self.members = members
        self.renderer = renderer
        self.tr = renderer.tr
        self.name = renderer.names(members)

    def seat_name(self, seat: int) -> str:
        return self.name(self.table.lineup[seat])

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.tr, [*map(self.name, self.table.lineup)], self.renderer.card)

    def listed(self, players: Iterable[int]) -> str:
        return ", ".join(map(self.name, players))

    def changes(self, changes: Iterable[tuple[int, int]]) -> str:
        return ", ".join(f"{self.name(player)}\xa0{signed(n)}" for player, n in changes if n)

    def title(self, *details: str) -> str:
        return " · ".join((f"### {self.tr(f'game-{self.table.game.name}')}", *details))

    def button(self, kind: ButtonKind, style: Style = Style.PLAIN) -> Part:
        """A button whose only argument is the table."""
        return button(self.tr(f"button-{kind}"), custom_id(kind, self.table.id), style)
