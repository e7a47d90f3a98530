"""A deal's events as sentences, for the table, replays and `rams replay`."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, assert_never

from bot.i18n.localizer import Localizer
from engine.core import events
from engine.core.cards import Card, Cards


class Narrator(NamedTuple):
    """Puts events into words. `names` is by seat, and `card` writes one card."""

    tr: Localizer
    names: Sequence[str]
    card: Callable[[Card], str]

    def tell(self, event: events.Event) -> str:
        if isinstance(event, events.Paid):
            return self._payment(event)
        tr, name = self.tr, self.names[event.seat]
        match event:
            case events.Chose(_, verb, count):
                return tr(f"chose-{verb}", name=name, count=count)
            case events.Drew(_, given, taken):
                return tr("drew", name=name, given=self._cards(given), taken=self._cards(taken))
            case events.Played(_, card):
                return tr("played", name=name, card=self.card(card))
            case events.TrickTaken():
                return tr("took-trick", name=name)
            case events.Scored(_, change, reason):
                key = "gained" if change > 0 else "wrote-off"
                return tr(key, name=name, points=abs(change), reason=tr(f"reason-{reason}"))
            case events.Showed(_, cards, reason):
                reason_text = tr(f"reason-{reason}")
                return tr("showed", name=name, cards=self._cards(cards), reason=reason_text)
            case events.Announced(_, card, reason, ordinal):
                return tr(f"announced-{reason}-{ordinal}", name=name, card=self.card(card))
            case events.Won():
                return tr("won-game", name=name)
            case _:
                assert_never(event)

    def _payment(self, paid: events.Paid) -> str:
        parties = {
            role: self.names[seat]
            for role, seat in (("payer", paid.payer), ("payee", paid.payee))
            if seat is not None
        }
        if paid.payer is None:
            key = "took-from-pot"
        elif paid.payee is None:
            key = "paid-pot"
        else:
            key = "paid-player"
        return self.tr(
            key,
            markers=paid.amount,
            reason=self.tr(f"reason-{paid.reason}"),
            **parties,
        )

    def _cards(self, cards: Cards) -> str:
        return " ".join(map(self.card, cards))
