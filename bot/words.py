"""All player-facing text comes through here, from the Fluent catalogues in `locales/`."""

import logging
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource

from engine.core.cards import JACK, Card

CATALOGUES = Path(__file__).parent / "locales"
ENGLISH = "en"
LANGUAGES = tuple(sorted(folder.name for folder in CATALOGUES.iterdir() if folder.is_dir()))

# U+FE0E asks for the text glyph: the emoji forms of ♠ and ♣ vanish on a dark background.
SUIT_SIGNS = {"C": "♣\ufe0e", "D": "♦\ufe0e", "H": "♥\ufe0e", "S": "♠\ufe0e"}

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Words:
    """One language. Fluent groups digits, so pass ids and timestamps as strings."""

    language: str = ENGLISH

    def __call__(self, key: str, /, **arguments: str | float) -> str:
        return _format(self.language, key, **arguments)

    def rank(self, rank: int) -> str:
        return str(rank) if rank < JACK else self(f"rank-{rank}")

    def card(self, card: Card) -> str:
        return self.rank(card.rank) + SUIT_SIGNS[card.suit]


def language_of(locale: str) -> str:
    """The catalogue for a Discord locale such as `sv-SE`; English if there is none."""
    language = locale.partition("-")[0]
    return language if language in LANGUAGES else ENGLISH


def numeral(number: int) -> str:
    """With a true minus sign."""
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return f"+{number}" if number > 0 else numeral(number)


@cache
def _bundle(language: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    for path in sorted((CATALOGUES / language).glob("*.ftl")):
        bundle.add_resource(FluentResource(path.read_text(encoding="utf-8-sig")))
    return bundle


@lru_cache(maxsize=8192)
def _format(language: str, key: str, /, **arguments: str | float) -> str:
    """A faulty translation is logged and English serves, so that it cannot stall a table."""
    bundle = _bundle(language)
    pattern = bundle.get_message(key).value if bundle.has_message(key) else None
    text, errors = bundle.format_pattern(pattern, arguments) if pattern else (key, [KeyError(key)])
    if not errors:
        return str(text)
    log.error("Message %s in the %s catalogue is faulty: %r", key, language, errors)
    return str(text) if language == ENGLISH else _format(ENGLISH, key, **arguments)
