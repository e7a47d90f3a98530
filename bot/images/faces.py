"""Which card pictures there are, and the emoji name of each."""

from bot.i18n.localizer import ENGLISH, LANGUAGES, Localizer
from bot.images.cards import ART_VERSION
from engine.core.cards import Card, pack


def emoji_name(tr: Localizer, card: Card) -> str:
    """The name of a card's emoji. Languages share the English one where the rank reads the same."""
    own_face = tr.rank(card.rank) != Localizer().rank(card.rank)
    return f"{card}_{tr.language if own_face else ENGLISH}{ART_VERSION}"


def faces() -> dict[str, tuple[str, str]]:
    """Map each emoji's name to its rank and suit.

    The most used come first, because Discord may limit how fast they are uploaded.
    """
    return {
        emoji_name(tr, card): (tr.rank(card.rank), card.suit)
        for size in (36, 52)
        for tr in map(Localizer, (ENGLISH, *LANGUAGES))
        for card in pack(size)
    }
