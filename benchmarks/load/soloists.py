"""People who play in private: practice against experts, the daily, and now and then a review."""

import asyncio
import time
from math import inf
from random import Random

from benchmarks.load.parties import buttons_for, seconds_to_answer
from benchmarks.load.rig import PATIENCE_SECONDS
from cogs.buttons.learning import ReviewButton
from cogs.buttons.personal import DismissButton
from cogs.buttons.tables.hand import CallButton, DealAgainButton, MoveButton
from tests.support.fake_discord import FakeDiscord, Interaction, Message

_SECONDS_TO_THINK = 1, 5
_REVIEWED = 0.2  # Of the deals.


class Soloist:
    """One person in a server of their own. Every second one begins with the daily."""

    def __init__(self, fake: FakeDiscord, number: int) -> None:
        self.answers: list[float] = []
        self.reviews: list[float] = []
        self._fake, self._random = fake, Random(number)
        self._user, self._channel = fake.user("Ann"), fake.guild().channel()
        self._wants_daily = bool(number % 2)

    async def play(self, until: float) -> None:
        hand = None
        while True:
            await asyncio.sleep(self._random.uniform(*_SECONDS_TO_THINK))
            if time.monotonic() > until:
                return
            tap = await self._next_tap(hand) if hand else self._begin()
            self.answers.append(await seconds_to_answer(tap))
            hand = tap.message if self.answers[-1] < inf else None

    def _begin(self) -> Interaction:
        game, daily = self._random.choice(("swedish", "russian")), self._wants_daily
        self._wants_daily = False
        if daily:
            return self._fake.slash(self._user, self._channel, "rams daily", game=game)
        return self._fake.slash(
            self._user, self._channel, "rams practice", game=game, level="expert"
        )

    async def _next_tap(self, hand: Message) -> Interaction:
        if (review := buttons_for(hand, ReviewButton)) and self._random.random() < _REVIEWED:
            self.reviews.append(await self._seconds_to_read(hand, review[0]))
        for kind in MoveButton, CallButton, DealAgainButton:
            if offered := buttons_for(hand, kind):
                return self._fake.click(self._user, hand, custom_id=self._random.choice(offered))
        return self._begin()

    async def _seconds_to_read(self, hand: Message, button: str) -> float:
        """Tap **Review**, and time the review itself, not a deferral or an error message."""
        tap = self._fake.click(self._user, hand, custom_id=button)
        if not await tap.answered():
            return inf
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                while not buttons_for(tap.message, DismissButton):
                    await self._channel.changed()
        except TimeoutError:
            return inf
        return time.monotonic() - tap.sent_at
