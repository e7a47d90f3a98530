"""What a button carries: `rams:ACTION:ARGUMENT:…`.

Buttons outlive the version that drew them, so an action's name and arguments never change.
A *tag* only keeps an id unique in its message.
"""

from enum import StrEnum, auto

_PREFIX = "rams"


class Action(StrEnum):
    # On a table or in its dialogs. The first argument is the table.
    SIT = auto()
    LEAVE = auto()
    LEAVE_CONFIRMED = auto()
    ADD_COMPUTER = auto()
    CHOOSE_REMOVAL = auto()
    REMOVE = auto()  # player
    LEVEL = auto()
    TABLE_RULES = auto()  # [page, [preset | rule, value, [tag]]]
    START = auto()
    HAND = auto()
    NEXT_DEAL = auto()
    END = auto()
    REMATCH = auto()
    # On a hand. The first argument is the table.
    MOVE = auto()  # deal, the seat's count of moves, move
    PICK = auto()  # deal, count, cards
    BID = auto()  # deal, count
    HINT = auto()  # deal, count
    CALL = auto()  # deal
    DEAL_AGAIN = auto()  # deal
    SHOW = auto()
    # Away from the tables.
    MANUAL = auto()  # game, page
    LEADERBOARD = auto()  # caller, account in focus, season, page, tag
    REPLAY = auto()  # deal, step, tag
    DISMISS = auto()
    FORGET = auto()
    SETTINGS = auto()
    SERVER_RULES = auto()  # game, [page, [preset | rule, value, [tag]]]
    CLOSE_SEASON = auto()  # season


def custom_id(action: Action, *arguments: object) -> str:
    return ":".join((_PREFIX, action, *map(str, arguments)))


def parse(text: str) -> tuple[Action, list[str]]:
    """Raises `ValueError` for an id that no version up to this one drew."""
    prefix, action, *arguments = text.split(":")
    if prefix != _PREFIX:
        raise ValueError(f"not one of our buttons: {text}")
    return Action(action), arguments
