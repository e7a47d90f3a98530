"""The buttons on a player's hand, at a table or in a private game."""

from dataclasses import dataclass

from cogs.buttons.base import Button
from engine.core.cards import Cards
from engine.core.moves import Move


@dataclass(frozen=True)
class HandButton(Button):
    """The base class of the buttons on a hand."""

    table_id: int  # A negative id is that of a private game.


@dataclass(frozen=True)
class TurnButton(HandButton):
    """The base class of the buttons for one turn. Once the seat has moved, they are stale."""

    deal_number: int
    moves_made: int  # By this seat, in this deal.


@dataclass(frozen=True)
class MoveButton(TurnButton):
    """Makes a move."""

    kind = "move"
    chosen: Move


@dataclass(frozen=True)
class PickButton(TurnButton):
    """Marks the cards that a move is to give up."""

    kind = "pick"
    cards: Cards


class BidButton(TurnButton):
    """Asks the player to confirm a bid of rams."""

    kind = "bid"


class HintButton(TurnButton):
    """Asks the expert for advice."""

    kind = "hint"


@dataclass(frozen=True)
class CallButton(HandButton):
    """Makes the call of party."""

    kind = "call"
    deal_number: int


@dataclass(frozen=True)
class DealAgainButton(HandButton):
    """Starts the deal that follows this one."""

    kind = "deal_again"
    deal_number: int


class ShowHandButton(HandButton):
    """Draws the hand again, as it now stands."""

    kind = "show"


class RulesButton(HandButton):
    """Shows the rules that this game is played by."""

    kind = "rules"
