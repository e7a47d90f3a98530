"""The pictures that are shown where play rests, each with alt text that says the same."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from bot.domain.tables.replay import Frame
from bot.i18n.localizer import Localizer
from bot.images.receipt import receipt_png
from bot.images.scenes import Face, Header, SeatScene
from bot.images.step import step_png
from cogs.screens.renderer import Renderer
from cogs.screens.scenes import receipt_scene, step_scene
from cogs.screens.user_text import NAME_WIDTH, plain
from engine.core.cards import Card, Suit
from engine.core.views import PublicView

_LONGEST_DESCRIPTION = 1024
_SHORT_NAME = 6


class Picture(NamedTuple):
    """An attachment that is not drawn yet. Call `draw` in the drawing thread for the PNG."""

    filename: str
    description: str
    draw: partial[bytes]


def receipt_picture(
    renderer: Renderer, view: PublicView, names: Sequence[str], changes: Sequence[int]
) -> Picture:
    """Return a finished deal's picture. Unescaped `names` and net `changes` are by seat."""
    tr = renderer.tr
    scene = receipt_scene(tr, view, names, changes)

    def sentences(width: int) -> list[str]:
        rows = (_seat(tr, seat, width, result.text, seat.note) for seat, result in scene.rows)
        return [scene.title, _trump(tr, scene.turned), *rows]

    draw = partial(receipt_png, scene, renderer.colours)
    return Picture("receipt.png", _description(sentences), draw)


def replay_picture(renderer: Renderer, frame: Frame, names: Sequence[str]) -> Picture:
    """Return the picture of one step of a replay. Unescaped `names` are by seat."""
    tr = renderer.tr
    scene = step_scene(tr, frame, names)
    hand = _labelled(scene.hand.label, _cards(tr, scene.hand.faces)) if scene.hand else ""

    def sentences(width: int) -> list[str]:
        # A card that took the trick says so itself.
        notes = ["" if any(face.won for face in s.faces) else s.note for s in scene.seats]
        seats = (_seat(tr, s, width, note) for s, note in zip(scene.seats, notes, strict=True))
        return [scene.title, *_header(tr, scene.header), *seats, hand]

    draw = partial(step_png, scene, renderer.colours)
    return Picture("replay.png", _description(sentences), draw)


def _description(sentences: Callable[[int], list[str]]) -> str:
    """Join sentences into alt text, shortening the names if it would be too long.

    `sentences` takes the width allowed for a name.
    """
    for width in NAME_WIDTH, _SHORT_NAME:
        text = ". ".join(filter(None, sentences(width))) + "."
        if len(text) <= _LONGEST_DESCRIPTION:
            break
    return text[:_LONGEST_DESCRIPTION]


def _header(tr: Localizer, header: Header) -> list[str]:
    return [_trump(tr, header.turned), ": ".join(header.pot or ())]


def _trump(tr: Localizer, turned: Face) -> str:
    return tr("picture-about-trump", card=_card(tr, turned))


def _seat(tr: Localizer, seat: SeatScene, width: int, *remarks: str) -> str:
    cards = _cards(tr, seat.faces)
    if seat.hidden and not seat.out:
        cards.append(tr("picture-about-hidden", count=seat.hidden))
    return _labelled(", ".join(filter(None, (plain(seat.name, width), *remarks))), cards)


def _labelled(label: str, items: Sequence[str]) -> str:
    return f"{label}: {', '.join(items)}" if items else label


def _cards(tr: Localizer, faces: Iterable[Face]) -> list[str]:
    return [_card(tr, face) for face in faces]


def _card(tr: Localizer, face: Face) -> str:
    words = tr.card_in_words(Card(Suit(face.suit), face.rank))
    return tr("picture-about-winner", card=words) if face.won else words
