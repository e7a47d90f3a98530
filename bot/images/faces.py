"""Which card pictures there are, and the emoji name of each."""

from bot.i18n.localizer import ENGLISH, LANGUAGES, Localizer
from bot.images.cards import ART_VERSION
from bot.images.inks import DeckColours
from engine.core.cards import Card, pack


def emoji_name(tr: Localizer, card: Card, colours: DeckColours = DeckColours.FOUR) -> str:
    """The name of a card's emoji.

    Languages share the English one where the rank reads the same, and the red and black deck shares
    its hearts and spades with the deck of four colours.
    """
    own_rank = tr.rank(card.rank) != Localizer().rank(card.rank)
    name = f"{card}_{tr.language if own_rank else ENGLISH}{ART_VERSION}"
    own_ink = colours.ink(card.suit) != DeckColours.FOUR.ink(card.suit)
    return f"{name}_rb" if own_ink else name


def faces() -> dict[str, tuple[str, str, DeckColours]]:
    """Map each emoji's name to the arguments of `card_png`: its rank, suit and colours.

    The most used come first, because Discord may limit how fast they are uploaded.
    """
    return {
        emoji_name(tr, card, colours): (tr.rank(card.rank), card.suit, colours)
        for colours in DeckColours
        for size in (36, 52)
        for tr in map(Localizer, (ENGLISH, *LANGUAGES))
        for card in pack(size)
    }
