"""The keys of a Russian deal record."""

from typing import Annotated, Any

from pydantic import Field

from engine.core.cards import spell
from engine.core.deal import FAR_OFF, Setup
from engine.core.record import CardList, Count, InvalidRecord, Items, Record
from engine.games.russian.rules import RussianRules


class RussianRecord(Record[RussianRules]):
    rules: RussianRules = RussianRules()
    scores: Items[Annotated[Count, Field(ge=1)]]
    stock: CardList = ()
    passes: Items[Count] | None = None
    deals_left: Count = FAR_OFF

    def setup(self) -> Setup[RussianRules]:
        if self.passes is not None and len(self.passes) != len(self.hands):
            raise InvalidRecord(f"passes: needs one for each of the {len(self.hands)} hands")
        stock = self.stock + self._unnamed_cards("stock", self.stock)
        passes = self.passes or (0,) * len(self.hands)
        return self._setup(stock, passes=passes, deals_left=min(self.deals_left, FAR_OFF))

    @staticmethod
    def own_keys(setup: Setup[RussianRules]) -> dict[str, Any]:
        near_the_end = {"deals_left": setup.deals_left} if setup.deals_left < FAR_OFF else {}
        return {"passes": list(setup.passes), **near_the_end, "stock": spell(setup.stock)}
