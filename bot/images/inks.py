"""The colours of the suits, in each deck that a server can choose."""

from enum import StrEnum

BLACK = "#101114"
RED = "#c80014"
GREEN = "#00641f"
BLUE = "#0842c4"
INKS = (GREEN, BLUE, RED, BLACK)


class DeckColours(StrEnum):
    """The values are those of a server's setting `deck`."""

    FOUR = "four_colours"
    RED_AND_BLACK = "red_and_black"

    def ink(self, suit: str) -> str:
        """The colour of the suit C, D, H or S."""
        if self is DeckColours.FOUR:
            return {"C": GREEN, "D": BLUE, "H": RED, "S": BLACK}[suit]
        return {"C": BLACK, "D": RED, "H": RED, "S": BLACK}[suit]
