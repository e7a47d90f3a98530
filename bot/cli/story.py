"""A whole deal in words, with every card face up."""

import json
from collections.abc import Iterator

from bot.i18n.localizer import Localizer, signed
from bot.i18n.narration import Narrator
from engine.core.cards import Cards
from engine.core.deal import AnyDeal
from engine.core.events import Played, TrickTaken
from engine.games.registry import game_of
from engine.games.spec import Scoring

_INDENT = "  "


class Story:
    """Describes a deal for `rams replay`: the cards as dealt, each event, and the scores."""

    def __init__(self, deal: AnyDeal, tr: Localizer) -> None:
        self._deal = deal
        self._tr = tr
        self._names = [tr("terminal-seat", seat=seat) for seat in range(len(deal.hands))]
        self._game = game_of(deal.rules)
        self._has_pot = self._game.scoring is Scoring.MARKERS

    def lines(self) -> Iterator[str]:
        yield from self._section(f"game-{self._game.name}", self._as_dealt())
        yield from self._events()
        yield from self._section(
            "terminal-result" if self._deal.finished else "terminal-so-far", self._standing()
        )

    def _section(self, heading: str, lines: Iterator[str]) -> Iterator[str]:
        yield self._tr(heading)
        yield from (_INDENT + line for line in lines)

    def _as_dealt(self) -> Iterator[str]:
        setup, tr = self._deal.setup, self._tr
        if changes := setup.rules.changes():
            rules = (f"{rule} = {json.dumps(value)}" for rule, value in changes.items())
            yield tr("terminal-house-rules", rules=", ".join(rules))
        yield tr("terminal-dealer", name=self._names[setup.dealer], card=tr.card(setup.turned))
        for name, score, hand in zip(self._names, setup.scores, setup.hands, strict=True):
            yield tr("terminal-hand", name=name, score=self._score(score), cards=self._cards(hand))
        if self._game.extra_hand:
            yield tr("terminal-extra-hand", cards=self._cards(setup.stock))
        if self._has_pot:
            yield tr("terminal-pot", markers=setup.pot)

    def _events(self) -> Iterator[str]:
        narrator = Narrator(self._tr, self._names, self._tr.card)
        if self._deal.events:
            yield self._tr("terminal-before-tricks")
        trick_number = 0
        in_trick = False
        for event in self._deal.events:
            if isinstance(event, Played) and not in_trick:
                trick_number += 1
                in_trick = True
                yield self._tr("terminal-trick", number=trick_number)
            elif isinstance(event, TrickTaken):
                in_trick = False
            yield _INDENT + narrator.tell(event)

    def _standing(self) -> Iterator[str]:
        deal, tr = self._deal, self._tr
        for seat, name in enumerate(self._names):
            yield tr(
                "terminal-standing",
                name=name,
                score=self._score(deal.scores[seat]),
                change=signed(deal.scores[seat] - deal.setup.scores[seat]),
                tricks=deal.tricks[seat],
            )
        if self._has_pot:
            yield tr("terminal-pot", markers=deal.pot)
        if not deal.finished:
            moves = ", ".join(map(str, deal.legal_moves()))
            yield tr("terminal-to-move", name=self._names[deal.on_turn], moves=moves)

    def _score(self, score: int) -> str:
        return self._tr(f"terminal-{self._game.scoring}", count=score)

    def _cards(self, cards: Cards) -> str:
        return " ".join(map(self._tr.card, cards))
