"""Routes each tap by its button's id. No view is kept, so buttons outlive restarts."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import discord
from discord.ext import commands

from bot.refused import Refused
from cogs import custom_ids
from cogs.custom_ids import Action
from cogs.delivery.reply import Reply
from cogs.desk import Desk, Handler
from cogs.handlers import admin, hand, opening, records, replay, table
from cogs.handlers.admin import admin_only
from cogs.handlers.hand import on_hand
from cogs.handlers.visit import at_table
from engine.core.cards import parse_cards
from engine.core.moves import parse_move
from engine.games.registry import GAMES


def _number(word: str) -> int:
    if abs(number := int(word)) >= 2**63:
        raise ValueError("more than SQLite holds")
    return number


class Route(NamedTuple):
    """A handler, and how to read its arguments."""

    handler: Handler
    readers: tuple[Callable[[str], object], ...] = (_number,)
    optional: int = 0  # How many of the last may be left out.

    def read(self, words: list[str]) -> list[object]:
        """Raises `ValueError` for arguments that this version does not draw."""
        if not 0 <= len(self.readers) - len(words) <= self.optional:
            raise ValueError("the wrong number of arguments")
        return [read(word) for read, word in zip(self.readers, words, strict=False)]


def _game(name: str) -> str:
    if name not in GAMES:
        raise ValueError(name)
    return name


_POSITION = (_number,) * 3
_EDIT = (_number, str, str, str)
_ROUTES = {
    Action.SIT: Route(at_table(table.sit_down)),
    Action.LEAVE: Route(at_table(partial(table.leave, confirmed=False))),
    Action.LEAVE_CONFIRMED: Route(at_table(partial(table.leave, confirmed=True))),
    Action.ADD_COMPUTER: Route(at_table(table.add_computer)),
    Action.CHOOSE_REMOVAL: Route(at_table(table.choose_removal)),
    Action.REMOVE: Route(at_table(table.remove), (_number, _number)),
    Action.LEVEL: Route(at_table(table.next_level)),
    Action.TABLE_RULES: Route(at_table(table.edit_rules), (_number, *_EDIT), optional=4),
    Action.START: Route(at_table(table.start)),
    Action.HAND: Route(at_table(table.open_hand)),
    Action.NEXT_DEAL: Route(at_table(table.next_deal)),
    Action.END: Route(at_table(table.end)),
    Action.REMATCH: Route(opening.rematch),
    Action.MOVE: Route(on_hand(hand.move), (*_POSITION, parse_move)),
    Action.PICK: Route(on_hand(hand.pick), (*_POSITION, parse_cards)),
    Action.BID: Route(on_hand(hand.bid), _POSITION),
    Action.HINT: Route(on_hand(hand.hint), _POSITION),
    Action.CALL: Route(on_hand(hand.call), (_number, _number)),
    Action.DEAL_AGAIN: Route(on_hand(hand.deal_again), (_number, _number)),
    Action.SHOW: Route(on_hand(hand.show)),
    Action.MANUAL: Route(records.rules, (_game, str)),
    Action.LEADERBOARD: Route(records.turn_page, (_number,) * 4 + (str,), optional=1),
    Action.REPLAY: Route(replay.show, (_number, _number, str), optional=1),
    Action.DISMISS: Route(table.dismiss, ()),
    Action.FORGET: Route(records.forget, ()),
    Action.SETTINGS: Route(admin_only(partial(admin.settings, changes={})), ()),
    Action.SERVER_RULES: Route(admin_only(admin.edit_rules), (_game, *_EDIT), optional=4),
    Action.CLOSE_SEASON: Route(admin_only(admin.close_season)),
}


async def _unknown(desk: Desk, reply: Reply) -> None:
    raise Refused("unknown-button")


class Taps(commands.Cog):
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is not discord.InteractionType.component or not interaction.data:
            return
        try:
            action, words = custom_ids.parse(str(interaction.data.get("custom_id")))
            arguments = _ROUTES[action].read(words)
        except ValueError:
            self._desk.attend(interaction, _unknown)
        else:
            self._desk.attend(interaction, _ROUTES[action].handler, *arguments)
