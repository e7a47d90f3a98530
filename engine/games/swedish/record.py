"""The keys of a Swedish deal record."""

from typing import Annotated, Any

from pydantic import Field

from engine.core.cards import spell
from engine.core.deal import Setup
from engine.core.record import Count, Hand, Items, Record
from engine.games.swedish.rules import ANTE, MARKERS_TO_PLAY, SwedishRules


class SwedishRecord(Record[SwedishRules]):
    rules: SwedishRules = SwedishRules()
    scores: Items[Annotated[Count, Field(ge=MARKERS_TO_PLAY)]]
    pot: Annotated[Count, Field(multiple_of=ANTE)] = 0
    extra: Hand

    def setup(self) -> Setup[SwedishRules]:
        self._unnamed_cards("extra", self.extra)
        return self._setup(self.extra, pot=self.pot)

    @staticmethod
    def own_keys(setup: Setup[SwedishRules]) -> dict[str, Any]:
        return {"pot": setup.pot, "extra": spell(setup.stock)}
