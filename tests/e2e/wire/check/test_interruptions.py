"""A check that is stopped, crashes or gets an answer out of turn."""

import pytest

from tests.support.host import Host, eventually
from tests.support.live_check import NO_FAULTS, Admin, faults_in

pytestmark = pytest.mark.asyncio(loop_scope="module")
slow = pytest.mark.slow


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


@pytest.mark.parametrize("route", ["send", "create_thread"])
async def test_what_a_lost_answer_made_is_cleared_away(admin: Admin, route: str) -> None:
    lost = admin.fake.faults.fail(route, 503, after=True, channel=admin.channel)
    await admin.check()
    assert lost.hits == 1
    assert admin.channel.public == []
    assert [thread.archived for thread in admin.threads] == [True]


@slow
async def test_a_request_that_hangs_is_named_and_its_thread_cleared_later(admin: Admin) -> None:
    gate = admin.fake.faults.hold("create_thread")
    report = await admin.check()
    assert faults_in(report) == {"Making a thread"}
    assert "Run the check again later" in report
    gate.set()
    await eventually(lambda: [thread.archived for thread in admin.threads] == [True])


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
