"""One run of the monkey: what members do, mixed with what befalls them."""

from random import Random

from bot.domain.items import Item
from bot.domain.tables import clock
from tests.support.messages import Seen
from tests.support.monkey.club import Club
from tests.support.monkey.invariants import UNFINISHED, Invariants
from tests.support.monkey.members import Members
from tests.support.trouble import DAY, HOUR, MINUTE, delete_channel, deny, step_clock

_WAITS = [1, 10, 16, 31, 46, 61, 125, 600, 15 * MINUTE, 31 * MINUTE, 3700, 13 * HOUR, 25 * HOUR]


class Monkey:
    def __init__(self, room, seed, errors_logged, monkeypatch):
        self.monkeypatch = monkeypatch
        self.random, self.first, self.env = Random(seed), room, room.env
        self.rooms = [room, room.next_door(), room.other_server()]
        self.denied = set()
        self.clock_error = 0  # Seconds that the bot's wall clock is ahead of simcord's.
        self.invariants = Invariants(room, errors_logged)
        self.members = Members(self.rooms, self.random, self.check)

    async def run(self, steps):
        members, club = self.members, Club(self.members)
        acts = {
            self.play: self.random.choice([30, 100, 300]),
            self.play_at_a_night: self.random.choice([2, 20]),
            members.play_in_private: 1.5,
            members.tap_anything: 22,
            members.use_a_command: 14,
            members.tap_a_stale_button: 12,
            club.manage: 8,
            club.defy_a_bar: 3,
            self.wait: 4,
            self.delete_messages: 2,
            self.leave_or_rejoin: 1.5,
            self.restart: 1,
            self.change_permissions: 0.7,
            self.step_clock: 1,
            self.chat: 0.5,
            self.lose_channel: 0.2,
        }
        await self.env.settle()
        for room in self.rooms[0], self.rooms[-1]:
            await club.set_up(room)
        for _ in range(steps):
            [act] = self.random.choices(list(acts), list(acts.values()))
            [room] = self.random.choices(self.rooms, [6, 3, *[1] * (len(self.rooms) - 2)])
            members.trail.append(f"{act.__name__} in {room.channel.id}")
            await act(room)
            self.check()
            await self._get_clear_of_timers()
            self.check()
            await members.access.check_lists()
        for _ in range(100):  # In steps, since simcord gives each only 5 s of real time.
            if self.first.query(UNFINISHED):
                await self.first.wait(5 * HOUR)
                self.check()
        self.invariants.check_all_is_settled()

    def check(self):
        self.members.access.check()
        known = {room.channel.id for room in self.rooms}
        self.rooms += [t for r in self.rooms for t in r.threads if t.channel.id not in known]
        for room, changed in self.invariants.check(self.rooms, self._shut()).items():
            for seen in map(Seen, changed):
                buttons = (button for button in seen.buttons if button.enabled)
                self.members.old_buttons += [(room, seen.id, b.custom_id) for b in buttons]

    def _shut(self):
        """The channels where the bot lacks a permission, and their threads."""
        shut = (room for room in self.rooms if room.channel.id in self.denied)
        return self.denied | {thread.channel.id for room in shut for thread in room.threads}

    async def play(self, room):
        in_threads = [each for each in room.threads if each.open_table]
        if in_threads and not room.open_table and self.random.random() < 0.7:
            room = self.random.choice(in_threads)  # A slow table opens in one.
        if not (room.open_table and room.channel.id in self._shut()):
            await self.members.play_in_earnest(room)

    async def play_at_a_night(self, room):
        for thread in await self.members.attend_a_night(room):
            for _ in range(4):
                if thread.open_table:
                    await self.play(thread)
                    self.check()

    async def wait(self, _):
        choice = self.random.choice
        await self.first.wait(choice(_WAITS[: choice([6, 9, len(_WAITS)])]))

    async def step_clock(self, room):
        """Nobody's turn ends for it, and no timer is left waiting out the step."""
        rooms = [each for each in self.rooms if not self._awaits_a_leaver(each)]
        before = [each.open_table and each.record for each in rooms]
        seconds = self.random.choice([-DAY, -HOUR, -10, 40, HOUR, DAY])
        step_clock(self.monkeypatch, seconds)
        self.clock_error += seconds
        await self.members.slash(room, self.members.somebody(room), "rams forget-me")
        assert [each.open_table and each.record for each in rooms] == before

    def _awaits_a_leaver(self, room):
        """Such a table may find out at any redraw that its player has left the server."""
        turn = room.open_table and room.open_table.awaited
        return turn and (room.guild.id, room.user_id_of(turn.player)) not in self.members.actors

    async def delete_messages(self, room):
        messages = self.env.backend.messages[room.channel.id]
        count = min(len(messages), self.random.choice([1, 1, len(messages)]))
        for message in self.random.sample(list(messages.values()), count):
            if message.is_ephemeral:  # Dismissed, of which the bot hears nothing.
                del messages[message.id]
            else:
                self.env.backend.delete_message(room.channel.id, message.id)
        await self.env.settle()

    async def leave_or_rejoin(self, room):
        user = self.random.choice(self.members.users[1:])
        if actor := self.members.actors.pop((room.guild.id, user.id), None):
            room.guild.remove_member(actor)
        else:
            self.members.join(room.guild, user)
        await self.env.settle()

    async def chat(self, room):
        for _ in range(9):
            await self.members.somebody(room).send(room.channel, "hello")

    async def restart(self, room):
        if self.random.random() < 0.3:
            await self.env.bot.close()
            await self.random.choice([self.wait, self.delete_messages])(room)
        await self.first.restart()

    async def change_permissions(self, room):
        if room not in self.rooms[:3]:  # A thread has its channel's permissions.
            return
        self.denied ^= {room.channel.id}
        lost = self.random.choice(["send_messages", "view_channel", "attach_files"])
        await deny(room, *([lost] if room.channel.id in self.denied else []))

    async def lose_channel(self, room):
        for thread in room.threads:
            self.rooms[:] = [each for each in self.rooms if each.channel.id != thread.channel.id]
            await delete_channel(thread)
        self.rooms[self.rooms.index(room)] = room.next_door()
        await delete_channel(room)

    async def _get_clear_of_timers(self):
        """simcord really waits for a timer that is nearly due."""
        for _ in range(20):
            now = self.env.now().timestamp() + self.clock_error
            dues = (clock.next_wake(room.open_table, 0) for room in self.rooms if room.open_table)
            scheduler = self.env.bot.services.scheduler
            stored = self.first.query("SELECT guild_id, kind, item_id, name FROM timers")
            dues = [*dues, *(scheduler.due_at(Item(*item), name) for *item, name in stored)]
            if not (near := [due - now for due in dues if due and 0 < due - now < 7]):
                return
            await self.first.wait(max(near) + 0.01)
