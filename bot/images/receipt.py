"""The picture of a finished deal: a row for each player, and a column for each trick.

It shares a phone's screen with the buttons and the hand beneath it, so it is kept low, and leaves
the pot and the reasons to the message's text.
"""

from typing import NamedTuple

from bot.images.deck import Size
from bot.images.felt import CHIP, FIGURE, MARGIN, NAME, NOTE, WIDTH, Felt
from bot.images.inks import DeckColours
from bot.images.palette import GOLD, LOSS, MIST, PAPER, PLATE
from bot.images.scenes import Receipt, Result, SeatScene
from engine.core.cards import HAND_SIZE

_LOW_ENOUGH = 0.9 * WIDTH
_HEAD = 29
_HEAD_MIDDLE = 17
_OUT_ROW = 24  # The height of the row of a player who folded or passed.
_FOOT = 6
_LEFT = MARGIN + 1
_RIGHT = WIDTH - MARGIN


class _Layout(NamedTuple):
    """The measurements of a receipt, for one size of card."""

    size: Size
    pitch: float  # The distance from one column to the next.
    row: int  # The height of a player's row.

    def column(self, number: int) -> float:
        """The left edge of a trick's column, counted from 0."""
        return _RIGHT - 1 - self.size.width - (HAND_SIZE - 1 - number) * self.pitch

    def height(self, seat: SeatScene) -> int:
        return _OUT_ROW if seat.out else self.row


_ROOMY = _Layout(Size.SMALL, 39, 54)
_CROWDED = _Layout(Size.TINY, 36, 45)


def receipt_png(scene: Receipt, colours: DeckColours) -> bytes:
    """Draw the deal, with smaller cards if that is needed to keep the picture low."""
    layout = _ROOMY if _height(scene, _ROOMY) <= _LOW_ENOUGH else _CROWDED
    felt, top = Felt(_height(scene, layout), colours), _HEAD
    _head(felt, scene, layout)
    for seat, result in scene.rows:
        height = layout.height(seat)
        felt.plate(MARGIN - 3, top + 0.5, WIDTH - 2 * MARGIN + 6, height - 1.5, PLATE)
        if seat.out:
            _out_row(felt, top + height / 2, seat, result)
        else:
            _row(felt, layout, top + height / 2, seat, result)
        top += height
    return felt.png()


def _height(scene: Receipt, layout: _Layout) -> int:
    return _HEAD + sum(layout.height(seat) for seat, _ in scene.rows) + _FOOT


def _head(felt: Felt, scene: Receipt, layout: _Layout) -> None:
    """Draw the trump, and the heads of the columns or else why no trick was played."""
    width = felt.text(_LEFT + 1, _HEAD_MIDDLE, scene.trump_label, NAME, PAPER, 50)
    felt.suit(_LEFT + width + 5, _HEAD_MIDDLE - CHIP / 2, scene.turned.suit)
    for number, head in enumerate(scene.columns):
        middle = layout.column(number) + layout.size.width / 2
        felt.text(middle, _HEAD_MIDDLE + 2, head, NOTE, MIST, 54, 0.5)
    left = layout.column(0)
    felt.text((left + _RIGHT) / 2, _HEAD_MIDDLE, scene.title, NAME, GOLD, _RIGHT - left, 0.5)


def _row(felt: Felt, layout: _Layout, middle: float, seat: SeatScene, result: Result) -> None:
    """Draw a seat's cards, with its name, result and note to their left."""
    cards = enumerate([*seat.faces, *[None] * seat.hidden])
    # Winning cards are drawn last, so that no neighbour covers their golden ring.
    for number, face in sorted(cards, key=lambda each: bool(each[1] and each[1].won)):
        felt.card(layout.column(number), middle - layout.size.height / 2 - 0.3, layout.size, face)
    room = layout.column(0) - _LEFT - 3
    felt.name(_LEFT, middle - 10, seat.name, seat.alias, PAPER, room)
    used = felt.text(_LEFT, middle + 9, result.text, FIGURE, _colour(result), 50) + 4
    # The count of tricks is golden, like the cards that took them.
    colour = GOLD if any(face.won for face in seat.faces) else MIST
    felt.text(_LEFT + room - 1, middle + 11, seat.note, NOTE, colour, room - used - 1, 1)


def _out_row(felt: Felt, middle: float, seat: SeatScene, result: Result) -> None:
    """Draw one line for a player who folded or passed."""
    right: float = _RIGHT - 2
    right -= felt.text(right, middle, result.text, FIGURE, _colour(result), 60, 1) + 8
    right -= felt.text(right, middle, seat.note, NAME, MIST, 110, 1) + 8
    felt.name(_LEFT, middle, seat.name, seat.alias, MIST, right - _LEFT)


def _colour(result: Result) -> str:
    if result.luck == 0:
        return MIST
    return GOLD if result.luck > 0 else LOSS
