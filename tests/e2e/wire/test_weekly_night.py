"""A club's week, with kill -9 at random as each of its appointments is kept. For a long run:

WEEKS=3 KILLS=3 SEED=1 pytest -m slow -s tests/e2e/wire/test_weekly_night.py

The machine's clock is set forward between runs, from one appointment to the next.
"""

import asyncio
import json
import os
from collections import Counter
from contextlib import suppress
from random import Random
from time import gmtime, time

import pytest

from bot.domain.nights.scoring import champion
from tests.support.club import Club
from tests.support.host import eventually
from tests.support.trouble import DAY, MINUTE

pytestmark = pytest.mark.slow

WEEKS = int(os.environ.get("WEEKS", "1"))
KILLS = int(os.environ.get("KILLS", "1"))  # At each appointment.
SEED = int(os.environ.get("SEED", "0"))
ROUND_TRIP = 0.08  # So that a kill often falls between a request's effect and its answer.
IN_HAND = """
    SELECT name FROM notices WHERE is_owed
    UNION SELECT kind FROM live_messages WHERE replaced_id
    UNION SELECT 'ended night' FROM nights WHERE closed_at AND NOT retired
"""


class WeeklyClub(Club):
    """Four members, whose night is on Saturday and whose season is one week long."""

    def __init__(self, host):
        super().__init__(host, 4)
        self.role = self.channel.guild.role_for_bot_to_give()
        self.random, self.clock_error, self.kills = Random(SEED), 0, 0
        self.seen = {}  # Every public message, including those that have been deleted.
        self.fake.watch(lambda message: message.owner or self.seen.update({message.id: message}))

    def set_clock(self, moment):
        self.clock_error = moment - time()

    def running(self):
        return self.host.running(self.clock_error)

    async def set_up(self):
        admin = self.fake.user("Admin", admin=True)
        self.set_clock(time() + (7 - gmtime().tm_wday + 1) * DAY)  # A Tuesday.
        options = {"game": "russian", "deals": 1, "rounds": 1, "clock": 120}
        async with self.running():
            when = {"weekly": True, "day": "saturday", "time": "19:00"}
            await self.fake.slash(admin, self.channel, "rams night", **when | options).answered()
            await eventually(lambda: self.nights)
            await self.sign_up()
        settings = {"club_channel": self.channel.id, "champion_role": self.role, "season_weeks": 1}
        with self.host.writing() as database:
            database.execute("UPDATE servers SET preferences = ?", [json.dumps(settings)])

    async def sign_up(self):
        await eventually(lambda: self.channel.public)
        while len((night := self.nights[-1]).entrants) < len(self.users):
            await self.tap(self.users[len(night.entrants)], night, "sign_up")

    def said(self, words):
        return [each for each in self.seen.values() if words in each.text]

    async def get_through(self, is_done, meanwhile=None, aim=None, then=None):
        """Kill the bot as it works towards something, and then let it finish."""
        self.fake.faults.slow("*", ROUND_TRIP)
        for is_last in [False] * KILLS + [True]:
            async with self.running(), asyncio.TaskGroup() as group:
                members = group.create_task(meanwhile()) if meanwhile else None
                if is_last:
                    self.fake.faults.clear()
                    await self._come_to_rest(is_done)
                    await (then() if then else asyncio.sleep(0))
                else:
                    await self._kill_at_random(is_done, aim)
                if members:
                    members.cancel()
            self.host.assert_sound()

    async def _come_to_rest(self, is_done):
        """Wait until nothing is on its way, since the clock's next jump could make it lapse.

        That includes the club's one morning message, which is owed some time after a start.
        """
        await eventually(lambda: is_done() and self.said("deals are ready"), timeout=90)
        try:
            await eventually(
                lambda: not (self.host.query(IN_HAND) or self.out_of_place()), timeout=90
            )
        except TimeoutError:
            pytest.fail(f"in hand: {self.host.query(IN_HAND)}; {self.out_of_place()}")

    async def _kill_at_random(self, is_done, aim):
        """Within a round trip of one of the next few changes to the channel."""
        if aim:
            aim.clear()
            await eventually(lambda: aim.is_set() or is_done(), timeout=90)
        with suppress(TimeoutError):
            for _ in range(self.random.randrange(0 if aim else 1, 4)):
                await asyncio.wait_for(self.channel.changed(), 3)
        await asyncio.sleep(self.random.uniform(0, ROUND_TRIP))
        self.host.process.kill()
        self.kills += 1

    async def play_the_night(self):
        while True:
            await self.play_tables(self.nights[-1])
            await asyncio.sleep(0.02)

    def out_of_place(self):
        """How the channel differs from the messages that the bot knows of, and the right event."""
        known = self.host.query(
            "SELECT message_id FROM live_messages WHERE kind != 'table' UNION"
            " SELECT message_id FROM notices WHERE message_id AND channel_id = ?",
            self.channel.id,
        )
        events = [each["description"].split()[-1] for each in self.channel.guild.events.values()]
        on_screen = {(each.id,): each.text for each in self.channel.public}
        return [
            *(f"unknown: {on_screen[each]}" for each in on_screen.keys() - known),
            *(f"missing: {self.seen.get(each[0])}" for each in known - on_screen.keys()),
            *([f"events: {events}"] if events != [str(self.nights[-1].number)] else []),
        ]


async def live_through_a_week(club, week):
    night, query = club.nights[-1], club.host.query
    everybody = [user.id for user in club.users]
    for before, words in (DAY, "Fifteen minutes before"), (15 * MINUTE, "starts without you"):

        def reminders(words=words):
            return [each.pinged for each in club.said(words) if each.pinged]

        club.set_clock(night.starts_at - before)
        await club.get_through(lambda: len(reminders()) >= week)
        assert reminders() == [everybody] * week

    club.set_clock(night.starts_at)
    await club.get_through(lambda: len(club.said("is ready")) >= week)
    await club.get_through(
        lambda: len(club.nights) > week, club.play_the_night, club.round_turning, club.sign_up
    )
    *past, following = club.nights
    assert [each.ending for each in past] == ["finished"] * week
    assert following.starts_at == night.starts_at + 7 * DAY
    assert len(club.threads) == len(club.said("is ready")) == week
    shown = Counter(each.channel for each in club.said("The champion is") if not each.deleted)
    assert shown == {club.channel: 2 * week - 1} | dict.fromkeys(club.threads, 1)

    ((winner,),) = query("SELECT user_id FROM members WHERE account = ?", champion(past[-1]))
    ((season_ends_at,),) = query("SELECT due FROM timers WHERE name = 'season_end'")
    club.set_clock(season_ends_at)
    holders = club.channel.guild.role_holders
    await club.get_through(
        lambda: len(club.said("is over")) >= week and holders[club.role] == {winner}
    )
    assert [f"Season {n} is over" in e.text for n, e in enumerate(club.said("is over"), 1)] == [
        True
    ] * week
    assert query("SELECT champion_points FROM seasons WHERE ended_at") == [(10,)] * week


async def test_no_kill_loses_or_doubles_a_reminder_a_night_or_a_seasons_end(host):
    club = WeeklyClub(host)
    await club.set_up()
    for week in range(1, WEEKS + 1):
        await live_through_a_week(club, week)
    print(f"{club.kills} kills in {WEEKS} weeks")
