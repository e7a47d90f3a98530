"""The clauses in force as bit masks, for the computer players."""

from functools import cache, lru_cache

from engine.core.cards import Suit
from engine.games.russian.clauses import CardSet, Claim, Clauses
from engine.games.russian.rules import RussianRules
from engine.search.masks import Mask, layout_for
from engine.search.tactics import leading_first


class RuleMasks:
    """Answers questions about a hand under one mix of rules. Get one from `masks_for`."""

    def __init__(self, rules: RussianRules, trump: Suit) -> None:
        self.clauses = clauses = Clauses(rules.clauses(trump))
        self._layout = layout = layout_for(trump)
        leads, bonuses = clauses.leads.values(), clauses.bonuses
        self.binding = layout.mask(clauses.binding)
        self.claims = [(layout.mask(claim.cards), claim) for claim in clauses.claims]
        self.announced = [layout.mask(bonus.cards) for bonus in bonuses if bonus.announced]
        self.lead_points = {layout.bit_of[lead.card]: lead.points for lead in leads}
        self.unbeatable_leads = layout.mask(lead.card for lead in leads if lead.unbeatable)
        self.tactics = leading_first(layout.mask(lead.card for lead in leads if lead.points < 0))
        self.wins = [layout.mask(win.cards) for win in clauses.wins]
        named = CardSet().union(*(e.cards for e in bonuses), *(e.cards for e in clauses.wins))
        # The only cards that can affect a bonus or a win. Caches are keyed by these alone.
        self.special = self.binding | layout.mask(named)
        self._bonuses = cache(self._work_out_bonuses)
        self._earning = cache(self._find_earning)

    def precious(self, hand: Mask) -> Mask:
        """The cards that must stay in a hand, or that write points off by staying."""
        return (hand & self.binding) | self._earning(hand & self.special, -1)

    def costly(self, hand: Mask) -> Mask:
        """The cards that add points by staying."""
        return self._earning(hand & self.special, 1)

    def wins_outright(self, hand: Mask) -> bool:
        return bool(self.wins) and any(hand & cards == cards for cards in self.wins)

    def claim(self, hand: Mask) -> Claim | None:
        """The best claim that this hand can make, if any."""
        for cards, claim in self.claims:
            if (hand & cards).bit_count() >= claim.count_needed:
                return claim
        return None

    def settlement(self, held: Mask, tricks: int) -> int:
        """The sum of a hand's bonuses and fines. It leaves out the point for each trick."""
        return sum(points for points, _ in self.bonuses(held, tricks))

    def bonuses(self, held: Mask, tricks: int) -> list[tuple[int, str]]:
        """The points and the reason of each bonus or fine that a hand earns."""
        return self._bonuses(held & self.special, tricks)

    def _work_out_bonuses(self, held: Mask, tricks: int) -> list[tuple[int, str]]:
        return self.clauses.settlement(self._layout.cards(held), tricks)

    def _find_earning(self, held: Mask, sign: int) -> Mask:
        """The held cards that, given a trick, raise the score (`sign` 1) or lower it (-1)."""
        found = 0
        for bonus in self.clauses.bonuses:
            cards = bonus.cards.intersection(self._layout.cards(held))
            if sign * (bonus.points(cards, 1) - bonus.points(CardSet(), 1)) > 0:
                found |= self._layout.mask(cards)
        return found


masks_for = lru_cache(maxsize=256)(RuleMasks)
