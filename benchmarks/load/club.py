"""One server's club: its members, and a record of what the bot has sent them."""

import asyncio
import json
import sqlite3
from collections import defaultdict
from enum import StrEnum
from random import Random

from benchmarks.load import history
from benchmarks.load.parties import NAMES, seconds_to_answer
from benchmarks.load.rig import PATIENCE_SECONDS, Stalled
from bot.domain.nights.state import FEWEST_PEOPLE
from tests.support.fake_discord import FakeDiscord, Message, Thread, User

_SECONDS_TO_REACT = 60  # Within so long, each member taps what they were pinged for.


class News(StrEnum):
    """The kinds of message that a club is sent."""

    PANEL = "panels"
    SIGN_UP = "sign-ups"
    ROLL_CALL = "roll calls"
    SEASON = "announcements with a picture"
    MORNING = "morning messages"
    TABLE = "calls to a table"
    ROUND = "nights' messages"
    CALLED_OFF = "nights called off"
    OTHER = "other messages"


class Club:
    """A server with a panel, a champion, and a weekly night for which `entrants` sign up."""

    def __init__(self, fake: FakeDiscord, random: Random, entrants: int) -> None:
        self.guild = fake.guild()
        self.channel = self.guild.channel()
        self.role = self.guild.role_for_bot_to_give()
        self.members = [fake.user(name) for name in NAMES]
        self.old_champion, self.new_champion = self.members[:2]
        self.entrants = self.members[:entrants]
        # When each message was posted, by its id, since `forget_news`.
        self.posted: defaultdict[News, dict[int, float]] = defaultdict(dict)
        self.taps: list[asyncio.Task[float]] = []  # Each gives the seconds until its answer.
        self._known: dict[int, News] = {}
        self._fake = fake
        self._random = random

    @property
    def has_enough(self) -> bool:
        return len(self.entrants) >= FEWEST_PEOPLE

    @property
    def role_holders(self) -> set[int]:
        return self.guild.role_holders[self.role]

    @property
    def threads(self) -> list[Thread]:
        return [each for each in self.guild.channels if isinstance(each, Thread)]

    def store(self, stored: sqlite3.Connection, now: float) -> None:
        """Write its settings, last season's champion, and a daily that makes another the leader."""
        settings = {"club_channel": self.channel.id, "champion_role": self.role, "season_weeks": 1}
        house = history.add_server(stored, self.guild.id, 0, json.dumps(settings))
        old, new, *others = (
            history.add_member(stored, self.guild.id, house, each.id, each.name)
            for each in self.members
        )
        history.add_past_season(stored, self.guild.id, champion=old)
        history.add_daily(stored, self.guild.id, [new, old, *others], now)

    async def plan_night(self, day: str, at: str) -> None:
        admin = self._fake.user("Boss", admin=True)
        await self._fake.slash(
            admin, self.channel, "rams night", weekly=True, day=day, time=at, clock=120
        ).answered()
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                while not self.showing(News.SIGN_UP):
                    await self.channel.changed()
        except TimeoutError:
            raise Stalled("a weekly night got no sign-up") from None
        for member in self.entrants:
            await self._fake.click(member, self.showing(News.SIGN_UP)[0], "Sign up").answered()

    def showing(self, news: News) -> list[Message]:
        """The messages of a kind that are now in its channel."""
        return [each for each in self.channel.public if self._known.get(each.id) is news]

    def forget_news(self) -> None:
        self.posted.clear()
        self.taps.clear()

    def note(self, message: Message) -> None:
        """Record a message that is new, and have those whom it calls tap its button."""
        if message.owner or message.id in self._known:
            return
        news = self._known[message.id] = _kind_of(message)
        self.posted[news][message.id] = message.changed_at
        label = {News.ROLL_CALL: "I'm here", News.TABLE: "My hand"}.get(news)
        for member in self.entrants:
            if label and member.id in message.pinged:
                self.taps.append(asyncio.create_task(self._react(member, message, label)))

    async def _react(self, member: User, message: Message, label: str) -> float:
        button = message.button(label)
        assert button
        await asyncio.sleep(self._random.uniform(0, _SECONDS_TO_REACT))
        tap = self._fake.click(member, message, custom_id=button.custom_id)
        return await seconds_to_answer(tap)


def _kind_of(message: Message) -> News:
    labels = {button.label for button in message.buttons}
    if isinstance(message.channel, Thread):  # A ping for a turn names one player.
        return News.TABLE if len(message.pinged) > 1 else News.OTHER
    if message.pinged:
        return News.ROLL_CALL if "I'm here" in labels else News.CALLED_OFF
    if "Notify me" in labels:
        return News.PANEL
    if "Final standings" in labels and message.files:
        return News.SEASON
    if "Menu" in labels:
        return News.ROUND if "My place" in labels else News.SIGN_UP
    return News.MORNING if "esterday" in message.text else News.OTHER
