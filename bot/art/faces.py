"""Which card pictures there are, and the emoji name of each."""

from bot.art.cards import ART_VERSION
from bot.words import ENGLISH, LANGUAGES, Words
from engine.core.cards import Card, pack


def emoji_name(words: Words, card: Card) -> str:
    """A face that reads as it does in English shares the English picture."""
    own_face = words.rank(card.rank) != Words().rank(card.rank)
    return f"{card}_{words.language if own_face else ENGLISH}{ART_VERSION}"


def faces() -> dict[str, tuple[str, str]]:
    """Each emoji's rank and suit, the most used first, since Discord may ration uploads."""
    return {
        emoji_name(words, card): (words.rank(card.rank), card.suit)
        for size in (36, 52)
        for words in map(Words, (ENGLISH, *LANGUAGES))
        for card in pack(size)
    }
