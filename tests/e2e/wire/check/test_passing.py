"""The check on a sound server: what it tries, and what it leaves behind."""

import re
from collections.abc import Callable
from importlib.metadata import version

import pytest

from bot.images.faces import faces
from tests.support.fake_discord import Thread
from tests.support.host import Host
from tests.support.live_check import NO_FAULTS, Admin, faults_in, stock_emojis
from tests.support.party import Party

pytestmark = pytest.mark.asyncio(loop_scope="module")
slow = pytest.mark.slow


async def test_it_passes_and_leaves_only_its_report_and_an_archived_thread(admin: Admin) -> None:
    fake, channel, posted = admin.fake, admin.channel, []
    channel.shows_thread_notices = True
    fake.watch(posted.append)
    report = await admin.check()

    assert NO_FAULTS in report
    assert "Not tried: pinning a message, a form, the notification's text." in report
    assert "I could only archive the thread" in report
    assert f"Rams {version('rams-bot')}" in report
    assert not re.search(r"\d{10}|token|Admiral|ecret|<[@#]", report)
    assert (fake.traffic.failures, channel.guild.events) == ([], {})
    assert [each.text for each in channel.visible_to(admin.user)] == [report]
    assert any(each.text == "Rams test" and each.deleted for each in posted)
    assert [thread.archived for thread in admin.threads] == [True]
    assert {user_id for each in posted for user_id in each.pinged} == {admin.user.id}


async def test_it_tries_a_pin_where_it_may_and_otherwise_names_the_permission(admin: Admin) -> None:
    assert "Without **Pin Messages**" in await Admin(admin.fake).check()
    admin.channel.allow("pin_messages")
    report = await admin.check()
    assert NO_FAULTS in report
    assert "Pin Messages" not in report
    assert admin.fake.traffic.count("pin", 204) == 1
    assert [thread.archived for thread in admin.threads] == [True]


async def test_with_manage_threads_it_leaves_no_thread(admin: Admin) -> None:
    admin.channel.allow("manage_threads")
    report = await admin.check()
    assert NO_FAULTS in report
    assert "🧹" not in report
    assert (admin.threads, admin.fake.traffic.count("delete_thread", 200)) == ([], 1)


async def test_the_command_is_refused_to_a_member_who_is_no_admin(admin: Admin) -> None:
    command = await admin.fake.slash(admin.fake.user("Bo"), admin.channel, "rams-admin check")
    assert "Manage Server" in command.message.text
    assert NO_FAULTS in await admin.check()


async def test_it_tries_a_message_of_4000_characters(admin: Admin) -> None:
    lengths = []
    admin.fake.watch(lambda message: lengths.append(len(message.text.replace("\n", ""))))
    await admin.check()
    assert max(lengths) == 4000


@pytest.mark.parametrize(
    ("trouble", "faults", "words"),
    [
        (lambda thread: None, set(), NO_FAULTS),
        (lambda thread: thread.deny("send_messages"), set(), NO_FAULTS),
        (Thread.forbid_sending, {"Send Messages in Threads"}, "Give me that permission"),
        (Thread.lock, {"Posting"}, "Unlock this thread"),
    ],
)
async def test_in_a_thread(
    admin: Admin, trouble: Callable[[Thread], None], faults: set[str], words: str
) -> None:
    admin.channel = admin.channel.thread()
    trouble(admin.channel)
    report = await admin.check()
    assert faults_in(report) == faults
    assert words in report
    assert admin.channel.public == []


async def test_a_table_in_play_goes_on_beside_it(shared_host: Host, admin: Admin) -> None:
    party = await Party(shared_host, admin.channel).start()
    table = party.message_id
    await admin.start()
    await party.tap(await party.choice())
    assert NO_FAULTS in await admin.finish()
    assert party.message_id == table
    await party.play_deal()


@slow
async def test_it_provokes_no_rate_limit(shared_host: Host, admin: Admin) -> None:
    admin.fake.limits.enabled = True
    await Party(shared_host, admin.channel).start()
    admin.fake.traffic.clear()
    assert NO_FAULTS in await admin.check()
    assert admin.fake.traffic.count(status=429) == 0


@slow
async def test_emojis_that_are_still_on_their_way_are_no_fault(own_host: Host) -> None:
    stock_emojis(own_host.fake, list(faces())[:2])
    own_host.fake.faults.hold("create_emoji")
    admin = Admin(own_host.fake)
    async with own_host.running(RAMS_CARD_PICTURES="true"):
        await own_host.ready()
        report = await admin.check()
    own_host.fake.faults.clear()
    assert NO_FAULTS in report
    assert f"still being uploaded: 2 of {len(faces())}" in report
