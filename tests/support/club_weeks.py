"""A club whose members come and go as they please, in a simulated server.

It keeps its own record of what each member has asked for, against which the bot is judged.
"""

import re
from collections import Counter

from tests.support.forms import send_form
from tests.support.members import forget
from tests.support.mentions import record_pings
from tests.support.nights import BriefNight
from tests.support.panels import panels_in
from tests.support.player import Player
from tests.support.private_play import fold_daily, play_daily
from tests.support.trouble import announce

BRIEF = {"game": "russian", "deals": 1, "rounds": 2}


async def set_up_by_the_screens(room, role, zone, day, time):
    """The owner's one sitting, from the bot's hello. Returns its taps, choices and typed fields."""
    owner, effort = Player(room, room.guild.add_member(room.guild.owner)), Counter()

    async def fill_in(label, page, **fields):
        custom_id = page.button(label).custom_id
        form = await owner.actor.click(room.handle(page), custom_id=custom_id)
        effort["taps"] += 2  # To open it, and to send it.
        effort.update("typed" if name in ("time_zone", "time") else "chosen" for name in fields)
        return await send_form(owner, form, **fields)

    await announce(room.env, room.guild)
    (hello,) = room.messages()
    page = await owner.tap("Set up", hello)
    effort["taps"] += 1
    club = {"club_channel": room.channel, "time_zone": zone, "season_weeks": "4"}
    page = await fill_in(
        "Roles", await fill_in("Set up the club", page, **club), champion_role=role
    )
    page = await fill_in("Weekly night", page, day=day, time=time)
    assert "⚠️" not in page.text
    assert "Weekly night: next on" in page.text
    # The options that keep a night brief are the test's, and no part of the owner's effort.
    await owner.slash("rams night", day=day, time=time, weekly=True, **BRIEF)
    return effort


class Members:
    """Forty people, from the keen to those who hardly come. They tap only what they can see."""

    def __init__(self, room, random):
        self.room, self.random = room, random
        self.people = [room.member(f"M{number}") for number in range(40)]
        self._keenness = {each: 0.6 * 0.93**rank for rank, each in enumerate(self.people)}
        self.night = self._latest_night()
        self.signed_up, self.here, self.subscribed = set(), set(), set()
        self.dailies = 0
        self.unwanted = []
        self.pings = record_pings(room, self._judge)

    def some(self, share):
        """Those who feel like it. With a `share` of 1 they are about eight."""
        return [each for each in self.people if self.random.random() < share * self._keenness[each]]

    def look_to_next_night(self):
        self.night = self._latest_night()
        self.signed_up, self.here = set(), set()

    def _latest_night(self):
        night = BriefNight(self.room)
        night.people = list(self.people)
        night.id = night.state.id
        return night

    @property
    def panel(self):
        return next(iter(panels_in(self.room)), None)

    @property
    def sign_ups(self):
        """The messages that offer a place at a planned night, the panel aside."""
        return [
            seen
            for seen in self.room.messages()
            if {"Sign up", "Menu"} <= {*seen.labels} and "Weekly night" in seen.text
        ]

    async def sign_up(self, share):
        for person in self.some(share):
            places = [*self.sign_ups, *panels_in(self.room)]
            answer = await person.tap("Sign up", self.random.choice(places))
            assert "You are signed up" in answer.text or "You are in" in answer.text
            self.signed_up.add(person.id)
            if self.night.state.roll_call:
                self.here.add(person.id)

    async def one_withdraws(self):
        for person in self._of(self.signed_up)[-1:]:
            for sign_up in self.sign_ups:
                await person.tap("Withdraw", sign_up)
                self.signed_up.discard(person.id)

    async def answer_roll_call(self):
        """Most of those who are asked say that they are here."""
        here = f"rams:night:{self.night.id}:here"
        asking = [s for s in self.room.messages() if any(b.custom_id == here for b in s.buttons)]
        for person in self._of(self.signed_up):
            if asking and self.random.random() < 0.85:
                await person.tap("I'm here", self.random.choice(asking))
                self.here.add(person.id)

    async def play_night(self):
        """At times one of them never opens their hand."""
        absent = self._of(self.here)[-1:] if self.random.random() < 0.3 else []
        await self.night.play_out(absent)

    async def play_dailies(self):
        """Returns those who played."""
        players = self.some(0.08)
        for person in players:
            if self.random.random() < 0.1:
                await play_daily(person, seed=self.dailies)
            else:
                await fold_daily(person)
            self.dailies += 1
        return players

    async def places_in_the_dailies(self):
        """This week's, as the panel's Leaderboard shows them."""
        reader, by_name = self.people[-1], {each.name: each for each in self.people}
        board = await reader.tap("Leaderboard", self.panel)
        await reader.tap("Dailies", board)
        rows = re.findall(r"^`\s*(\d+)` (\w+)", self.room.message(board.id).text, re.MULTILINE)
        return {by_name[name]: int(place) for place, name in rows}

    async def change_their_minds_about_pings(self):
        for person in self.some(0.4) if self.panel else ():
            answer = await person.tap("Notify me", self.panel)
            if person.id in self.subscribed:
                await person.tap("Stop these pings", answer)
            self.subscribed ^= {person.id}

    async def one_looks_for_players(self):
        """Somebody opens a lobby from the panel and calls. Nobody comes, and it closes itself."""
        host = self.random.choice(self.people)
        await host.tap("Play", self.panel)
        if self.room.open_table and self.room.table.offers("call_players"):
            await host.tap("Call players", self.room.table)

    async def erase(self, person):
        await forget(person)
        self.people.remove(person)
        for asked in self.signed_up, self.here, self.subscribed:
            asked.discard(person.id)

    def _of(self, user_ids):
        return [each for each in self.people if each.id in user_ids]

    def _judge(self, ping):
        if ping.channel_id != self.room.channel.id:  # It is in a thread of the night.
            willing = self.here
        else:
            willing = self.subscribed if "looking for players" in ping.text else self.signed_up
        if not willing.issuperset(ping.user_ids):
            self.unwanted.append(ping)
