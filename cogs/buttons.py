"""Routing each tap by its button's id. No view is kept, so buttons outlive restarts."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import discord
from discord.ext import commands

from bot.domain.lessons import LESSONS
from bot.domain.members import Preferences
from bot.domain.table import CLOCKS, MAX_DEALS, MAX_STAKE
from bot.services.expert import ExpertService
from cogs import custom_ids
from cogs.custom_ids import ButtonKind
from cogs.dispatch import Handler, InteractionDispatcher, refusing
from cogs.handlers import hand, manage, table
from cogs.handlers.admin import admin_only
from cogs.handlers.container import Handlers
from cogs.handlers.table_context import TableContexts
from cogs.screens.check import CheckAction
from cogs.screens.manage import Task
from cogs.screens.night_buttons import NightTask
from engine.ai.advice import Level
from engine.core.cards import parse_cards
from engine.core.moves import parse_move
from engine.games.registry import GAMES


def _number(word: str) -> int:
    if abs(number := int(word)) >= 2**63:
        raise ValueError("more than SQLite holds")
    return number


_Readers = tuple[Callable[[str], object], ...]


class Route(NamedTuple):
    """A handler, and how to read its arguments."""

    handler: Handler
    readers: _Readers = (_number,)
    optional: int = 0  # How many of the last may be left out.
    in_dms: bool = False
    public: bool = False

    def read(self, words: list[str]) -> list[object]:
        """Raises `ValueError` for arguments that this version does not draw."""
        if not 0 <= len(self.readers) - len(words) <= self.optional:
            raise ValueError("the wrong number of arguments")
        return [read(word) for read, word in zip(self.readers, words, strict=False)]


def _among(
    values: Collection[object], read: Callable[[str], object] = str
) -> Callable[[str], object]:
    def reader(word: str) -> object:
        meant = read(word)
        for value in values:
            if value == meant:
                return value
        raise ValueError(word)

    return reader


_game = _among(GAMES)
_POSITION = (_number,) * 3
_EDIT = (_number, str, str, str)
_PRACTICE = (_game, Level, _number)
_TERMS = (
    _game,
    _among((False, True), _number),
    _among(range(1, MAX_DEALS + 1), _number),
    _among(CLOCKS, _number),
    _among(range(MAX_STAKE + 1), _number),
)


def button_routes(
    contexts: TableContexts, expert: ExpertService, handlers: Handlers
) -> dict[ButtonKind, Route]:
    opening, reports, privacy, preferences, admin, private, reviews, daily, nights, check = handlers

    def anywhere(handler: Handler, readers: _Readers = (_number,), optional: int = 0) -> Route:
        return Route(handler, readers, optional, in_dms=True)

    def on_hand(handler: hand.HandHandler, readers: _Readers = (_number,)) -> Route:
        answer = hand.answering_with_hand(handler)
        return anywhere(private.or_table(answer, contexts.adapt(answer)), readers)

    at_table = contexts.adapt
    return {
        ButtonKind.SIT: Route(at_table(table.sit_down)),
        ButtonKind.LEAVE: Route(at_table(partial(table.leave, confirmed=False))),
        ButtonKind.LEAVE_CONFIRMED: Route(
            at_table(partial(table.leave, confirmed=True)), (_number,) * 2, optional=1
        ),
        ButtonKind.ADD_COMPUTER: Route(at_table(table.add_computer)),
        ButtonKind.CHOOSE_REMOVAL: Route(at_table(manage.choose_removal)),
        ButtonKind.REMOVE: Route(at_table(manage.remove), (_number, _number)),
        ButtonKind.LEVEL: Route(at_table(table.next_level)),
        ButtonKind.TABLE_RULES: Route(at_table(table.edit_rules), (_number, *_EDIT), optional=4),
        ButtonKind.START: Route(at_table(table.start)),
        ButtonKind.HAND: Route(at_table(table.open_hand)),
        ButtonKind.NEXT_DEAL: Route(at_table(table.next_deal)),
        ButtonKind.END: Route(at_table(partial(table.end, confirmed=False))),
        ButtonKind.END_CONFIRMED: Route(at_table(partial(table.end, confirmed=True))),
        ButtonKind.MANAGE: Route(at_table(manage.manage), (_number, Task, _number), optional=2),
        ButtonKind.RESUME: Route(at_table(table.resume)),
        ButtonKind.RULES: anywhere(private.or_table(table.show_rules, at_table(table.show_rules))),
        ButtonKind.GIVE_UP_SEAT: Route(
            at_table(table.give_up_seat, anywhere=True), (_number,) * 3, optional=1
        ),
        ButtonKind.LAST_DEAL: Route(reports.last_deal),
        ButtonKind.NEW_TABLE: Route(opening.another_table, _TERMS),
        ButtonKind.HISTORY: Route(reports.history),
        ButtonKind.PREFERENCE: Route(preferences.switch, (_among(Preferences._fields), _number)),
        ButtonKind.MOVE: on_hand(hand.move, (*_POSITION, parse_move)),
        ButtonKind.PICK: on_hand(hand.pick, (*_POSITION, parse_cards)),
        ButtonKind.BID: on_hand(hand.bid, _POSITION),
        ButtonKind.HINT: on_hand(partial(hand.hint, expert), _POSITION),
        ButtonKind.CALL: on_hand(hand.call, (_number, _number)),
        ButtonKind.DEAL_AGAIN: on_hand(hand.deal_again, (_number, _number)),
        ButtonKind.SHOW: on_hand(hand.show),
        ButtonKind.REVIEW: anywhere(reviews.of_receipt, (_number,) * 2),
        ButtonKind.REVIEW_PAST: Route(reviews.show),
        ButtonKind.RETRY: anywhere(reviews.retry, (_number,) * 3),
        ButtonKind.PRACTICE: anywhere(private.practice, _PRACTICE, optional=3),
        ButtonKind.NEW_PRACTICE: anywhere(private.new_practice, _PRACTICE),
        ButtonKind.DAILY: Route(daily.open, (_game,)),
        ButtonKind.DAILY_RESULT: Route(daily.result),
        ButtonKind.SHARE: Route(daily.share, public=True),
        ButtonKind.RATING: Route(reports.rating_of_account, (_game, _number), optional=1),
        ButtonKind.GUIDE: anywhere(private.guide, (_among(LESSONS),)),
        ButtonKind.NEW_NIGHT: Route(nights.call, (_game,)),
        ButtonKind.NIGHT: Route(nights.tap, (_number, NightTask)),
        ButtonKind.NIGHT_RULES: Route(nights.edit_rules, (_number, *_EDIT), optional=4),
        ButtonKind.REMATCH: Route(opening.rematch),
        ButtonKind.MANUAL: anywhere(reports.rules, (_game, str)),
        ButtonKind.LEADERBOARD: Route(reports.turn_page, (_number,) * 4 + (str,), optional=1),
        ButtonKind.REPLAY: Route(reports.replay, (_number, _number, str), optional=1),
        ButtonKind.DISMISS: anywhere(table.dismiss, ()),
        ButtonKind.FORGET: anywhere(privacy.forget, ()),
        ButtonKind.SETTINGS: Route(admin_only(partial(admin.settings, changes={})), ()),
        ButtonKind.STOP_MORNINGS: Route(
            admin_only(partial(admin.settings, changes={"daily_channel": None})), ()
        ),
        ButtonKind.SERVER_RULES: Route(admin_only(admin.edit_rules), (_game, *_EDIT), optional=4),
        ButtonKind.CLOSE_SEASON: Route(admin_only(admin.close_season)),
        ButtonKind.CHECK: Route(
            admin_only(check.tap), (_number, CheckAction, _number, _number), optional=1
        ),
    }


@dataclass(eq=False)
class Buttons(commands.Cog):
    _dispatcher: InteractionDispatcher
    _routes: dict[ButtonKind, Route]

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is not discord.InteractionType.component or not interaction.data:
            return
        try:
            kind, words = custom_ids.parse(str(interaction.data.get("custom_id")))
            arguments = self._routes[kind].read(words)
        except ValueError:
            self._dispatcher.dispatch(interaction, refusing("unknown-button"), in_dms=True)
        else:
            route = self._routes[kind]
            self._dispatcher.dispatch(
                interaction, route.handler, *arguments, public=route.public, in_dms=route.in_dms
            )
