"""Where the two games look different. No other screen asks which game it is drawing."""

from abc import ABC, abstractmethod

from bot.tables.table import Table
from bot.words import Words
from engine.core.deal import Stance
from engine.core.moves import Verb
from engine.core.rules import Rules
from engine.core.views import PublicView, SeatView
from engine.games.swedish import settlement
from engine.games.swedish.rules import SwedishRules


class GameLook(ABC):
    choices: tuple[Verb, ...]
    """The buttons of the opening round, in order."""
    picking: Verb
    """The one among them that takes the cards which are toggled."""

    @abstractmethod
    def picks_cards(self, rules: Rules) -> bool: ...

    @abstractmethod
    def deal_heading(self, words: Words, table: Table) -> str: ...

    @abstractmethod
    def at_stake(self, words: Words, table: Table, view: PublicView) -> str: ...

    def bid_stake(self, view: PublicView) -> int:
        """What a bid would win, or cost."""
        return 0

    def offers_call(self, view: SeatView) -> bool:
        return False


class SwedishLook(GameLook):
    choices = (Verb.JOIN, Verb.FOLD, Verb.SWAP, Verb.RAMS)
    picking = Verb.SWAP

    def picks_cards(self, rules: Rules) -> bool:
        return bool(rules.value("partial_swap"))

    def deal_heading(self, words: Words, table: Table) -> str:
        return words("deal-of", number=table.deal_number, deals=table.options.deals)

    def at_stake(self, words: Words, table: Table, view: PublicView) -> str:
        return words("pot", markers=view.pot)

    def bid_stake(self, view: PublicView) -> int:
        assert isinstance(view.rules, SwedishRules)
        folded = view.stances.count(Stance.OUT)
        return settlement.rams_stake(view.rules, view.pot, len(view.stances), folded)


class RussianLook(GameLook):
    choices = (Verb.KEEP, Verb.EXCHANGE, Verb.PASS)
    picking = Verb.EXCHANGE
    _CALL_FROM = 5
    _DEALS_OF_NOTICE = 12

    def picks_cards(self, rules: Rules) -> bool:
        return True

    def deal_heading(self, words: Words, table: Table) -> str:
        """The limit is seldom reached, so it is shown only when it draws near."""
        if table.options.deals - table.deal_number < self._DEALS_OF_NOTICE:
            return words("deal-of", number=table.deal_number, deals=table.options.deals)
        return words("deal-number", number=table.deal_number)

    def at_stake(self, words: Words, table: Table, view: PublicView) -> str:
        return words("prize", markers=table.pot) if table.pot else ""

    def offers_call(self, view: SeatView) -> bool:
        public = view.public
        by_hand = public.rules.value("party_call") == "manual"
        return by_hand and public.scores[view.seat] <= self._CALL_FROM


GAME_LOOKS: dict[str, GameLook] = {"swedish": SwedishLook(), "russian": RussianLook()}
