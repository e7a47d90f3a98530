"""A whole deal in words, with every card face up."""

import json
from collections.abc import Iterator

from bot.narration import Narrator
from bot.words import Words, signed
from engine.core.cards import Cards
from engine.core.deal import AnyDeal
from engine.core.events import Played, TrickTaken
from engine.games.registry import game_of
from engine.games.spec import Scoring

_INDENT = "  "


class Story:
    def __init__(self, deal: AnyDeal, words: Words) -> None:
        self._deal = deal
        self._say = words
        self._names = [words("terminal-seat", seat=seat) for seat in range(len(deal.hands))]
        self._game = game_of(deal.rules)
        self._has_pot = self._game.scoring is Scoring.MARKERS

    def lines(self) -> Iterator[str]:
        yield from self._section(f"game-{self._game.name}", self._as_dealt())
        yield from self._events()
        yield from self._section(
            "terminal-result" if self._deal.finished else "terminal-so-far", self._standing()
        )

    def _section(self, heading: str, lines: Iterator[str]) -> Iterator[str]:
        yield self._say(heading)
        yield from (_INDENT + line for line in lines)

    def _as_dealt(self) -> Iterator[str]:
        setup, say = self._deal.setup, self._say
        if changes := setup.rules.changes():
            rules = (f"{rule} = {json.dumps(value)}" for rule, value in changes.items())
            yield say("terminal-house-rules", rules=", ".join(rules))
        yield say("terminal-dealer", name=self._names[setup.dealer], card=say.card(setup.turned))
        for name, score, hand in zip(self._names, setup.scores, setup.hands, strict=True):
            yield say("terminal-hand", name=name, score=self._score(score), cards=self._cards(hand))
        if self._game.extra_hand:
            yield say("terminal-extra-hand", cards=self._cards(setup.stock))
        if self._has_pot:
            yield say("terminal-pot", markers=setup.pot)

    def _events(self) -> Iterator[str]:
        narrator = Narrator(self._say, self._names, self._say.card)
        if self._deal.events:
            yield self._say("terminal-before-tricks")
        tricks, under_way = 0, False
        for event in self._deal.events:
            if isinstance(event, Played) and not under_way:
                tricks, under_way = tricks + 1, True
                yield self._say("terminal-trick", number=tricks)
            under_way &= not isinstance(event, TrickTaken)
            yield _INDENT + narrator.tell(event)

    def _standing(self) -> Iterator[str]:
        deal, say = self._deal, self._say
        for seat, name in enumerate(self._names):
            yield say(
                "terminal-standing",
                name=name,
                score=self._score(deal.scores[seat]),
                change=signed(deal.scores[seat] - deal.setup.scores[seat]),
                tricks=deal.tricks[seat],
            )
        if self._has_pot:
            yield say("terminal-pot", markers=deal.pot)
        if not deal.finished:
            moves = ", ".join(map(str, deal.legal_moves()))
            yield say("terminal-to-move", name=self._names[deal.on_turn], moves=moves)

    def _score(self, score: int) -> str:
        return self._say(f"terminal-{self._game.scoring}", count=score)

    def _cards(self, cards: Cards) -> str:
        return " ".join(map(self._say.card, cards))
