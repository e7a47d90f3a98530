"""The picture of a finished deal: a row for each player, and a column for each trick."""

from typing import NamedTuple

from bot.images.deck import Size
from bot.images.felt import (
    FIGURE,
    HEADER,
    MARGIN,
    NOTE,
    TALLEST,
    TITLE,
    TITLE_MIDDLE,
    TITLE_ROOM,
    WIDTH,
    Felt,
)
from bot.images.palette import GILT, GOLD, LOSS, MIST, PAPER, PLATE
from bot.images.scenes import Receipt, Result, SeatScene
from engine.core.cards import HAND_SIZE

_FOOT = 6
_RIGHT = WIDTH - MARGIN
_LINE = 19  # A name above its cards.


class _Layout(NamedTuple):
    """The measurements of a receipt, for one size of card."""

    size: Size
    pitch: float  # The distance from one column to the next.
    row: int  # The height of a player's row.
    out_row: int  # The same, for a player who folded or passed.

    @property
    def wide(self) -> bool:
        """Whether the cards take the whole width, beneath their player's name."""
        return self.size is Size.MEDIUM

    def column(self, number: int) -> float:
        """The left edge of a trick's column, counted from 0."""
        return _RIGHT - 1 - self.size.width - (HAND_SIZE - 1 - number) * self.pitch

    def height(self, seat: SeatScene) -> int:
        return self.out_row if seat.out else self.row


_LAYOUTS = (
    _Layout(Size.MEDIUM, 56.5, Size.MEDIUM.height + _LINE + 4, 26),
    _Layout(Size.SMALL, 39, 54, 45),
    _Layout(Size.TINY, 36, 45, 45),
)


def receipt_png(scene: Receipt) -> bytes:
    """Draw the deal with the largest cards that leave room for everybody."""
    layout = next((each for each in _LAYOUTS if _height(scene, each) <= TALLEST), _LAYOUTS[-1])
    felt, top = Felt(_height(scene, layout)), _top(scene, layout)
    felt.header(scene.header)
    if scene.columns:
        _legend(felt, scene)
        if not layout.wide:
            _column_heads(felt, scene, layout)
    else:
        felt.text(WIDTH / 2, top - 10, scene.title, TITLE, GOLD, WIDTH - 2 * MARGIN, 0.5)
    draw_row = _wide_row if layout.wide else _narrow_row
    for seat, result in scene.rows:
        draw_row(felt, layout, top, seat, result)
        top += layout.height(seat)
    return felt.png()


def _top(scene: Receipt, layout: _Layout) -> int:
    """Where the first row begins: beneath the columns' numbers or the title, if there are any."""
    if not scene.columns:
        return HEADER + 15
    return HEADER if layout.wide else HEADER + 13


def _height(scene: Receipt, layout: _Layout) -> int:
    return _top(scene, layout) + sum(layout.height(seat) for seat, _ in scene.rows) + _FOOT


def _legend(felt: Felt, scene: Receipt) -> None:
    felt.text(TITLE_MIDDLE, 20, scene.title, TITLE, GOLD, TITLE_ROOM, 0.5)
    y = 37 if scene.title else 29
    width = felt.text(TITLE_MIDDLE + 6, y, scene.legend, NOTE, GOLD, 80, 0.5)
    left = TITLE_MIDDLE - 7 - width / 2
    felt.plate(left, y - 6, 9, 12, GOLD)
    felt.plate(left + 1, y - 5, 7, 10, GILT)


def _column_heads(felt: Felt, scene: Receipt, layout: _Layout) -> None:
    y = HEADER + 5
    felt.text(layout.column(0) + 2, y, scene.columns_label, NOTE, MIST, 60, 1)
    for number in range(scene.columns):
        middle = layout.column(number) + layout.size.width / 2
        felt.text(middle, y, str(number + 1), NOTE, MIST, 20, 0.5)


def _wide_row(felt: Felt, layout: _Layout, top: int, seat: SeatScene, result: Result) -> None:
    """Draw a seat's row with large cards, beneath a line with its name, note and result."""
    y = top + (12 if seat.out else 9)
    if seat.out:
        felt.plate(MARGIN - 2, top + 1, WIDTH - 2 * MARGIN + 4, layout.out_row - 4, PLATE)
    else:
        _cards(felt, layout, top + _LINE, seat)
    right = _RIGHT - 2 - felt.text(_RIGHT - 2, y, result.text, FIGURE, _colour(result), 60, 1)
    right -= felt.text(right - 10, y + 1, seat.note, NOTE, MIST, 110, 1)
    felt.name(
        MARGIN + 2, y, seat.name, seat.alias, MIST if seat.out else PAPER, right - MARGIN - 20
    )


def _narrow_row(felt: Felt, layout: _Layout, top: int, seat: SeatScene, result: Result) -> None:
    """Draw a seat's row with small cards, and its name, result and note to their left.

    This is for deals with so many players that wide rows would make the picture too tall.
    """
    height, left = layout.height(seat), MARGIN + 2
    felt.plate(MARGIN - 3, top + 0.5, WIDTH - 2 * MARGIN + 6, height - 1.5, PLATE)
    room, middle = layout.column(0) - left - 4, top + height / 2
    if seat.out:
        for number in range(seat.hidden):  # Thrown in, and so not in any trick's column.
            x = layout.column(HAND_SIZE - 1) + layout.size.width - Size.TINY.width
            felt.card(x - 7 * (seat.hidden - 1 - number), top + 1.5, Size.TINY, None, dim=True)
        felt.name(left, middle - 9, seat.name, seat.alias, MIST, room + 100)
    else:
        _cards(felt, layout, middle - layout.size.height / 2 - 0.3, seat)
        felt.name(left, middle - 9, seat.name, seat.alias, PAPER, room)
    used = felt.text(left, middle + 9, result.text, FIGURE, _colour(result), 50) + 4
    felt.text(left + room - 2, middle + 11, seat.note, NOTE, MIST, room - used - 2, 1)


def _cards(felt: Felt, layout: _Layout, top: float, seat: SeatScene) -> None:
    cards = enumerate([*seat.faces, *[None] * seat.hidden])
    # Winning cards are drawn last, so that no neighbour covers their golden ring.
    for number, face in sorted(cards, key=lambda each: bool(each[1] and each[1].won)):
        felt.card(layout.column(number), top, layout.size, face)


def _colour(result: Result) -> str:
    if result.luck == 0:
        return MIST
    return GOLD if result.luck > 0 else LOSS
