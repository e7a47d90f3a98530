"""The picture of a replay's step: the trick on the table, and the reader's hand below it."""

from math import ceil

from bot.images.deck import Size
from bot.images.felt import (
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
from bot.images.inks import DeckColours
from bot.images.palette import GOLD, MIST, PAPER, PLATE
from bot.images.scenes import Hand, SeatScene, Step

_ROOM = WIDTH - 2 * MARGIN
_MOST_IN_A_ROW = 4
_LABELS = 32  # A name and a note beneath a card.
_HAND_LABEL = 22
_HAND = _HAND_LABEL + Size.MEDIUM.height + 12
_PITCH = 56


def step_png(scene: Step, colours: DeckColours) -> bytes:
    one_row = scene.players <= _MOST_IN_A_ROW
    size = Size.LARGE if one_row else Size.MEDIUM
    row = size.height + _LABELS
    top = HEADER + (12 if one_row else 2)
    bottom = top + (row + 10 if one_row else 2 * row + 2)
    felt = Felt(min(bottom + (_HAND if scene.hand else 6), TALLEST), colours)
    felt.header(scene.header)
    felt.text(TITLE_MIDDLE, 29, scene.title, TITLE, PAPER, TITLE_ROOM, 0.5)
    if len(scene.seats) == 1:
        _laid_open(felt, (top + bottom - Size.MEDIUM.height - _LABELS) / 2, scene.seats[0])
    else:
        across = len(scene.seats) if one_row else ceil(len(scene.seats) / 2)
        for first in range(0, len(scene.seats), across):
            seats, room = scene.seats[first : first + across], _ROOM / across
            for place, seat in enumerate(seats):
                middle = WIDTH / 2 + (place - (len(seats) - 1) / 2) * room
                _seat(felt, middle, top + first // across * row, size, seat, room - 3)
    if scene.hand:
        _hand(felt, bottom, scene.hand)
    return felt.png()


def _seat(felt: Felt, middle: float, top: float, size: Size, seat: SeatScene, room: float) -> None:
    """Draw the card that a player gave to the trick, or else their hand as a pile."""
    if seat.faces:
        felt.card(middle - size.width / 2, top, size, seat.faces[0])
    else:
        pile = Size.SMALL if seat.out or size is Size.MEDIUM else Size.MEDIUM
        for number in range(seat.hidden):
            shift = number - (seat.hidden - 1) / 2
            y = top + size.height - pile.height - 3 + shift
            felt.card(middle - pile.width / 2 + 3 * shift, y, pile, None, dim=seat.out)
    _labels(felt, middle, top + size.height, seat, room)


def _laid_open(felt: Felt, top: float, seat: SeatScene) -> None:
    """Draw all of one player's cards side by side."""
    cards = [*seat.faces, *[None] * seat.hidden]
    for number, face in enumerate(cards):
        felt.card(_left(number, len(cards)), top, Size.MEDIUM, face)
    _labels(felt, WIDTH / 2, top + Size.MEDIUM.height, seat, _ROOM)


def _labels(felt: Felt, middle: float, top: float, seat: SeatScene, room: float) -> None:
    won = any(face.won for face in seat.faces)
    colour = MIST if seat.out else PAPER
    felt.name(middle, top + 10.5, seat.name, seat.alias, GOLD if won else colour, room, 0.5)
    felt.text(middle, top + 23, seat.note, NOTE, GOLD if won else MIST, room, 0.5)


def _hand(felt: Felt, top: float, hand: Hand) -> None:
    felt.plate(0, top, WIDTH, felt.height - top + 10, PLATE)
    y = top + 12 if hand.faces else (top + felt.height) / 2 - 2
    felt.text(WIDTH / 2, y, hand.label, NOTE, MIST, _ROOM, 0.5)
    for number, face in enumerate(hand.faces):
        felt.card(_left(number, len(hand.faces)), top + _HAND_LABEL, Size.MEDIUM, face)


def _left(number: int, cards: int) -> float:
    """The left edge of card `number` in a centred row of so many cards."""
    return (WIDTH - Size.MEDIUM.width) / 2 + (number - (cards - 1) / 2) * _PITCH
