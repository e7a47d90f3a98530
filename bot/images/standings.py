"""The picture of a card night's or a season's result: a cup, the champion, and the first places."""

from bot.images.felt import FIGURE, MARGIN, NOTE, TITLE, WIDTH, Felt
from bot.images.palette import GOLD, MIST, PAPER, PLATE
from bot.images.scenes import Standings

MOST_ROWS = 10

_TOP, _ROW, _FOOT = 76, 26, 8
_POINTS_RIGHT, _RESULT_RIGHT = 226, WIDTH - MARGIN - 6


def standings_png(scene: Standings) -> bytes:
    felt = Felt(_TOP + _ROW * len(scene.rows) + _FOOT)
    _cup(felt, MARGIN + 26, 14)
    felt.text(66, 24, scene.title, TITLE, GOLD, WIDTH - 66 - MARGIN)
    felt.text(66, 43, scene.subtitle, NOTE, MIST, WIDTH - 66 - MARGIN)
    points_right = _POINTS_RIGHT if scene.result_label else _RESULT_RIGHT
    felt.text(points_right, _TOP - 9, scene.points_label, NOTE, MIST, 60, 1)
    felt.text(_RESULT_RIGHT, _TOP - 9, scene.result_label, NOTE, MIST, 54, 1)
    for row, (place, name, alias, points, result) in enumerate(scene.rows):
        top, colour = _TOP + row * _ROW, PAPER if row else GOLD
        middle = top + _ROW / 2 - 1
        felt.plate(MARGIN, top, WIDTH - 2 * MARGIN, _ROW - 2, PLATE)
        felt.text(MARGIN + 22, middle, str(place), FIGURE, MIST if row else GOLD, 22, 1)
        felt.name(MARGIN + 30, middle, name, alias, colour, points_right - MARGIN - 58)
        felt.text(points_right, middle, points, FIGURE, colour, 26, 1)
        felt.text(_RESULT_RIGHT, middle, result, NOTE, MIST, 50, 1)
    return felt.png()


def _cup(felt: Felt, middle: float, top: float) -> None:
    for width, drop, height, colour in (
        (40, 3, 14, GOLD),  # The handles, and the hole through them.
        (34, 6, 8, PLATE),
        (24, 0, 24, GOLD),
        (26, 0, 4, GOLD),
        (5, 22, 11, GOLD),
        (20, 32, 6, GOLD),
    ):
        felt.plate(middle - width / 2, top + drop, width, height, colour)
