"""What a button carries: `rams:KIND:ARGUMENT:…`.

Buttons outlive the version that drew them, so a kind's value and arguments never change.
A *tag* only keeps an id unique in its message.
"""

from enum import StrEnum

_PREFIX = "rams"


class ButtonKind(StrEnum):
    # On a table or in its dialogs. The first argument is the table.
    SIT = "sit"
    LEAVE = "leave"
    LEAVE_CONFIRMED = "leave_confirmed"  # [others stay]
    ADD_COMPUTER = "add_computer"
    CHOOSE_REMOVAL = "choose_removal"
    REMOVE = "remove"  # player
    LEVEL = "level"
    TABLE_RULES = "table_rules"  # [page, [preset | rule, value, [tag]]]
    START = "start"
    HAND = "hand"
    NEXT_DEAL = "next_deal"
    END = "end"
    END_CONFIRMED = "end_confirmed"
    REMATCH = "rematch"
    MANAGE = "manage"  # [task, [player | deals]]
    RESUME = "resume"
    RULES = "rules"
    LAST_DEAL = "last_deal"
    GIVE_UP_SEAT = "give_up_seat"  # confirmed, [others stay]. This one works from any channel.
    # On a hand. The first argument is the table, or if negative a private game.
    MOVE = "move"  # deal, the seat's count of moves, move
    PICK = "pick"  # deal, count, cards
    BID = "bid"  # deal, count
    HINT = "hint"  # deal, count
    CALL = "call"  # deal
    DEAL_AGAIN = "deal_again"  # deal
    SHOW = "show"
    REVIEW = "review"  # deal
    # On a card night. The first argument is the night.
    NIGHT = "night"  # task
    NIGHT_RULES = "night_rules"  # [page, [preset | rule, value, [tag]]]

    # Away from the tables.
    NEW_TABLE = "new_table"  # game, practice, deals, clock, stake
    NEW_NIGHT = "new_night"  # game
    PRACTICE = "practice"  # [game, [level, players]]
    NEW_PRACTICE = "new_practice"  # game, level, players. It replaces an unfinished game.
    DAILY = "daily"  # game
    DAILY_RESULT = "daily_result"  # private game
    SHARE = "share"  # private game
    RATING = "rating"  # game, [account in focus]
    GUIDE = "guide"  # game
    REVIEW_PAST = "review_past"  # the number of a kept deal
    RETRY = "retry"  # the number of a kept deal, or a private game; deal, move
    HISTORY = "history"  # page
    PREFERENCE = "preference"  # name, on
    MANUAL = "manual"  # game, page
    LEADERBOARD = "leaderboard"  # caller, account in focus, season, page, tag
    REPLAY = "replay"  # deal, step, tag
    DISMISS = "dismiss"
    FORGET = "forget"
    SETTINGS = "settings"
    STOP_MORNINGS = "stop_mornings"
    SERVER_RULES = "server_rules"  # game, [page, [preset | rule, value, [tag]]]
    CLOSE_SEASON = "close_season"  # season
    CHECK = "check"  # check, action, step, [the test message]


def custom_id(kind: ButtonKind, *arguments: object) -> str:
    return ":".join((_PREFIX, kind, *map(str, arguments)))


def parse(text: str) -> tuple[ButtonKind, list[str]]:
    """Raises `ValueError` for an id that no version up to this one drew."""
    prefix, kind, *arguments = text.split(":")
    if prefix != _PREFIX:
        raise ValueError(f"not one of our buttons: {text}")
    return ButtonKind(kind), arguments
