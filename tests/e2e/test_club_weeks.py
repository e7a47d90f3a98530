"""A club is set up once, and then runs for eight weeks with no admin's hand. For more seeds:

SEEDS=12 pytest -m slow -s tests/e2e/test_club_weeks.py
"""

import os
from collections import Counter, defaultdict
from datetime import UTC, date, datetime, time, timedelta
from functools import partial
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.domain.nights.scoring import placed
from tests.support.club_weeks import Members, set_up_by_the_screens
from tests.support.database import traces
from tests.support.panels import panel_in, panels_in
from tests.support.room import open_room
from tests.support.seasons import holders, let_bot_manage_roles, posted
from tests.support.trouble import DAY, HOUR, MINUTE, deny

pytestmark = pytest.mark.slow

SEEDS = int(os.environ.get("SEEDS", "1"))
WEEKS, SEASON_WEEKS, WEEK = 8, 4, 7 * DAY
POINTS = 10, 8, 6, 5, 4, 3, 2, 1
# A zone, a Monday before its clocks change, and the weekly night's day, weekday and time.
CLUBS = [
    ("Europe/Stockholm", date(2026, 3, 9), "friday", 4, time(19)),
    ("America/New_York", date(2026, 10, 5), "sunday", 6, time(21, 30)),
    ("Australia/Sydney", date(2026, 3, 2), "sunday", 6, time(10)),
]
LOSSES = ["send_messages", "create_public_threads", "view_channel", "send_messages_in_threads"]
WHY_NOT = {
    "missed": "I was offline",
    "too_few": "fewer than 4 had signed up",
    "too_few_here": "fewer than 4 had tapped I'm here",
    "unreachable": "could not open or post in its threads",
}


class Weeks:
    """What happens when, and what the bot must have done by then. Moments are Unix times."""

    def __init__(self, room, role, seed):
        zone, self.first_monday, _, weekday, at = CLUBS[seed % len(CLUBS)]
        self.room, self.role, self.random, self.zone = room, role, Random(seed), ZoneInfo(zone)
        self.members = Members(room, self.random)
        self.starts = [self.moment(7 * week + weekday, at) for week in range(WEEKS + 1)]
        self.season_ends = [self.moment(7 * SEASON_WEEKS * n, time(8)) for n in (1, 2)]
        self.is_down, self.lost, self.may_give_roles = False, None, True
        self.expected_endings, self.champions, self.announcements = {}, [], []
        self.daily_places, self.night_places = defaultdict(dict), defaultdict(dict)
        self.erased = None
        self.agenda = []
        self._plan_members()
        self._plan_mishaps(seed)

    def moment(self, day, at):
        local = datetime.combine(self.first_monday + timedelta(days=day), at, self.zone)
        return local.timestamp()

    @property
    def now(self):
        return self.room.env.now().timestamp()

    @property
    def week(self):
        return (datetime.fromtimestamp(self.now, self.zone).date() - self.first_monday).days // 7

    @property
    def can_post(self):
        return not self.is_down and self.lost not in ("send_messages", "view_channel")

    def at(self, moment, step, *arguments, even_if_down=False):
        self.agenda.append((moment, partial(step, *arguments), even_if_down))

    def _plan_members(self):
        members, some_hour = self.members, lambda: time(self.random.randrange(13, 18))
        for day in range(7 * WEEKS):
            self.at(self.moment(day, some_hour()), self.play_dailies)
        for week, start in enumerate(self.starts[:WEEKS]):
            self.at(self.moment(7 * week, some_hour()), members.change_their_minds_about_pings)
            self.at(self.moment(7 * week + 1, some_hour()), members.one_looks_for_players)
            self.at(start - 3 * DAY, members.sign_up, 0.7)
            self.at(start - 2 * DAY, members.one_withdraws)
            self.at(start - DAY + MINUTE, self.check_reminder, "Fifteen minutes before")
            self.at(start - 5 * HOUR, members.sign_up, 0.3)
            self.at(start - 14 * MINUTE, self.check_reminder, "it starts without you")
            self.at(start - 10 * MINUTE, members.answer_roll_call)
            self.at(start - 5 * MINUTE, members.sign_up, 0.1)
            self.at(start + 1, self.hold_night, week, even_if_down=True)
        for number, end in enumerate(self.season_ends, start=1):
            self.at(end + 2 * MINUTE, self.crown, number, even_if_down=True)

    def _plan_mishaps(self, seed):
        """The longer ones fall in different weeks, each over a night or a season's end."""
        random, end = self.random, self.season_ends[0]
        dark, shut = random.sample([self.starts[week] for week in (1, 2, 5, 6)], 2)
        dark = end if seed % 2 else dark
        down_at = dark - random.randrange(1, 23) * HOUR + 3 * MINUTE
        self.at(down_at, self.go_down)
        self.at(down_at + DAY, self.come_back, even_if_down=True)
        lost_at = shut - random.randrange(1, 40) * HOUR + 3 * MINUTE
        self.at(lost_at, self.lose, LOSSES[seed % len(LOSSES)])
        self.at(lost_at + 2 * DAY, self.lose, None)
        self.at(self.season_ends[1] - HOUR, self.let_give_roles, False)
        self.at(self.season_ends[1] + 3 * HOUR, self.let_give_roles, True)
        self.at(self.moment(7 * SEASON_WEEKS + 3, time(20)), self.erase, seed % 3 == 2)
        self.at(self.moment(random.randrange(2, 6), time(3)), self.delete_panel)
        for _ in range(3):
            self.at(self.moment(random.randrange(7 * WEEKS), time(11)), self.restart)
        self.at(self.starts[0] - 3 * MINUTE, self.restart)  # In a roll call.

    async def run(self):
        for moment, step, even_if_down in sorted(self.agenda, key=lambda each: each[0]):
            while self.now < moment - 0.01:  # simcord gives each wait five seconds of real time.
                await self.room.wait(min(moment - self.now, 4 * HOUR))
            if even_if_down or not self.is_down:
                await step()
            if not self.is_down:
                self.check_channel()

    # What befalls the club.

    async def restart(self):
        await self.go_down()
        await self.come_back()

    async def go_down(self):
        await self.room.env.bot.close()
        self.is_down = True

    async def come_back(self):
        await self.room.restart()
        self.is_down = False
        if self.members.night.state.ending:
            self.members.look_to_next_night()

    async def lose(self, permission):
        self.lost = permission
        await deny(self.room, *filter(None, [permission]))
        await self.room.wait(2 * MINUTE)

    async def let_give_roles(self, allowed):
        self.may_give_roles = allowed
        await let_bot_manage_roles(self.room, allowed)

    async def delete_panel(self):
        self.room.env.backend.delete_message(self.room.channel.id, panel_in(self.room).id)
        await self.room.env.settle()

    async def erase(self, the_champion):
        keen = (each for each in self.members.people if (each is self.champions[0]) == the_champion)
        self.erased = next(keen)
        await self.members.erase(self.erased)
        await self.note_dailies()

    # What its members do.

    async def play_dailies(self):
        if await self.members.play_dailies():
            await self.note_dailies()

    async def note_dailies(self):
        self.daily_places[self.week] = await self.members.places_in_the_dailies()

    async def hold_night(self, week):
        members, night = self.members, self.members.night
        assert night.state.starts_at == self.starts[week]
        self.expected_endings[night.id] = ending = self._ending_that_is_due()
        if ending == "finished":
            called = [each for each in members.pings if "is ready" in each.text]
            on_time = [each for each in called if abs(each.at - self.starts[week]) < 1]
            assert sorted(user for each in on_time for user in each.user_ids) == sorted(
                members.here
            )
            if week == SEASON_WEEKS:
                await self.restart()
            await members.play_night()
            stars = [(place, each) for place, each in placed(night.state) if each.points]
            self.night_places[week] = {self.room.player_of(e.person): p for p, e in stars}
        elif ending == "unreachable":
            await self.room.wait(25 * MINUTE)
        if not self.is_down:
            members.look_to_next_night()

    def _ending_that_is_due(self):
        if self.is_down:
            return "missed"
        if len(self.members.signed_up) < 4:
            return "too_few"
        if len(self.members.here) < 4:
            return "too_few_here"
        return "finished" if self.lost in (None, "send_messages") else "unreachable"

    async def crown(self, number):
        """Work the champion out afresh from the weeks' places, by the manual's formula."""
        weekly, from_nights = [], Counter()
        for week in range(SEASON_WEEKS * (number - 1), SEASON_WEEKS * number):
            nights, dailies = map(_points, (self.night_places[week], self.daily_places[week]))
            weekly += [nights + dailies] if nights or dailies else []
            from_nights += nights
        accounts = dict(self.room.query("SELECT user_id, account FROM members"))
        points = {p: sum(sorted(week[p] for week in weekly)[1:]) for p in self.members.people}
        champion = max(points, key=lambda p: (points[p], from_nights[p], -accounts.get(p.id, 0)))
        self.champions.append(champion)
        self.announcements.append(
            f"The champion is {champion.name}, with {points[champion]} points"
        )

    # What must hold.

    async def check_reminder(self, words):
        if self.can_post:
            due = [e for e in self.members.pings if words in e.text and e.at > self.now - HOUR]
            reminded = [user_id for each in due for user_id in each.user_ids]
            assert sorted(reminded) == sorted(self.members.signed_up)

    def check_channel(self):
        assert self.members.unwanted == []
        if self.may_give_roles:
            reigning = [each.name for each in self.champions[-1:] if each is not self.erased]
            assert holders(self.room, self.role) == reigning
        if self.can_post:
            assert len(panels_in(self.room)) == 1
            (sign_up,) = self.members.sign_ups
            assert f"<t:{self.members.night.state.starts_at:.0f}:F>" in sign_up.text


def _points(places):
    return Counter(
        {person: POINTS[min(place, len(POINTS)) - 1] for person, place in places.items()}
    )


@pytest.mark.parametrize("seed", range(SEEDS))
async def test_a_club_that_is_set_up_once_runs_itself_for_eight_weeks(tmp_path, seed):
    zone, monday, day, _, at = CLUBS[seed % len(CLUBS)]
    noon = datetime.combine(monday, time(12), ZoneInfo(zone)).astimezone(UTC)
    async with open_room(tmp_path, seed=seed, starts_at=f"{noon:%F %R}") as room:
        role = room.guild.create_role("Champion")
        room.env.backend.edit_role(
            room.guild.id, room.guild.roles[room.env.backend.bot_user.name].id, {"position": 50}
        )
        city = zone.split("/")[1].replace("_", " ")
        effort = await set_up_by_the_screens(room, role, city, day, f"{at:%R}")
        assert effort == {"taps": 7, "chosen": 4, "typed": 2}

        weeks = Weeks(room, role, seed)
        assert len({start % WEEK for start in weeks.starts}) == 2, "the clocks change"
        await weeks.run()

        members = weeks.members
        assert len(weeks.expected_endings) == WEEKS
        assert members.night.state.starts_at == weeks.starts[WEEKS]
        assert len(room.env.backend.guilds[room.guild.id].scheduled_events) == 1
        for night_id, ending in weeks.expected_endings.items():
            members.night.id = night_id
            assert members.night.state.ending == ending
            assert WHY_NOT.get(ending, "The champion is") in members.night.message.text
        announced = posted(room, "is over")
        assert len(announced) == len(weeks.announcements) == 2
        for seen, words in zip(announced, weeks.announcements, strict=True):
            assert words in seen.text
        assert traces(room, weeks.erased.id) == []
        kinds = Counter("call" if "looking for" in each.text else "night" for each in members.pings)
        assert kinds.keys() == {"call", "night"}
    endings = dict(Counter(weeks.expected_endings.values()))
    print(f"Nights: {endings}; {members.dailies} dailies; pings: {dict(kinds)}")
