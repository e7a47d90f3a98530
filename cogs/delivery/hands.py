"""One table's private hands. Only an interaction's token can edit one, so a push may fail."""

import logging
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, replace
from functools import partial

import discord

from bot.app import RamsBot, now
from bot.tables.sitting import Sitting
from cogs.delivery.faults import describe, failure_of
from cogs.delivery.pictures import Drawing, Pictures
from cogs.delivery.reply import NO_MENTIONS, Reply, remove_private
from cogs.screens.hand import Extras, edition, hand_screen
from cogs.screens.look import Scene
from cogs.screens.parts import Screen
from engine.core.cards import Cards
from engine.core.views import seat_view

_TOKEN_SECONDS = 14 * 60  # Discord allows 15.
_NO_EXTRAS = Extras()

log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Hand:
    user_id: int
    locale: str
    token: discord.Interaction | None = None
    message_id: int | None = None
    expires_at: float = 0
    shown: Hashable = None  # The edition on screen; None if unknown.
    writes: int = 0
    drawn: Hashable = None  # The edition of the latest write.
    crossed: bool = False  # Writes of different editions overlapped, so either may have won.
    picked: Cards = ()
    picked_at: Hashable = None


class Hands:
    def __init__(
        self, bot: RamsBot, pictures: Pictures, sitting: Sitting, on_lost: Callable[[], None]
    ) -> None:
        self.sitting = sitting
        self._bot = bot
        self._pictures = pictures
        self._on_lost = on_lost
        self._hands: dict[int, _Hand] = {}

    def is_live(self, user_id: int) -> bool:
        hand = self._hands.get(user_id)
        return hand is not None and (hand.writes > 0 or hand.expires_at > now())

    async def answer(self, reply: Reply, extras: Extras = _NO_EXTRAS) -> None:
        """Answer with the member's hand, which makes that message the one to keep up to date."""
        user_id, asked_at = reply.person.user_id, now()
        hand = self._hands.setdefault(user_id, _Hand(user_id, reply.locale))
        hand.locale = reply.locale
        if extras.picked is not None:
            hand.picked, hand.picked_at = extras.picked, self._progress(user_id)
        hand.writes += 1
        try:
            arrived = await reply.show(lambda: self._draw(hand, extras))
        finally:
            hand.writes -= 1
        self._written(hand, arrived)
        if arrived:
            if hand.token and hand.message_id != reply.message_id and hand.expires_at > now():
                self._bot.background.spawn(remove_private(hand.token))
            reply.interaction.message = None  # The token is all that is needed of it.
            hand.token, hand.message_id = reply.interaction, reply.message_id
            hand.expires_at = asked_at + _TOKEN_SECONDS
        elif hand.token is None:
            self._on_lost()
        self._refresh(hand)

    def refresh(self) -> None:
        for hand in list(self._hands.values()):
            self._refresh(hand)

    def _refresh(self, hand: _Hand) -> None:
        if hand.writes:
            return
        if hand.token is None or hand.expires_at <= now():
            self._hands.pop(hand.user_id, None)
        elif hand.shown != self._edition(hand.user_id):
            hand.writes += 1
            self._bot.background.spawn(self._push(hand, hand.token))

    async def _push(self, hand: _Hand, token: discord.Interaction) -> None:
        try:
            arrived = await self._edit(hand, token)
        finally:
            hand.writes -= 1
        self._written(hand, arrived)
        if not arrived and hand.token is token:
            hand.token, hand.expires_at = None, 0
            self._on_lost()
        self._refresh(hand)

    async def _edit(self, hand: _Hand, token: discord.Interaction) -> bool:
        def edit(view: Drawing) -> Awaitable[object]:
            return token.edit_original_response(view=view, allowed_mentions=NO_MENTIONS)

        draw = partial(self._draw, hand, _NO_EXTRAS)
        if error := await failure_of(lambda: self._pictures.show(draw, edit)):
            table = self.sitting.table
            what = "Table %d deal %d: a hand was not redrawn (%s)"
            log.info(what, table.id, table.deal_number, describe(error))
        return error is None

    def _written(self, hand: _Hand, arrived: bool) -> None:
        hand.shown = hand.drawn if arrived and not hand.crossed else None
        hand.crossed = hand.crossed and hand.writes > 0

    def _draw(self, hand: _Hand, extras: Extras) -> Screen:
        sitting, current = self.sitting, self._edition(hand.user_id)
        hand.crossed |= hand.writes > 1 and hand.drawn != current
        hand.drawn = current
        table, player, seat = sitting.table, sitting.player(hand.user_id), self._seat(hand.user_id)
        view = seat_view(sitting.deal, seat) if sitting.deal and seat is not None else None
        if hand.picked:
            still_held = hand.picked_at == self._progress(hand.user_id)
            extras = replace(extras, picked=hand.picked if still_held else ())
        scene = Scene(table, sitting.members, self._pictures.look(table.guild_id, hand.locale))
        return hand_screen(scene, player, view, extras)

    def _seat(self, user_id: int) -> int | None:
        lineup, player = self.sitting.table.lineup, self.sitting.player(user_id)
        return lineup.index(player) if player in lineup else None

    def _progress(self, user_id: int) -> Hashable:
        deal, seat = self.sitting.deal, self._seat(user_id)
        if deal is None or seat is None:
            return None
        return self.sitting.table.deal_number, deal.moves_made[seat], deal.stances[seat]

    def _edition(self, user_id: int) -> Hashable:
        table, player = self.sitting.table, self.sitting.player(user_id)
        language = self._bot.servers.preferences(table.guild_id).language
        return language, edition(table, player, self._progress(user_id))
