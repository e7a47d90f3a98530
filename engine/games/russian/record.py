"""The keys of a Russian deal record."""

from typing import Annotated, Any

from pydantic import Field

from engine.core.cards import spell
from engine.core.deal import Setup
from engine.core.record import CardList, Count, InvalidRecord, Items, Record
from engine.games.russian.rules import RussianRules


class RussianRecord(Record[RussianRules]):
    rules: RussianRules = RussianRules()
    scores: Items[Annotated[Count, Field(ge=1)]]
    stock: CardList = ()
    passes: Items[Count] | None = None

    def setup(self) -> Setup[RussianRules]:
        if self.passes is not None and len(self.passes) != len(self.hands):
            raise InvalidRecord(f"passes: needs one for each of the {len(self.hands)} hands")
        stock = self.stock + self._unnamed_cards("stock", self.stock)
        return self._setup(stock, passes=self.passes or (0,) * len(self.hands))

    @staticmethod
    def own_keys(setup: Setup[RussianRules]) -> dict[str, Any]:
        return {"passes": list(setup.passes), "stock": spell(setup.stock)}
