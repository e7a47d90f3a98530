"""The check names each missing permission and each refused request."""

import discord
import pytest

from cogs.handlers.check.probes import PERMISSIONS
from cogs.permissions import NEEDED
from tests.support.host import Host, eventually
from tests.support.live_check import Admin, faults_in

pytestmark = pytest.mark.asyncio(loop_scope="module")
slow = pytest.mark.slow


WITHOUT = {
    "view_channel": ("View Channel", "No table can open here."),
    "send_messages": ("Send Messages", "No table can open here."),
    "send_messages_in_threads": ("Send Messages in Threads", "there are no card nights"),
    "attach_files": ("Attach Files", "I show results as text."),
    "create_public_threads": ("Create Public Threads", "there are no card nights"),
    "create_events": ("Create Events", "not listed among the server's events"),
}


async def test_it_looks_at_every_permission_that_the_invite_asks_for() -> None:
    assert discord.Permissions(**dict.fromkeys(PERMISSIONS, True)) >= NEEDED


@pytest.mark.parametrize("permission", PERMISSIONS)
async def test_it_names_a_missing_permission_and_asks_for_nothing_forbidden(
    admin: Admin, permission: str
) -> None:
    name, consequence = WITHOUT[permission]
    admin.channel.deny(permission)
    report = await admin.check()
    assert faults_in(report) == {name}
    assert consequence in report
    assert "Give me that permission" in report
    assert admin.fake.traffic.failures == []
    assert admin.channel.public == []


@pytest.mark.parametrize(
    ("route", "code", "faults", "words"),
    [
        ("get_guild", 50001, {"Looking up the server"}, "my tables may close late"),
        ("create_thread", 160006, {"Making a thread"}, "as many open threads as Discord allows"),
        ("thread_member", 10007, {"Adding you to a thread"}, "by my link"),
        ("active_threads", 50001, {"Listing threads"}, "A card night cannot open its tables"),
        ("edit_event", 50013, {"Listing an event"}, "not listed among the server's events"),
        ("archive_thread", 50013, {"Archiving a thread"}, "I could not close the thread"),
        ("send", 50013, {"Posting", "Posting in a thread"}, "Look at this channel's settings"),
        ("edit", 50013, {"Editing a post"}, "A table pauses"),
        ("delete", 50013, {"Deleting a post"}, "I could not delete all my test messages"),
        ("get_original", 10015, {"Reading a private answer"}, "A tap may have to be repeated"),
        ("delete_original", 10015, {"Deleting a private answer"}, "Old hands stay"),
        ("follow_up", 10015, {"Sending a follow-up"}, "I ping the player"),
        ("edit_follow_up", 10015, {"Editing a follow-up"}, "I ping the player"),
        ("delete_follow_up", 10015, {"Deleting a follow-up"}, "Old hands stay"),
        (
            "edit_original",
            50027,
            {
                "Editing a private answer",
                "Editing a tapped post",
                "Editing a tapped private message",
            },
            "paste this report into a bug report",
        ),
    ],
)
async def test_it_names_a_refused_request(
    admin: Admin, route: str, code: int, faults: set[str], words: str
) -> None:
    admin.fake.faults.refuse(route, code, times=None)
    report = await admin.check()
    assert faults_in(report) == faults
    assert f"code {code}" in report
    assert words in report


async def test_it_names_a_refused_answer_to_a_tap(admin: Admin) -> None:
    await admin.start()
    await admin.fake.click(admin.user, admin.test_message, "Continue")
    panel = await admin.until("Question 1")
    admin.fake.faults.refuse("callback", 10062)
    admin.fake.click(admin.user, panel, "Yes")
    for number in 2, 3, 4, 5:
        await admin.fake.click(admin.user, await admin.until(f"Question {number}"), "Skip")
    assert faults_in((await admin.until("found")).text) == {"Answering a tap"}


async def test_it_names_a_refused_form(admin: Admin) -> None:
    await admin.start()
    await admin.fake.click(admin.user, admin.test_message, "Continue")
    for number in 1, 2, 3:
        await admin.fake.click(admin.user, await admin.until(f"Question {number}"), "Yes")
    panel = await admin.until("Question 4")
    admin.fake.faults.refuse("callback", 50035)
    await admin.fake.click(admin.user, panel, "Open form")
    await admin.fake.click(admin.user, await admin.until("Question 5"), "Skip")
    assert faults_in((await admin.until("found")).text) == {"A form"}


@pytest.mark.parametrize(
    ("quirk", "faults"),
    [
        ("emoji_refusals", {"Card pictures on buttons"}),
        ("galleries_refused_on_edits", {"A private picture", "Adding a picture to a post"}),
        ("mentions_add_nobody", {"Adding you to a thread"}),
    ],
)
async def test_it_sees_what_the_bot_would_silently_work_round(
    admin: Admin, quirk: str, faults: set[str]
) -> None:
    setattr(admin.fake.quirks, quirk, True)
    assert faults_in(await admin.check()) == faults


async def test_a_passing_failure_is_told_from_a_refusal(admin: Admin) -> None:
    admin.fake.faults.fail("edit", 503)
    report = await admin.check()
    assert faults_in(report) == {"Editing a post"}
    assert "Run the check again later" in report


async def test_a_rate_limit_that_discord_py_gives_up_on_ends_the_probes(admin: Admin) -> None:
    admin.fake.faults.throttle("get_guild", 0.001, times=None)
    report = await admin.check()
    assert faults_in(report) == {"Looking up the server"}
    assert "status 429" in report
    assert admin.fake.traffic.count("send") == admin.fake.traffic.count("create_thread") == 0


@slow
async def test_it_names_a_refused_upload_of_emojis(own_host: Host) -> None:
    refusal = own_host.fake.faults.refuse("create_emoji", 50035)
    admin = Admin(own_host.fake)
    async with own_host.running(RAMS_CARD_PICTURES="true"):
        await eventually(lambda: refusal.hits)
        assert faults_in(await admin.check()) == {"Uploading card pictures"}
