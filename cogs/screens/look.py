"""How things are written for one reader: their language, and the card pictures at hand."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from bot.narration import Narrator
from bot.storage.members import Member
from bot.tables.table import Table
from bot.words import Words, signed
from cogs.custom_ids import Action, custom_id
from cogs.screens.parts import Part, Style, button
from cogs.screens.user_text import escaped, told_apart
from engine.core.cards import Card, pack
from engine.core.views import PublicView

_COMPUTERS = range(-1, -6, -1)


class Emoji(NamedTuple):
    name: str
    id: int


class Look:
    def __init__(self, words: Words, emojis: Mapping[Card, Emoji]) -> None:
        self.words = words
        self._emojis = emojis
        self._cards = {card: f"`{words.card(card)}`" for card in pack(52)}
        self._cards |= {card: f"<:{emoji.name}:{emoji.id}>" for card, emoji in emojis.items()}
        self._computers = {player: words("computer", number=-player) for player in _COMPUTERS}

    def card(self, card: Card) -> str:
        return self._cards[card]

    def cards(self, cards: Iterable[Card]) -> str:
        return " ".join(self._cards[card] for card in cards)

    def trump(self, view: PublicView) -> str:
        return self.words("trump", card=self.card(view.turned), suit=str(view.trump))

    def card_button(
        self, card: Card, target: str, style: Style, *, enabled: bool = True, mark: str = ""
    ) -> Part:
        if (emoji := self._emojis.get(card)) is None:
            label = f"{mark} {self.words.card(card)}".lstrip()
            return button(label, target, style, enabled=enabled)
        picture = {"emoji": {"name": emoji.name, "id": str(emoji.id)}}
        return button(mark, target, style, enabled=enabled) | picture

    def names(
        self, members: Mapping[int, Member], written: Callable[[str], str] = escaped
    ) -> Callable[[int], str]:
        """A function from player to name. No two read alike, nor any like a computer."""
        people = {account: written(members[account].name) for account in sorted(members)}
        names = told_apart(self._computers | people)
        return lambda player: names.get(player) or self.words("forgotten-member")


class Scene:
    """All that a screen may know of a table, apart from a view of its deal."""

    def __init__(self, table: Table, members: Mapping[int, Member], look: Look) -> None:
        self.table = table
        self.members = members
        self.look = look
        self.words = look.words
        self.name = look.names(members)

    def seat_name(self, seat: int) -> str:
        return self.name(self.table.lineup[seat])

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.words, [*map(self.name, self.table.lineup)], self.look.card)

    def listed(self, players: Iterable[int]) -> str:
        return ", ".join(map(self.name, players))

    def changes(self, changes: Iterable[tuple[int, int]]) -> str:
        return ", ".join(f"{self.name(player)}\xa0{signed(n)}" for player, n in changes if n)

    def title(self, *details: str) -> str:
        return " · ".join((f"### {self.words(f'game-{self.table.game}')}", *details))

    def button(self, action: Action, style: Style = Style.PLAIN) -> Part:
        """One whose only argument is the table."""
        return button(self.words(f"button-{action}"), custom_id(action, self.table.id), style)
