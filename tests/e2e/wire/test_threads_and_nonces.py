"""Threads that Discord holds back or refuses, and messages that must appear exactly once."""

import pytest

from tests.support.fake_discord import Thread
from tests.support.host import eventually, press
from tests.support.party import Party, offered

pytestmark = pytest.mark.slow


def threads_of(channel):
    return [each for each in channel.guild.channels if isinstance(each, Thread)]


async def call_night(fake, channel, people):
    users = [fake.user(f"P{number}") for number in range(people)]
    await fake.slash(users[0], channel, "rams night")
    sign_up = await eventually(lambda: next((m for m in channel.public if offered(m, "night")), 0))
    for user in users[1:]:
        await fake.click(user, sign_up, "Sign up")
    await eventually(lambda: f"Signed up: {people}" in sign_up.text)
    return users[0], sign_up


async def test_a_night_says_that_it_waits_for_a_thread_and_can_be_cancelled_meanwhile(host):
    fake = host.fake
    async with host.running():
        organiser, night = await call_night(fake, channel := fake.guild().channel(), 4)
        gate = fake.faults.hold("create_thread")
        await fake.click(organiser, night, "Start")
        await eventually(lambda: "Discord is slow to make the threads" in night.text)
        menu = (await fake.click(organiser, night, "Menu")).message
        question = (await press(fake, organiser, menu, "Cancel")).message
        await press(fake, organiser, question, "Confirm")
        await eventually(lambda: "cancelled" in night.text)
        gate.set()
        await eventually(lambda: [thread.archived for thread in threads_of(channel)] == [True])


async def test_a_night_names_the_cap_on_threads(host):
    fake = host.fake
    async with host.running():
        organiser, night = await call_night(fake, fake.guild().channel(), 4)
        fake.faults.refuse("create_thread", 160006, times=None)
        await fake.click(organiser, night, "Start")
        await eventually(lambda: "as many open threads as Discord allows" in night.text)
        assert "permission" not in night.text.lower()


async def test_a_member_waits_for_one_thread_at_a_time_and_is_told_so(host):
    fake = host.fake
    async with host.running():
        ann, channel = fake.user("Ann"), fake.guild().channel()
        gate = fake.faults.hold("create_thread")
        first = await fake.slash(ann, channel, "rams new", thread=True)
        await eventually(lambda: "slow to make your thread" in first.message.text)
        for _ in range(2):
            again = await fake.slash(ann, channel, "rams new", thread=True)
            assert "still waiting" in again.message.text
        gate.set()
        await eventually(lambda: "Your table is in" in first.message.text)
        [thread] = threads_of(channel)
        assert any(offered(message, "sit") for message in thread.public)


async def test_at_the_cap_on_threads_the_table_opens_in_the_channel_with_the_reason(host):
    fake = host.fake
    async with host.running():
        ann, channel = fake.user("Ann", admin=True), fake.guild().channel()
        await fake.slash(ann, channel, "rams-admin settings", thread=True)
        fake.faults.refuse("create_thread", 160006)
        answer = await fake.slash(ann, channel, "rams new")
        [reason] = await eventually(lambda: answer.follow_ups)
        assert "as many open threads as Discord allows" in reason.text
        assert any(offered(message, "sit") for message in channel.public)


async def test_a_table_and_a_night_of_one_id_have_a_message_each(host):
    async with host.running():
        party = await Party(host).gather()
        with host.writing() as database:
            database.execute(
                "REPLACE INTO sqlite_sequence VALUES ('nights', ?)", [party.state.id - 1]
            )
        _, night = await call_night(host.fake, party.channel, 1)
        assert host.query("SELECT id FROM nights") == [(party.state.id,)]
        assert [night] != party.tables != []


@pytest.mark.parametrize("old_is_deleted", [False, True])
async def test_a_new_databases_table_is_not_taken_for_the_old_ones(host, tmp_path, old_is_deleted):
    async with host.running():
        party = await Party(host).gather()
    [old] = party.tables
    if old_is_deleted:
        old.delete()
    host.database = tmp_path / "another.db"
    async with host.running():
        await party.gather()
        assert party.message_id != old.id


async def test_a_post_whose_answer_was_lost_and_that_was_then_deleted_is_posted_again(host):
    fake = host.fake
    async with host.running():
        channel = fake.guild().channel()
        fake.faults.drop("send", after=True)
        opening = fake.slash(fake.user("Ann"), channel, "rams new")
        [lost] = await eventually(lambda: channel.public)
        lost.delete()
        await opening
        [table] = await eventually(lambda: channel.public)
        assert table.id != lost.id
        assert fake.traffic.count("send", 404) == 1
