"""A shuffle that a test can dictate, handed to the bot in place of the system's."""

from random import Random

from engine.core.cards import parse_card, parse_cards


class StackedDeck(Random):
    """Seeded, until `stack` says what the next deal is to be."""

    def __init__(self, seed=0):
        super().__init__(seed)
        self.first_dealer = None
        self._deals = []

    def stack(self, *hands, turned, stock="", dealer=None):
        """Hands by seat. `stock` is the top of the stock or of the extra hand."""
        self._deals.append((hands, turned, stock))
        if dealer is not None:
            self.first_dealer = dealer

    def randrange(self, *limits):
        dealer, self.first_dealer = self.first_dealer, None
        return super().randrange(*limits) if dealer is None else dealer

    def shuffle(self, cards):
        super().shuffle(cards)
        if self._deals:
            hands, turned, stock = self._deals.pop(0)
            top, dealt = [parse_card(turned), *parse_cards(stock)], parse_cards(" ".join(hands))
            rest = [card for card in cards if card not in (*top, *dealt)]
            assert len(top) + len(rest) + len(dealt) == len(cards), (
                "a card twice, or not in the pack"
            )
            cards[:] = [*top, *rest, *reversed(dealt)]
