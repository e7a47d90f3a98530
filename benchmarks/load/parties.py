"""The people at one table. They know only what their messages show."""

import asyncio
import re
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from math import inf
from random import Random
from typing import NamedTuple

from benchmarks import baseline
from benchmarks.load.rig import PATIENCE_SECONDS, Stalled
from cogs.buttons.base import Button, kind_of
from cogs.buttons.field_types import SEPARATOR
from cogs.buttons.tables.hand import CallButton, DealAgainButton, MoveButton
from cogs.buttons.tables.table import (
    AddComputerButton,
    ConfirmLeaveButton,
    LeaveButton,
    MenuButton,
    RematchButton,
    SitButton,
    StartButton,
)
from cogs.screens.components import Accent
from engine.core.moves import Verb
from tests.support.fake_discord import Channel, FakeDiscord, Interaction, Message, User

NAMES = ("Ann", "Bo", "Cleo", "Dag")
_LONGEST_FAST_CLOCK = 120
_ON_TURN = re.compile(rf'"accent_color": ?{Accent.TURN.value}\b')


class Timing(NamedTuple):
    """Seconds from a tap to each thing that it causes; infinite if that never came."""

    answer: float = inf
    table: float = inf
    next_hand: float = inf


class Choice(NamedTuple):
    """A button to tap, and who taps it."""

    user: User
    custom_id: str


class Party(ABC):
    """Simulates the people at one table, who act only on what their messages show."""

    board: Message

    def __init__(self, fake: FakeDiscord, channel: Channel, random: Random) -> None:
        self.fake = fake
        self.channel = channel
        self.random = random
        self.hands: dict[User, Message] = {}
        self.tapped_at = 0.0
        self.last_choice: Choice | None = None

    @abstractmethod
    async def open(self) -> None:
        """Open a table with new people, and start it."""

    @abstractmethod
    def choose(self) -> Choice | None:
        """The next tap, once a hand has been redrawn to offer one."""

    @property
    def closed(self) -> bool:
        return False

    async def tap(self, choice: Choice) -> Timing:
        tap = self._send(choice)
        table, hand = await asyncio.gather(self._wait(self._redrawn), self._wait(self._can_go_on))
        return Timing(await seconds_to_answer(tap), table, hand)

    async def move_on(self) -> float:
        """Tap as soon as a hand offers a move, and return the seconds until the answer."""
        while (choice := self.choose()) is None:
            await self._require(self._can_go_on, "no hand offered a move")
            if self.closed:
                await self.open()
        return await seconds_to_answer(self._send(choice))

    async def catch_up(self) -> None:
        """Wait until the table is redrawn and the next tap is possible."""
        await self._require(lambda: self._redrawn() and self._can_go_on(), "a table hung")

    async def _gather(self, people: int, seat: Callable[[], str], **options: str | int) -> None:
        host, *guests = map(self.fake.user, NAMES[:people])
        earlier = set(self.channel.public)
        opened = self.fake.slash(host, self.channel, "rams new", **options)
        self.hands = {host: await _answer(opened)}
        await self._require(lambda: not earlier.issuperset(self.channel.public), "no table came")
        self.board = self.channel.public[-1]
        for guest in guests:
            self.hands[guest] = await self._press(guest, seat())

    async def _press(self, user: User, button: str) -> Message:
        self.tapped_at = time.monotonic()
        return await _answer(self.fake.click(user, self.board, custom_id=button))

    def _send(self, choice: Choice) -> Interaction:
        tap = self.fake.click(choice.user, self.hands[choice.user], custom_id=choice.custom_id)
        self.tapped_at, self.last_choice = tap.sent_at, choice
        return tap

    def _redrawn(self) -> bool:
        return self.board.changed_at > self.tapped_at

    def _can_go_on(self) -> bool:
        return self.choose() is not None or self.closed

    async def _wait(self, condition: Callable[[], bool]) -> float:
        """Wait for a condition, and return the seconds since the last tap, or infinity."""
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                while not condition():
                    await self.channel.changed()
        except TimeoutError:
            return inf
        return time.monotonic() - self.tapped_at

    async def _require(self, condition: Callable[[], bool], complaint: str) -> None:
        if await self._wait(condition) == inf:
            raise Stalled(f"{complaint} for {PATIENCE_SECONDS} s: {[*self.hands.values()]}")


class RamsParty(Party):
    """Four people who play for markers, at random. Every tap is a move or a new deal."""

    games: tuple[str, ...] = ("swedish", "russian")
    people = seats = len(NAMES)
    markers = True
    sits_out = 0.15
    game: str

    async def open(self) -> None:
        self.game = self.random.choice(self.games)
        await self._gather(
            self.people,
            lambda: self._on_board(SitButton),
            game=self.game,
            markers=self.markers,
            clock=_LONGEST_FAST_CLOCK,
        )
        host = next(iter(self.hands))
        for _ in range(self.seats - self.people):
            await self._press(host, AddComputerButton(self._table_id).custom_id)
        await self._press(host, self._on_board(StartButton))

    async def walk_out(self) -> None:
        for user in self.hands:
            answer = await self._press(user, LeaveButton(self._table_id).custom_id)
            for confirm in buttons_for(answer, ConfirmLeaveButton) if answer else ():
                await _answer(self.fake.click(user, answer, custom_id=confirm))
        await self._require(lambda: self.closed, "a deserted table stayed open")

    def choose(self) -> Choice | None:
        self._find_moved_hands()
        for user, hand in self.hands.items():
            if hand.changed_at <= self.tapped_at:
                continue
            if _ON_TURN.search(hand.encoded):
                return Choice(user, self._move(hand))
            for again in buttons_for(hand, DealAgainButton):
                # Every hand offers it, and some still do just after the deal.
                if not (self.last_choice and self.last_choice.custom_id == again):
                    return Choice(user, again)
        return None

    @property
    def closed(self) -> bool:
        return bool(buttons_for(self.board, RematchButton))

    @property
    def _table_id(self) -> int:
        own = buttons_for(self.board, MenuButton) or [self._on_board(LeaveButton)]
        return int(own[0].split(SEPARATOR)[-1])

    def _redrawn(self) -> bool:
        if self.board.deleted:  # It was too old to edit, and has been posted anew.
            self.board = next(m for m in reversed(self.channel.public) if not m.pinged)
        return super()._redrawn()

    def _find_moved_hands(self) -> None:
        """A hand with anything below it is sent anew, and the old message is then deleted."""
        for user, hand in self.hands.items():
            if hand.deleted:
                self.hands[user] = self.channel.private(user)[-1]

    def _move(self, hand: Message) -> str:
        moves = buttons_for(hand, MoveButton) or buttons_for(hand, CallButton)
        out = self.random.random() < self.sits_out
        wanted = [move for move in moves if move.endswith((Verb.FOLD, Verb.PASS)) == out]
        return self.random.choice(wanted or moves)

    def _on_board(self, button_type: type[Button]) -> str:
        if not (found := buttons_for(self.board, button_type)):
            raise Stalled(f"the table has no button for {button_type.kind}: {self.board}")
        return found[0]


class BaselineParty(Party):
    """Four people who tap in turn."""

    async def open(self) -> None:
        await self._gather(len(NAMES), lambda: baseline.SIT_DOWN)
        await self.tap(Choice(next(iter(self.hands)), baseline.PLAY))

    def choose(self) -> Choice | None:
        assert self.last_choice
        users = list(self.hands)
        user = users[(users.index(self.last_choice.user) + 1) % len(users)]
        return Choice(user, baseline.PLAY) if self.hands[user].changed_at > self.tapped_at else None


async def seconds_to_answer(tap: Interaction) -> float:
    await tap.answered()
    return inf if tap.delay is None else tap.delay


async def seconds_until_shown(tap: Interaction, channel: Channel) -> float:
    """Wait for the screen that answers a tap, and not only for a deferral."""
    if not await tap.answered():
        return inf
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while (shown := shown_by(tap)).loading or shown.changed_at <= tap.sent_at:
                await channel.changed()
    except TimeoutError:
        return inf
    return shown.changed_at - tap.sent_at


def shown_by(tap: Interaction) -> Message:
    return tap.follow_ups[-1] if tap.follow_ups else tap.message


async def _answer(tap: Interaction) -> Message:
    if not await tap.answered():
        raise Stalled(f"a table could not be opened: {tap}")
    return tap.message


def buttons_for(message: Message, button_type: type[Button]) -> list[str]:
    """Return the custom ids of a message's enabled buttons of one type."""
    if f":{button_type.kind}" not in message.encoded:  # Spares the driver most of its work.
        return []
    enabled = (button.custom_id for button in message.buttons if not button.disabled)
    return [each for each in enabled if kind_of(each) == button_type.kind]
