"""The private messages that show the players of one table their hands.

Such a message is ephemeral, so only the token of an interaction can edit it. A token expires, and a
player can dismiss the message, so any edit may fail.

A *write* is any request that puts a hand on screen: the answer to a tap, a *push* (an edit that no
tap asked for), or a move to the bottom of the channel. A *version* is a value that changes whenever
the hand must be redrawn.
"""

import asyncio
import logging
from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial

from bot.domain.tables.snapshot import TableSnapshot
from bot.domain.tables.table import TurnKey
from bot.runtime.background import Background
from cogs.delivery.api import Api, Outgoing, Token
from cogs.delivery.failures import FAILURES, attempt_request, describe
from cogs.delivery.live.message import LiveMessage
from cogs.delivery.renderers import Renderers
from cogs.delivery.responder import Responder
from cogs.delivery.tables.latest_messages import PANEL_LINES, LatestMessages
from cogs.screens.components import Screen
from cogs.screens.renderer import RenderContext
from cogs.screens.tables.hand import HandExtras, hand_screen, hand_version
from engine.ai.advice import Advice
from engine.core.cards import Cards

_LATE_AFTER_SECONDS = 3
_MOST_MOVES_IN_A_TURN = 3

log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Hand:
    """What is known about one member's hand message."""

    user_id: int
    locale: str
    token: Token | None = None
    message_id: int | None = None
    shown: Hashable = None  # The version on screen; None if unknown.
    writes: int = 0  # How many are in progress.
    drawn: Hashable = None  # The version of the latest write.
    extras: HandExtras = field(default_factory=HandExtras)  # Those of the latest write.
    due: tuple[TableSnapshot, Hashable] | None = None  # The version that a snapshot calls for.
    crossed: bool = False  # Writes of different versions overlapped, so either may have won.
    late: bool = False  # A write is long overdue.
    buried: bool = False  # It could not be moved down for this turn.
    opened_by: int | None = None  # The latest interaction that was answered with it.
    covered: bool = False  # Another private message of the member's lies below it.
    turn: TurnKey | None = None  # The latest turn of the member's that has been seen to begin.
    moves: int = 0  # How often it has been moved down in that turn.
    discarded: int | None = None  # The id of the previous hand message, which is deleted.
    picked: Cards = ()  # The cards that the member has selected for a move.
    picked_at: Hashable = None  # The member's progress when they were selected.
    advice: Advice | None = None  # The hint that the member asked for.
    advised_at: Hashable = None  # The member's progress when it was given.

    @property
    def is_reachable(self) -> bool:
        """Whether we hold a token that can still edit the message."""
        return self.token is not None and self.token.is_live


class HandMessages:
    """Keeps each member's hand up to date, using the token of their latest tap."""

    def __init__(
        self,
        snapshot: TableSnapshot,
        api: Api,
        renderers: Renderers,
        background: Background,
        table_message: LiveMessage,
    ) -> None:
        self.snapshot = snapshot
        self._table_message = table_message
        self._api = api
        self._renderers = renderers
        self._background = background
        self._hands: dict[int, _Hand] = {}
        self._latest = LatestMessages()

    def is_live(self, user_id: int) -> bool:
        """Whether a member can be expected to see their turn in their hand, without a ping."""
        hand = self._hands.get(user_id)
        if hand is None or hand.late or hand.buried:
            return False
        return hand.writes > 0 or hand.is_reachable

    def is_hand(self, user_id: int, message_id: int | None) -> bool:
        """Whether a message is the member's current hand."""
        return user_id in self._hands and self._hands[user_id].message_id == message_id

    def is_in_view(self, user_id: int) -> bool:
        """Whether a member's hand is live, and nothing lies below it."""
        return self.is_live(user_id) and not self._has_anything_below(self._hands[user_id])

    def note_posted(self, message_id: int, lines: int) -> None:
        """Record a public message in the channel, which is as high as so many lines of chat."""
        self._latest.add(message_id, lines)
        turn = self.snapshot.table.awaited
        member = self.snapshot.members.get(turn.player) if turn else None
        if member and (hand := self._hands.get(member.user_id)) and hand.turn:
            self._refresh(hand)

    def note_deleted(self, message_ids: set[int]) -> None:
        self._latest.remove(message_ids)

    def note_answer(self, reply: Responder) -> None:
        """Record that a member was answered with a new message, unless that was their hand."""
        hand = self._hands.get(reply.person.user_id)
        if hand and hand.opened_by != reply.interaction.id:
            hand.covered = True

    async def answer(self, reply: Responder, extras: HandExtras) -> None:
        """Answer an interaction with the member's hand, and keep that message up to date.

        Their previous hand message, if it is another one, is deleted.
        """
        user_id = reply.person.user_id
        hand = self._hands.setdefault(user_id, _Hand(user_id, reply.locale))
        hand.locale, hand.buried, hand.opened_by = reply.locale, False, reply.interaction.id
        if reply.message_id == hand.discarded:
            reply.in_place = False  # The tapped message is being deleted.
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
            hand.covered = hand.covered and reply.in_place
        elif hand.token is None:
            self._on_lost()
        self._refresh(hand)

    def refresh(self) -> None:
        """Start to update every hand that is out of date."""
        for hand in list(self._hands.values()):
            self._refresh(hand)

    def _refresh(self, hand: _Hand) -> None:
        """Start the write that a hand needs, if any, or forget a hand that is out of reach."""
        if hand.writes:
            return
        if hand.token is None or not hand.is_reachable or self._is_finished(hand):
            self._hands.pop(hand.user_id, None)
        elif self._must_move_down(hand):
            hand.writes += 1
            hand.moves += 1
            self._background.spawn(self._move_down(hand, hand.token))
        elif hand.shown != self._version(hand):
            hand.writes += 1
            self._background.spawn(self._push(hand, hand.token))

    def _is_finished(self, hand: _Hand) -> bool:
        """Whether the table has gone on without the member, whose last hand is to stay as it is."""
        table, player = self.snapshot.table, self.snapshot.player(hand.user_id)
        return player not in (*table.people, *table.lineup) and not table.departure_of(player)

    def _must_move_down(self, hand: _Hand) -> bool:
        """Whether the member is on turn, and would have to scroll to see their hand.

        As the turn begins, anything below the hand moves it. Later only a screenful does, since
        the member may be reaching for a card.
        """
        table = self.snapshot.table
        turn = table.awaited
        if table.is_paused or turn is None or turn.player != self.snapshot.player(hand.user_id):
            hand.turn = None
            return False
        if turn.key != hand.turn:
            hand.turn, hand.buried, hand.moves = turn.key, False, 0
            return self._has_anything_below(hand)
        may_move = not hand.buried and hand.moves < _MOST_MOVES_IN_A_TURN
        return may_move and self._latest.lines_below(hand.message_id) >= PANEL_LINES

    def _has_anything_below(self, hand: _Hand) -> bool:
        return hand.covered or self._latest.lines_below(hand.message_id) > 0

    async def _move_down(self, hand: _Hand, token: Token) -> None:
        """Send the hand again at the bottom of the channel, and delete the old message.

        The request is not retried: if only its confirmation was lost, there would be two hands.
        """
        moved = None
        with self._writing(hand), suppress(*FAILURES):
            hand.writes -= 1  # `_refresh` counted it, so that no second write was begun.
            await self._table_message.moved_down()  # Or the table would land below the hand.
            sent = await self._api.follow_up(token, partial(self._outgoing_copy, hand))
            moved = token._replace(message=str(sent))
        tapped_meanwhile = hand.writes or hand.token is not token
        self._written(hand, arrived=moved is not None and not tapped_meanwhile)
        if moved and tapped_meanwhile:
            self._delete(moved)
        elif moved:
            hand.token, hand.discarded, hand.message_id = moved, hand.message_id, sent
            hand.covered = False
            self._delete(token)
        elif not tapped_meanwhile:
            hand.buried = True
            self._on_lost()
        self._refresh(hand)

    def _on_lost(self) -> None:
        """Redraw the table, which pings a player whose hand cannot be reached."""
        self._table_message.redraw()

    def _delete(self, token: Token) -> None:
        self._background.spawn(attempt_request(partial(self._api.delete_by, token)))

    @contextmanager
    def _writing(self, hand: _Hand) -> Iterator[None]:
        """Count a write as in progress, and report the hand as lost if it takes too long."""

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
            if not hand.writes:
                hand.late = False

    async def _push(self, hand: _Hand, token: Token) -> None:
        """Edit the hand with its token. If that fails, give the token up and report the loss."""
        edit = partial(self._api.edit_by, token, partial(self._outgoing, hand))
        with self._writing(hand):
            hand.writes -= 1  # `_refresh` counted it, so that no second push was begun.
            error = await attempt_request(edit)
        self._written(hand, arrived=error is None)
        if error:
            table = self.snapshot.table
            what = "Table %d deal %d: a hand was not redrawn (%s)"
            log.info(what, table.id, table.deal_number, describe(error))
        if error and hand.token is token:
            hand.token = None
            self._on_lost()
        self._refresh(hand)

    def _written(self, hand: _Hand, arrived: bool) -> None:
        """Record which version is on screen after a write, if that can be known."""
        hand.shown = hand.drawn if arrived and not hand.crossed else None
        if not hand.writes:
            hand.crossed = False

    def _outgoing(self, hand: _Hand) -> Outgoing:
        return Outgoing(self._draw(hand, HandExtras()))

    def _outgoing_copy(self, hand: _Hand) -> Outgoing:
        """The hand for its new place, with any question or note that still stands on it."""
        is_current = hand.shown == self._version(hand)
        return Outgoing(self._draw(hand, hand.extras if is_current else HandExtras()))

    def _draw(self, hand: _Hand, extras: HandExtras) -> Screen:
        """Draw the hand from the newest state, and record which version was drawn."""
        snapshot, current = self.snapshot, self._version(hand)
        if hand.writes > 1 and hand.drawn != current:
            hand.crossed = True
        hand.drawn, hand.extras = current, extras
        table, player = snapshot.table, snapshot.player(hand.user_id)
        view = snapshot.view_of(player)
        if hand.picked:
            still_held = hand.picked_at == self._progress(hand.user_id)
            extras = replace(extras, picked=hand.picked if still_held else ())
        if hand.advice:
            still_due = hand.advised_at == self._progress(hand.user_id)
            extras = replace(extras, advice=hand.advice if still_due else None)
        renderer = self._renderers.get(table.guild_id, hand.locale, hand.user_id)
        return hand_screen(RenderContext.of(snapshot, renderer), player, view, extras)

    def _seat(self, user_id: int) -> int | None:
        lineup, player = self.snapshot.table.lineup, self.snapshot.player(user_id)
        return lineup.index(player) if player in lineup else None

    def _progress(self, user_id: int) -> Hashable:
        """A value that changes when the member moves, and so outdates picked cards and hints."""
        deal, seat = self.snapshot.deal, self._seat(user_id)
        if deal is None or seat is None:
            return None
        return self.snapshot.table.deal_number, deal.moves_made[seat], deal.stances[seat]

    def _version(self, hand: _Hand) -> Hashable:
        """The version that the hand should show. The costly part is cached for each snapshot."""
        snapshot, table = self.snapshot, self.snapshot.table
        if hand.due is None or hand.due[0] is not snapshot:
            player, progress = snapshot.player(hand.user_id), self._progress(hand.user_id)
            hand.due = snapshot, hand_version(table, player, progress)
        renderer = self._renderers.get(table.guild_id, hand.locale, hand.user_id)
        return renderer.tr, renderer.colours, renderer.in_words, hand.due[1]
