"""One table's private hands. Only an interaction's token can edit one, so a push may fail."""

import asyncio
import logging
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial

from bot.domain.snapshot import TableSnapshot
from bot.domain.table import TurnKey
from bot.runtime.background import Background
from cogs.delivery.api import Api, Outgoing, Token
from cogs.delivery.failures import FAILURES, attempt_request, describe
from cogs.delivery.renderers import Renderers
from cogs.delivery.responder import Responder
from cogs.screens.components import Screen
from cogs.screens.hand import HandExtras, hand_screen, hand_version
from cogs.screens.renderer import RenderContext
from engine.ai.advice import Advice
from engine.core.cards import Cards

_LATE_AFTER_SECONDS = 3
_BURIED_BY = 4  # Messages below a hand.

log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Hand:
    user_id: int
    locale: str
    token: Token | None = None
    message_id: int | None = None
    shown: Hashable = None  # The version on screen; None if unknown.
    writes: int = 0
    drawn: Hashable = None  # The version of the latest write.
    due: tuple[TableSnapshot, Hashable] | None = None  # The version that a snapshot calls for.
    crossed: bool = False  # Writes of different versions overlapped, so either may have won.
    late: bool = False  # A write is long overdue.
    buried: bool = False  # It could not be moved down for this turn.
    turn: TurnKey | None = None  # The latest for which it has been looked at.
    discarded: int | None = None  # The message that it last moved away from.
    picked: Cards = ()
    picked_at: Hashable = None
    advice: Advice | None = None
    advised_at: Hashable = None

    @property
    def is_reachable(self) -> bool:
        return self.token is not None and self.token.is_live


class HandMessages:
    """The hands of one table's members, each kept in step by the token of its latest tap."""

    def __init__(
        self,
        snapshot: TableSnapshot,
        api: Api,
        renderers: Renderers,
        background: Background,
        on_lost: Callable[[], None],
    ) -> None:
        """`on_lost` is called when a hand cannot be reached, so that its player may be pinged."""
        self.snapshot = snapshot
        self._on_lost = on_lost
        self._api = api
        self._renderers = renderers
        self._background = background
        self._hands: dict[int, _Hand] = {}
        self._latest: list[int] = []  # The channel's newest messages.

    def is_live(self, user_id: int) -> bool:
        hand = self._hands.get(user_id)
        if hand is None or hand.late or hand.buried:
            return False
        return hand.writes > 0 or hand.is_reachable

    def is_hand(self, user_id: int, message_id: int | None) -> bool:
        return user_id in self._hands and self._hands[user_id].message_id == message_id

    def note_posted(self, message_id: int) -> None:
        self._latest = [*self._latest[-4 * _BURIED_BY :], message_id]

    def note_deleted(self, message_ids: set[int]) -> None:
        self._latest = [each for each in self._latest if each not in message_ids]

    async def answer(self, reply: Responder, extras: HandExtras) -> None:
        """Answer with the member's hand, which makes that message the one to keep up to date."""
        user_id = reply.person.user_id
        hand = self._hands.setdefault(user_id, _Hand(user_id, reply.locale))
        hand.locale, hand.buried = reply.locale, False
        reply.in_place &= reply.message_id != hand.discarded
        if extras.picked is not None:
            hand.picked, hand.picked_at = extras.picked, self._progress(user_id)
        if extras.advice:
            hand.advice, hand.advised_at = extras.advice, self._progress(user_id)
        with self._writing(hand):
            arrived = await reply.show(lambda: self._draw(hand, extras))
        self._written(hand, arrived)
        if arrived:
            if hand.token and hand.message_id != reply.message_id and hand.is_reachable:
                hand.discarded = hand.message_id
                self._delete(hand.token)
            hand.token, hand.message_id = reply.token, reply.message_id
        elif hand.token is None:
            self._on_lost()
        self._refresh(hand)

    def refresh(self) -> None:
        for hand in list(self._hands.values()):
            self._refresh(hand)

    def _refresh(self, hand: _Hand) -> None:
        if hand.writes:
            return
        if hand.token is None or not hand.is_reachable:
            self._hands.pop(hand.user_id, None)
        elif self._comes_on_turn(hand) and self._is_buried(hand):
            hand.writes += 1
            self._background.spawn(self._move_down(hand, hand.token))
        elif hand.shown != self._version(hand):
            hand.writes += 1
            self._background.spawn(self._push(hand, hand.token))

    def _comes_on_turn(self, hand: _Hand) -> bool:
        """True once for each of its turns, and again when a pause in it ends."""
        if self.snapshot.table.is_paused:
            hand.turn = None
            return False
        turn = self.snapshot.table.awaited
        if (
            turn is None
            or turn.key == hand.turn
            or turn.player != self.snapshot.player(hand.user_id)
        ):
            return False
        hand.turn, hand.buried = turn.key, False
        return True

    def _is_buried(self, hand: _Hand) -> bool:
        return sum(each > (hand.message_id or 0) for each in self._latest) >= _BURIED_BY

    async def _move_down(self, hand: _Hand, token: Token) -> None:
        """Send the hand anew. It is tried once, since a lost answer would leave two."""
        moved = None
        with self._writing(hand), suppress(*FAILURES):
            hand.writes -= 1  # `_refresh` counted it, so that no second write was begun.
            sent = await self._api.follow_up(token, partial(self._outgoing, hand))
            moved = token._replace(message=str(sent))
        tapped_meanwhile = hand.writes or hand.token is not token
        self._written(hand, arrived=moved is not None and not tapped_meanwhile)
        if moved and tapped_meanwhile:
            self._delete(moved)
        elif moved:
            hand.token, hand.discarded, hand.message_id = moved, hand.message_id, sent
            self._delete(token)
        elif not tapped_meanwhile:
            hand.buried = True
            self._on_lost()
        self._refresh(hand)

    def _delete(self, token: Token) -> None:
        self._background.spawn(attempt_request(partial(self._api.delete_by, token)))

    @contextmanager
    def _writing(self, hand: _Hand) -> Iterator[None]:
        """Count a write. One that drags on, as under a rate limit, tells its member nothing."""

        def give_up_waiting() -> None:
            hand.late = True
            self._on_lost()

        timer = asyncio.get_running_loop().call_later(_LATE_AFTER_SECONDS, give_up_waiting)
        hand.writes += 1
        try:
            yield
        finally:
            timer.cancel()
            hand.writes -= 1
            hand.late &= hand.writes > 0

    async def _push(self, hand: _Hand, token: Token) -> None:
        edit = partial(self._api.edit_by, token, partial(self._outgoing, hand))
        with self._writing(hand):
            hand.writes -= 1  # `_refresh` counted it, so that no second push was begun.
            error = await attempt_request(edit)
        self._written(hand, arrived=error is None)
        if error:
            table, what = self.snapshot.table, "Table %d deal %d: a hand was not redrawn (%s)"
            log.info(what, table.id, table.deal_number, describe(error))
        if error and hand.token is token:
            hand.token = None
            self._on_lost()
        self._refresh(hand)

    def _written(self, hand: _Hand, arrived: bool) -> None:
        hand.shown = hand.drawn if arrived and not hand.crossed else None
        hand.crossed = hand.crossed and hand.writes > 0

    def _outgoing(self, hand: _Hand) -> Outgoing:
        return Outgoing(self._draw(hand, HandExtras()))

    def _draw(self, hand: _Hand, extras: HandExtras) -> Screen:
        snapshot, current = self.snapshot, self._version(hand)
        hand.crossed |= hand.writes > 1 and hand.drawn != current
        hand.drawn = current
        table, player = snapshot.table, snapshot.player(hand.user_id)
        view = snapshot.view_of(player)
        if hand.picked:
            still_held = hand.picked_at == self._progress(hand.user_id)
            extras = replace(extras, picked=hand.picked if still_held else ())
        if hand.advice:
            still_due = hand.advised_at == self._progress(hand.user_id)
            extras = replace(extras, advice=hand.advice if still_due else None)
        renderer = self._renderers.get(table.guild_id, hand.locale, hand.user_id)
        return hand_screen(RenderContext(table, snapshot.named, renderer), player, view, extras)

    def _seat(self, user_id: int) -> int | None:
        lineup, player = self.snapshot.table.lineup, self.snapshot.player(user_id)
        return lineup.index(player) if player in lineup else None

    def _progress(self, user_id: int) -> Hashable:
        deal, seat = self.snapshot.deal, self._seat(user_id)
        if deal is None or seat is None:
            return None
        return self.snapshot.table.deal_number, deal.moves_made[seat], deal.stances[seat]

    def _version(self, hand: _Hand) -> Hashable:
        snapshot, table = self.snapshot, self.snapshot.table
        if hand.due is None or hand.due[0] is not snapshot:
            player, progress = snapshot.player(hand.user_id), self._progress(hand.user_id)
            hand.due = snapshot, hand_version(table, player, progress)
        renderer = self._renderers.get(table.guild_id, hand.locale, hand.user_id)
        return renderer.tr, renderer.in_words, hand.due[1]
