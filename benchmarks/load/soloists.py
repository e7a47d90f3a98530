"""People who play in private: practice against experts and the daily, with hints and reviews."""

import asyncio
import time
from enum import StrEnum
from math import inf
from random import Random

from benchmarks.load.parties import buttons_for, seconds_until_shown, shown_by
from bot.errors import Busy
from bot.i18n.localizer import Localizer
from cogs.buttons.base import Button
from cogs.buttons.learning import DailyResultButton, ReviewButton
from cogs.buttons.tables.hand import CallButton, DealAgainButton, HintButton, MoveButton
from tests.support.fake_discord import FakeDiscord, Interaction, Message

_SECONDS_TO_THINK = 1, 5
_REVIEWED = 0.2  # Of the deals of practice.
_HINTED = 0.1  # Of its moves.
_TAPS_IN_A_DAILY = 25
_PLEASE_WAIT = Localizer().explain(Busy())


class Request(StrEnum):
    """What a private player asks for."""

    MOVE = "private move"
    HINT = "hint"
    REVIEW = "review"
    RESULT = "daily's result"


class Soloist:
    """One person in a server of their own. Every second one begins with the daily.

    `waits` has the seconds from each request until its screen, not until a deferral.
    """

    def __init__(self, fake: FakeDiscord, number: int) -> None:
        self.waits: dict[Request, list[float]] = {kind: [] for kind in Request}
        self.asked_to_wait = 0
        self._fake, self._random = fake, Random(number)
        self._user, self._channel = fake.user("Ann"), fake.guild().channel()
        self._wants_daily = bool(number % 2)
        self._hand: Message | None = None
        self._latest = Request.MOVE

    async def get_ahead(self) -> None:
        """Play some of the daily at once, so that dailies finish throughout a measurement."""
        for _ in range(self._random.randrange(_TAPS_IN_A_DAILY) if self._wants_daily else 0):
            await self._make_a_request()
        self.waits, self.asked_to_wait = {kind: [] for kind in Request}, 0

    async def play(self, until: float) -> None:
        while True:
            await asyncio.sleep(self._random.uniform(*_SECONDS_TO_THINK))
            if time.monotonic() > until:
                return
            await self._make_a_request()

    async def _make_a_request(self) -> None:
        self._latest, tap = self._next_request()
        wait = await seconds_until_shown(tap, self._channel)
        is_put_off = wait < inf and _PLEASE_WAIT in shown_by(tap).encoded
        if is_put_off:
            self.asked_to_wait += 1
            return
        self.waits[self._latest].append(wait)
        if wait == inf or self._latest is Request.RESULT:
            self._hand = None
        elif self._latest is not Request.REVIEW:
            self._hand = tap.message
            self._wants_daily = False

    def _next_request(self) -> tuple[Request, Interaction]:
        has_just_moved, luck = self._latest is Request.MOVE, self._random.random()
        wanted: list[tuple[Request, type[Button], bool]] = [
            (Request.RESULT, DailyResultButton, True),
            (Request.REVIEW, ReviewButton, has_just_moved and luck < _REVIEWED),
            (Request.HINT, HintButton, has_just_moved and luck < _HINTED),
            (Request.MOVE, MoveButton, True),
            (Request.MOVE, CallButton, True),
            (Request.MOVE, DealAgainButton, True),
        ]
        for request, kind, is_wanted in wanted:
            if self._hand and is_wanted and (offered := buttons_for(self._hand, kind)):
                chosen = self._random.choice(offered)
                return request, self._fake.click(self._user, self._hand, custom_id=chosen)
        return Request.MOVE, self._begin()

    def _begin(self) -> Interaction:
        game = self._random.choice(("swedish", "russian"))
        if self._wants_daily:
            return self._fake.slash(self._user, self._channel, "rams daily", game=game)
        return self._fake.slash(
            self._user, self._channel, "rams practice", game=game, level="expert"
        )
