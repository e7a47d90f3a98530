"""A feature that exists only here, to show what a new live message gets without asking.

The poll has no code for reposting, backing off, restarts or the clock.
"""

import pytest

from bot.domain.deadlines import Appointment, Wait
from bot.domain.items import Item
from bot.storage import metadata
from cogs.delivery.api import Outgoing
from cogs.delivery.live.source import MessageSource
from cogs.screens.components import message
from tests.support.members import grant
from tests.support.tables import requests
from tests.support.trouble import HOUR, MINUTE, deny, step_clock

POLL, CLOSING = "poll", "closing"


class Poll(MessageSource):
    """Says when it closes, and then that it has. It counts its closings in the database."""

    def __init__(self, bot, item, channel_id, *, is_new):
        super().__init__(item, channel_id)
        self.scheduler = bot.services.scheduler
        self.scheduler.on_due(POLL, CLOSING, self.close)
        self.message = bot.get_cog("ChannelEvents").messages.add(self, is_new=is_new)

    def open(self, tx, deadline):
        self.scheduler.set(tx, self.item, CLOSING, deadline)
        tx.after_commit(self.message.redraw)

    async def close(self, tx, item):
        metadata.write(tx, "closings", 1 + (await metadata.read(tx, "closings") or 0))
        tx.after_commit(self.message.redraw)

    def draw(self):
        closes_at = self.scheduler.due_at(self.item, CLOSING)
        return Outgoing(message(f"Open until {closes_at:.0f}" if closes_at else "Closed"))


class Club:
    """A server whose bot has the poll, also after a restart."""

    def __init__(self, room, admin):
        self.room, self.admin = room, admin
        self.item = Item(room.guild.id, POLL, 1)

    async def open_poll(self, deadline):
        await grant(self.admin, self.admin, 1)  # So that the bot knows the server.
        bot = self.room.env.bot

        async def open_it(_):
            bot.remove_listener(open_it, "on_message")
            poll = Poll(bot, self.item, self.room.channel.id, is_new=True)
            await bot.services.database.write(
                self.item.guild_id, lambda tx: poll.open(tx, deadline)
            )

        bot.add_listener(open_it, "on_message")
        await self.room.chat()

    def install(self, bot):
        """What a real feature's line in `cogs/extension.py` does."""
        load_extension = bot.load_extension

        async def load_with_the_poll(name):
            await load_extension(name)
            Poll(bot, self.item, self.room.channel.id, is_new=False)

        bot.load_extension = load_with_the_poll

    async def restart(self, down_for):
        await self.room.env.bot.close()
        await self.room.wait(down_for)
        await self.room.restart(self.install)

    @property
    def polls(self):
        return [seen for seen in self.room.messages() if seen.text.startswith(("Open", "Closed"))]

    @property
    def text(self):
        [poll] = self.polls
        return poll.text

    async def delete_poll(self):
        for poll in self.polls:
            self.room.env.backend.delete_message(self.room.channel.id, poll.id)
        await self.room.env.settle()


@pytest.fixture
def club(room, admin):
    return Club(room, admin)


async def test_it_is_posted_anew_when_deleted_or_buried(room, club):
    await club.open_poll(Wait(HOUR))
    await club.delete_poll()
    [reposted] = club.polls
    await room.chat(8)
    [moved] = club.polls
    assert moved.id > reposted.id
    assert moved.id == max(room.env.backend.messages[room.channel.id])


async def test_it_backs_off_from_whatever_keeps_deleting_it(room, club):
    await club.open_poll(Wait(5 * HOUR))
    with requests(room) as made:
        for _ in range(20):
            await club.delete_poll()
            await room.wait(10)
    assert len(made) < 8


async def test_it_waits_out_a_lost_permission(room, club):
    await club.open_poll(Wait(HOUR))
    await deny(room, "send_messages")
    await club.delete_poll()
    with requests(room) as made:
        await room.wait(3 * HOUR)
    assert len(made) <= 8, "a post and an edit at first, and again each hour"
    await deny(room)
    assert club.text == "Closed"


async def test_it_tries_again_after_a_failure(room, club):
    await club.open_poll(Wait(MINUTE))
    room.env.inject_error("PATCH", "/channels/*/messages/*", status=503, code=0, times=1)
    await room.wait(MINUTE + 10)
    assert club.text == "Closed"


async def test_a_wait_keeps_its_length_over_a_restart_and_ends_once(room, club):
    await club.open_poll(Wait(30 * MINUTE))
    await club.restart(down_for=5 * HOUR)
    await room.wait(29 * MINUTE)
    assert club.text.startswith("Open")
    await room.wait(2 * MINUTE)
    assert club.text == "Closed"
    await club.restart(down_for=0)
    assert room.query("SELECT value FROM facts WHERE name = 'closings'") == [(1,)]


async def test_an_appointment_that_passed_while_the_bot_was_down_is_kept_at_once(room, club):
    await club.open_poll(Appointment(room.env.now().timestamp() + HOUR))
    await club.restart(down_for=2 * HOUR)
    assert club.text == "Closed"


@pytest.mark.parametrize("step", [4 * HOUR, -4 * HOUR])
async def test_a_wait_keeps_its_length_when_the_clock_is_set(room, club, monkeypatch, step):
    await club.open_poll(Wait(30 * MINUTE))
    shown = int(club.text.split()[-1])
    step_clock(monkeypatch, step)
    await club.admin.slash("rams help")
    assert int(club.text.split()[-1]) == pytest.approx(shown + step, abs=2)
    await room.wait(29 * MINUTE)
    assert club.text.startswith("Open")
    await room.wait(2 * MINUTE)
    assert club.text == "Closed"


@pytest.mark.parametrize(("step", "hours_left"), [(4 * HOUR, 1), (-4 * HOUR, 9)])
async def test_an_appointment_keeps_its_time_when_the_clock_is_set(
    room, club, monkeypatch, step, hours_left
):
    await club.open_poll(Appointment(room.env.now().timestamp() + 5 * HOUR))
    step_clock(monkeypatch, step)
    await club.admin.slash("rams help")
    await room.wait(hours_left * HOUR - MINUTE)
    assert club.text.startswith("Open")
    await room.wait(2 * MINUTE)
    assert club.text == "Closed"
