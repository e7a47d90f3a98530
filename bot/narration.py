"""A deal's events as sentences, for the table, `/rams replay` and `rams replay`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import assert_never

from bot.words import Words
from engine.core.cards import Card, Cards
from engine.core.events import (
    Chose,
    Drew,
    Event,
    JackAnnounced,
    Paid,
    Played,
    Scored,
    Showed,
    TrickTaken,
    Won,
)


@dataclass(frozen=True)
class Narrator:
    words: Words
    names: Sequence[str]
    card: Callable[[Card], str]

    def tell(self, event: Event) -> str:
        if isinstance(event, Paid):
            return self._payment(event)
        say, name = self.words, self.names[event.seat]
        match event:
            case Chose(_, verb, count):
                return say(f"chose-{verb}", name=name, count=count)
            case Drew(_, given, taken):
                return say("drew", name=name, given=self._cards(given), taken=self._cards(taken))
            case Played(_, card):
                return say("played", name=name, card=self.card(card))
            case TrickTaken():
                return say("took-trick", name=name)
            case Scored(_, change, reason):
                key = "gained" if change > 0 else "wrote-off"
                return say(key, name=name, points=abs(change), reason=say(f"reason-{reason}"))
            case Showed(_, cards, reason):
                reason_text = say(f"reason-{reason}")
                return say("showed", name=name, cards=self._cards(cards), reason=reason_text)
            case JackAnnounced(_, card, ordinal):
                return say(f"announced-jack-{ordinal}", name=name, card=self.card(card))
            case Won():
                return say("won-game", name=name)
            case _:
                assert_never(event)

    def _payment(self, paid: Paid) -> str:
        parties = {
            role: self.names[seat]
            for role, seat in (("payer", paid.payer), ("payee", paid.payee))
            if seat is not None
        }
        key = "paid-player" if len(parties) == 2 else "paid-pot"
        return self.words(
            "took-from-pot" if paid.payer is None else key,
            markers=paid.amount,
            reason=self.words(f"reason-{paid.reason}"),
            **parties,
        )

    def _cards(self, cards: Cards) -> str:
        return " ".join(map(self.card, cards))
