"""Looks up and formats all text for players. By convention a `Localizer` is named `tr`."""

import logging
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import fluent_number

from bot.errors import Refused
from engine.core.cards import JACK, Card

CATALOGUES = Path(__file__).parents[1] / "locales"
ENGLISH = "en"
LANGUAGES = tuple(sorted(folder.name for folder in CATALOGUES.iterdir() if folder.is_dir()))

# U+FE0E asks for the text glyph: the emoji forms of ♠ and ♣ vanish on a dark background.
SUIT_SIGNS = {"C": "♣\ufe0e", "D": "♦\ufe0e", "H": "♥\ufe0e", "S": "♠\ufe0e"}

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Localizer:
    """Formats the messages of one language: `tr("took-trick", name=name)`.

    A number has no separators between its digits, just as with `numeral` and `signed`.
    """

    language: str = ENGLISH

    def __call__(self, key: str, /, **arguments: str | float) -> str:
        return _format(self.language, key, **arguments)

    def explain(self, refused: Refused) -> str:
        return self(refused.key, **refused.arguments)

    def rank(self, rank: int) -> str:
        return str(rank) if rank < JACK else self(f"rank-{rank}")

    def card(self, card: Card) -> str:
        return self.rank(card.rank) + SUIT_SIGNS[card.suit]

    def card_in_words(self, card: Card) -> str:
        """A card as it is said, such as "ace of spades"."""
        return self("card-in-words", rank=card.rank, suit=str(card.suit))


def language_of(locale: str) -> str:
    """The catalogue for a Discord locale such as `sv-SE`; English if there is none."""
    language = locale.partition("-")[0]
    return language if language in LANGUAGES else ENGLISH


def numeral(number: int) -> str:
    """A number with a true minus sign."""
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return f"+{number}" if number > 0 else numeral(number)


@cache
def bundle_of(language: str) -> FluentBundle:
    """Load a language's Fluent files."""
    bundle = FluentBundle([language], use_isolating=False)
    for path in sorted((CATALOGUES / language).glob("*.ftl")):
        bundle.add_resource(FluentResource(path.read_text(encoding="utf-8-sig")))
    return bundle


@lru_cache(maxsize=2048)  # Texts with names or times seldom recur, so more would only fill memory.
def _format(language: str, key: str, /, **arguments: str | float) -> str:
    """Format a message. A faulty translation falls back to English, so that no table stalls."""
    bundle = bundle_of(language)
    pattern = bundle.get_message(key).value if bundle.has_message(key) else None
    values = {
        name: value if isinstance(value, str) else fluent_number(value, useGrouping=False)
        for name, value in arguments.items()
    }
    text, errors = bundle.format_pattern(pattern, values) if pattern else (key, [KeyError(key)])
    if not errors:
        return str(text)
    log.error("Message %s in the %s catalogue is faulty: %r", key, language, errors)
    return str(text) if language == ENGLISH else _format(ENGLISH, key, **arguments)
