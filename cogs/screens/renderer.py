"""How things are written for one reader: their language, and the card pictures at hand."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple, Self

from bot.domain.members import Member
from bot.domain.tables.players import computer
from bot.domain.tables.snapshot import TableSnapshot
from bot.domain.tables.table import ShareOut, Table
from bot.i18n.advice import Adviser
from bot.i18n.localizer import Localizer, signed
from bot.i18n.narration import Narrator
from bot.images.inks import DeckColours
from cogs.buttons.base import Button
from cogs.buttons.nights import NightTask
from cogs.buttons.personal import DismissButton
from cogs.buttons.tables.table import RematchButton
from cogs.screens.components import Part, Screen, Style, button, message
from cogs.screens.markup import dotted
from cogs.screens.night_buttons import night_button
from cogs.screens.user_text import NAME_WIDTH, escaped, plain, told_apart
from engine.ai.advice import Level
from engine.core.cards import Card, pack
from engine.core.views import PublicView

_COMPUTER_NUMBERS = range(1, 6)
_ARROWS = {"«": "page-first", "‹": "page-previous", "›": "page-next", "»": "page-last"}


class Emoji(NamedTuple):
    name: str
    id: int


def in_hand_order(cards: Iterable[Card], view: PublicView) -> list[Card]:
    """Cards as a hand shows them: trumps first, then suit by suit, from high to low."""
    return sorted(cards, key=lambda card: (card.suit is view.trump, card), reverse=True)


class Renderer:
    """Formats cards, names and buttons in one language.

    `in_words` is for screen readers, and `colours` is the deck in which pictures are drawn.
    """

    def __init__(
        self,
        tr: Localizer,
        emojis: Mapping[Card, Emoji],
        *,
        in_words: bool = False,
        colours: DeckColours = DeckColours.FOUR,
    ) -> None:
        self.tr = tr
        self.in_words = in_words
        self.colours = colours
        self._emojis = {} if in_words else emojis
        self._cards = {c: tr.card_in_words(c) if in_words else f"`{tr.card(c)}`" for c in pack(52)}
        self._cards |= {card: f"<:{each.name}:{each.id}>" for card, each in self._emojis.items()}

    def card(self, card: Card) -> str:
        return self._cards[card]

    def cards(self, cards: Iterable[Card]) -> str:
        return (", " if self.in_words else " ").join(self._cards[card] for card in cards)

    def large(self, cards: Iterable[Card]) -> str:
        """Cards on a line of their own, as large as Discord draws them."""
        shown = self.cards(cards)
        return f"# {shown}" if shown and not self.in_words else shown

    def adviser(self, view: PublicView) -> Adviser:
        """Words advice on a position, with the cards of a move in the order of the hand."""
        return Adviser(self.tr, view, lambda cards: self.cards(in_hand_order(cards, view)), "**")

    def arrow(self, sign: str) -> str:
        """The label of a button that turns a page."""
        return self.tr(_ARROWS[sign]) if self.in_words else sign

    def trump(self, view: PublicView) -> str:
        if self.in_words:  # The card's name has the suit in it.
            return self.tr("picture-about-trump", card=self.card(view.turned))
        return self.tr("trump", card=self.card(view.turned), suit=str(view.trump))

    def card_button(
        self,
        card: Card,
        target: Button,
        style: Style,
        *,
        enabled: bool = True,
        marked: bool = False,
    ) -> Part:
        """Build a card's button.

        `marked` changes the label only for screen readers, since a wider button would shift its
        row.
        """
        if self.in_words:
            label = self.tr("card-marked", card=self.card(card)) if marked else self.card(card)
            return button(label, target, style, enabled=enabled)
        if (emoji := self._emojis.get(card)) is None:
            return button(self.tr.card(card), target, style, enabled=enabled)
        picture = {"emoji": {"name": emoji.name, "id": str(emoji.id)}}
        return button("", target, style, enabled=enabled) | picture

    def confirm_button(self, target: Button) -> Part:
        return button(self.tr("button-confirm"), target, Style.RISKY)

    def question(self, line: str, target: Button) -> Screen:
        """Build a private request to confirm something that cannot be undone."""
        back = button(self.tr("button-back"), DismissButton())
        return message(line, back, self.confirm_button(target))

    def names(
        self,
        members: Mapping[int, Member],
        written: Callable[[str], str] = escaped,
        level: Level = Level.EXPERT,
    ) -> Callable[[int], str]:
        """Return a function from player id to name, which numbers names that look alike.

        `written` formats each member's name, and by default escapes it for markdown. `level`
        is that of the computers, since each level has its own names.
        """
        names = _names(self.tr, tuple(members.values()), written, level)
        return lambda player: names.get(player) or self.tr("forgotten-member")


@lru_cache(maxsize=1024)
def _names(
    tr: Localizer, members: tuple[Member, ...], written: Callable[[str], str], level: Level
) -> dict[int, str]:
    computers = {computer(n): tr(f"computer-{level}", number=n) for n in _COMPUTER_NUMBERS}
    return told_apart(computers | {each.account: written(each.name) for each in members})


class RenderContext:
    """Holds what a screen needs to draw a table: its state, its members and a renderer."""

    def __init__(
        self,
        table: Table,
        members: Mapping[int, Member],
        renderer: Renderer,
        coming_share_out: ShareOut | None = None,
    ) -> None:
        self.table = table
        self.coming_share_out = coming_share_out
        self.members = members
        self.renderer = renderer
        self.tr = renderer.tr
        self.name = self.names(escaped)

    @classmethod
    def of(cls, snapshot: TableSnapshot, renderer: Renderer) -> Self:
        return cls(snapshot.table, snapshot.named, renderer, snapshot.coming_share_out)

    def names(self, written: Callable[[str], str]) -> Callable[[int], str]:
        """As `name`, but with members' names formatted by `written`."""
        return self.renderer.names(self.members, written, self.table.options.level)

    def seat_name(self, seat: int) -> str:
        return self.name(self.table.lineup[seat])

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.tr, [*map(self.name, self.table.lineup)], self.renderer.card)

    def listed(self, players: Iterable[int]) -> str:
        return ", ".join(map(self.name, players))

    def changes(self, changes: Iterable[tuple[int, int]]) -> str:
        """Format pairs of player and change of score, leaving out zeros."""
        return ", ".join(f"{self.name(player)}\xa0{signed(n)}" for player, n in changes if n)

    def title(self, *details: str) -> str:
        tr = self.tr
        if (place := self.table.night) is None:
            return dotted(tr(f"game-{self.table.game.name}"), *details)
        table = (
            tr("night-final") if place.is_final else tr("night-table-number", number=place.number)
        )
        return dotted(tr("night-round", round=place.round, rounds=place.rounds), table, *details)

    def next_game_button(self) -> Part:
        """Build a closed table's main button: a rematch, or one's place at a card night."""
        if place := self.table.night:
            return night_button(self.tr, place.night_id, NightTask.MY_PLACE, Style.PRIMARY)
        return self.button(RematchButton, Style.GOOD)

    def button(self, button_type: Callable[[int], Button], style: Style = Style.PLAIN) -> Part:
        """A button that needs only the table's id, labelled with the message `button-KIND`."""
        return _table_button(self.tr, button_type, self.table.id, style)

    def player_buttons(
        self, players: Iterable[int], button_for: Callable[[int], Button]
    ) -> list[Part]:
        """A button for each player, labelled with their name."""
        label = self.names(_as_label)
        return [button(label(player), button_for(player)) for player in players]


@lru_cache(maxsize=4096)  # A table shows the same few at every move.
def _table_button(
    tr: Localizer, button_type: Callable[[int], Button], table_id: int, style: Style
) -> Part:
    target = button_type(table_id)
    return button(tr(f"button-{target.kind}"), target, style)


def _as_label(name: str) -> str:
    return plain(name, NAME_WIDTH)
