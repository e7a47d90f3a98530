"""`/rams-admin check` against a Discord that is sound, and one that is not."""

import re
from collections.abc import AsyncIterator, Callable
from importlib.metadata import version
from pathlib import Path

import discord
import pytest
import pytest_asyncio

from bot.images.faces import faces
from cogs.handlers.check.probes import PERMISSIONS
from cogs.permissions import NEEDED
from tests.support.fake_discord import Channel, FakeDiscord, Message, Thread
from tests.support.fake_discord.wire import snowflake
from tests.support.host import Host, eventually, open_host
from tests.support.party import Party

pytestmark = pytest.mark.asyncio(loop_scope="module")
slow = pytest.mark.slow

NO_FAULTS = "The check found no faults"


class Admin:
    """Somebody who runs the check, by default in a server of their own."""

    def __init__(self, fake: FakeDiscord, channel: Channel | None = None) -> None:
        self.fake = fake
        self.channel = channel or fake.guild("Secret club").channel("secret-channel")
        self.user = fake.user("Admiral", admin=True)

    def showing(self, words: str) -> Message | None:
        messages = reversed(self.channel.private(self.user))
        return next((each for each in messages if words in each.text), None)

    @property
    def test_message(self) -> Message | None:
        return next((each for each in self.channel.public if each.button("Continue")), None)

    @property
    def threads(self) -> list[Thread]:
        threads = (each for each in self.channel.guild.channels if isinstance(each, Thread))
        return [each for each in threads if each.name == "Rams test" and not each.deleted]

    async def until(self, words: str) -> Message:
        return await eventually(lambda: self.showing(words))

    async def start(self) -> None:
        """Run the command, and wait until the check wants a tap."""
        await self.fake.slash(self.user, self.channel, "rams-admin check")
        await eventually(lambda: self.showing("Tap **Continue**") or self.showing("Question 1"))

    async def finish(self) -> str:
        """Tap Continue, say yes to all but the phone's question, and return the report."""
        if self.test_message:
            await self.fake.click(self.user, self.test_message, "Continue")
        number = 1
        while True:
            step = f"Question {number}"
            panel = await eventually(lambda s=step: self.showing("found") or self.showing(s))
            if not panel.buttons:
                return panel.text
            await self.fake.click(self.user, panel, "Yes" if panel.button("Yes") else "Skip")
            number += 1

    async def check(self) -> str:
        await self.start()
        return await self.finish()


def faults_in(report: str) -> set[str]:
    return set(re.findall(r"❌ .*?\*\*(.+?)\*\*", report))


def stock_emojis(fake: FakeDiscord, names: list[str]) -> None:
    """Give the application card emojis, as an earlier run of the bot would have."""
    for name in names:
        emoji_id = str(snowflake())
        fake.world.emojis[emoji_id] = {"id": emoji_id, "name": name, "animated": False}


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_host(tmp_path_factory: pytest.TempPathFactory) -> AsyncIterator[Host]:
    async with open_host(tmp_path_factory.mktemp("check")) as host:
        stock_emojis(host.fake, list(faces()))
        async with host.running(RAMS_CARD_PICTURES="true"):
            await host.ready()
            yield host


@pytest_asyncio.fixture(loop_scope="module")
async def admin(shared_host: Host) -> AsyncIterator[Admin]:
    fake = shared_host.fake
    fake.traffic.clear()
    yield Admin(fake)
    fake.faults.clear()
    fake.limits.enabled = False
    fake.quirks.emoji_refusals = 0
    fake.quirks.galleries_refused_on_edits = fake.quirks.mentions_add_nobody = False
    shared_host.assert_sound()


@pytest_asyncio.fixture(loop_scope="module")
async def own_host(tmp_path: Path) -> AsyncIterator[Host]:
    async with open_host(tmp_path) as host:
        yield host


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


async def test_a_check_whose_command_cannot_be_answered_does_nothing(admin: Admin) -> None:
    refusal = admin.fake.faults.refuse("callback", 10062)
    admin.fake.slash(admin.user, admin.channel, "rams-admin check")
    await eventually(lambda: refusal.hits)
    await admin.fake.slash(admin.user, admin.channel, "rams help")
    assert NO_FAULTS in await admin.check()
    assert len(admin.threads) == 1


async def test_a_tap_that_comes_before_it_is_asked_for_counts(admin: Admin) -> None:
    gate = admin.fake.faults.hold("archive_thread")
    await admin.fake.slash(admin.user, admin.channel, "rams-admin check")
    await admin.fake.click(admin.user, await eventually(lambda: admin.test_message), "Continue")
    gate.set()
    await admin.until("Question 1")
    report = await admin.finish()
    assert NO_FAULTS in report
    assert "Not tried: pinning a message, a form, the notification's text." in report


@slow
async def test_stop_among_the_probes_leaves_the_rest_untried(admin: Admin) -> None:
    gate = admin.fake.faults.hold("get_original")
    command = await admin.fake.slash(admin.user, admin.channel, "rams-admin check")
    await eventually(lambda: command.message.edits)
    await admin.fake.click(admin.user, command.message, "Stop")
    gate.set()
    report = await admin.until("stopped before its end")
    assert "posting, editing a post" in report.text.partition("Not tried")[2]
    assert [thread.archived for thread in admin.threads] == [True]


async def test_the_command_is_refused_to_a_member_who_is_no_admin(admin: Admin) -> None:
    command = await admin.fake.slash(admin.fake.user("Bo"), admin.channel, "rams-admin check")
    assert "Manage Server" in command.message.text
    assert NO_FAULTS in await admin.check()


async def test_it_tries_a_message_of_4000_characters(admin: Admin) -> None:
    lengths = []
    admin.fake.watch(lambda message: lengths.append(len(message.text.replace("\n", ""))))
    await admin.check()
    assert max(lengths) == 4000


async def test_a_passing_failure_is_told_from_a_refusal(admin: Admin) -> None:
    admin.fake.faults.fail("edit", 503)
    report = await admin.check()
    assert faults_in(report) == {"Editing a post"}
    assert "Run the check again later" in report


@pytest.mark.parametrize("route", ["send", "create_thread"])
async def test_what_a_lost_answer_made_is_cleared_away(admin: Admin, route: str) -> None:
    lost = admin.fake.faults.fail(route, 503, after=True, channel=admin.channel)
    await admin.check()
    assert lost.hits == 1
    assert admin.channel.public == []
    assert [thread.archived for thread in admin.threads] == [True]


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


async def test_a_rate_limit_that_discord_py_gives_up_on_ends_the_probes(admin: Admin) -> None:
    admin.fake.faults.throttle("get_guild", 0.001, times=None)
    report = await admin.check()
    assert faults_in(report) == {"Looking up the server"}
    assert "status 429" in report
    assert admin.fake.traffic.count("send") == admin.fake.traffic.count("create_thread") == 0


@slow
async def test_it_provokes_no_rate_limit(shared_host: Host, admin: Admin) -> None:
    admin.fake.limits.enabled = True
    await Party(shared_host, admin.channel).start()
    admin.fake.traffic.clear()
    assert NO_FAULTS in await admin.check()
    assert admin.fake.traffic.count(status=429) == 0


@slow
async def test_a_request_that_hangs_is_named_and_its_thread_cleared_later(admin: Admin) -> None:
    gate = admin.fake.faults.hold("create_thread")
    report = await admin.check()
    assert faults_in(report) == {"Making a thread"}
    assert "Run the check again later" in report
    gate.set()
    await eventually(lambda: [thread.archived for thread in admin.threads] == [True])


@slow
async def test_it_names_a_refused_upload_of_emojis(own_host: Host) -> None:
    refusal = own_host.fake.faults.refuse("create_emoji", 50035)
    admin = Admin(own_host.fake)
    async with own_host.running(RAMS_CARD_PICTURES="true"):
        await eventually(lambda: refusal.hits)
        assert faults_in(await admin.check()) == {"Uploading card pictures"}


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


@slow
async def test_a_bot_that_is_stopped_half_way_clears_away_first(own_host: Host) -> None:
    admin = Admin(own_host.fake)
    async with own_host.running():
        await admin.start()
        assert admin.test_message
        own_host.process.terminate()
        assert await own_host.process.wait() == 0
    assert admin.channel.public == []


@slow
@pytest.mark.parametrize("label", ["Continue", "Skip", "Stop"])
async def test_after_a_crash_any_old_button_removes_the_test_message(
    own_host: Host, label: str
) -> None:
    admin = Admin(own_host.fake)
    async with own_host.running():
        await admin.start()
    [old] = [each for each in admin.channel.visible_to(admin.user) if each.button(label)]
    assert admin.test_message
    async with own_host.running():
        tap = await admin.fake.click(admin.user, old, label)
        assert "That check has ended" in tap.message.text
        await eventually(lambda: not admin.channel.public)


@slow
async def test_the_next_check_closes_a_thread_that_a_crash_left_open(own_host: Host) -> None:
    fake, admin = own_host.fake, Admin(own_host.fake)
    fake.faults.hold("get_original")
    async with own_host.running():
        await fake.slash(admin.user, admin.channel, "rams-admin check")
        await eventually(lambda: admin.threads)
    fake.faults.clear()
    assert [thread.archived for thread in admin.threads] == [False]
    async with own_host.running():
        assert NO_FAULTS in await admin.check()
    assert [thread.archived for thread in admin.threads] == [True, True]
