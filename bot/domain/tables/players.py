"""How the players at a table are numbered. No other module looks at the sign of a player.

A member plays under their account number, which is positive. Computer 1 is the player -1,
computer 2 is -2, and so on. These numbers are stored with each deal, and are in buttons' ids.
"""


def is_person(player: int) -> bool:
    return player > 0


def computer(number: int) -> int:
    """The player that is shown as "Computer `number`". They are counted from 1."""
    return -number
