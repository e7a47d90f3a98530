"""`/rams-admin check` as an admin meets it. Each fault is tried in `tests/e2e/wire`."""

import re
from importlib.metadata import version
from pathlib import Path

import pytest

from bot.i18n.localizer import LANGUAGES, Localizer
from cogs.handlers.check.probes import PERMISSIONS, PROBES
from cogs.handlers.check.questions import QUESTIONS
from cogs.screens.check.report import CheckFault, Findings, report
from tests.support.forms import send_form
from tests.support.members import choose_language, forge
from tests.support.messages import Seen
from tests.support.player import Player
from tests.support.room import Room, open_room
from tests.support.screen_limits import assert_fits, readable, sent
from tests.support.trouble import MINUTE, deny

COMMAND = "rams-admin check"


def panel(admin: Player) -> Seen:
    return [seen for seen in admin.messages if seen.parts[0]["type"] == 17][-1]


async def tap(admin: Player, label: str) -> Seen:
    """Tap a button of the panel, or else of the newest public message. Returns the panel."""
    on_panel = label in panel(admin).labels
    await admin.tap(label, panel(admin) if on_panel else admin.room.messages()[-1])
    return panel(admin)


def stored(room: Room) -> dict[str, list[object]]:
    """Every row of the database, apart from `facts`, where the heartbeat is."""
    names = room.query("SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'facts'")
    return {name: room.query(f"SELECT * FROM {name}") for (name,) in names}


async def reach_the_last_question(admin: Player) -> None:
    await admin.slash(COMMAND)
    for label in "Continue", "Yes", "Yes", "Skip":
        await tap(admin, label)


async def send_the_form(admin: Player, **changed: object) -> Seen:
    shown = await admin.actor.click(admin.room.handle(panel(admin)), label="Open form")
    await send_form(admin, shown, **changed)
    return panel(admin)


async def test_a_whole_check(tmp_path: Path) -> None:
    async with open_room(tmp_path, card_pictures=True) as room:
        admin = room.member("Admiral", admin=True)
        await admin.prefer("cards_in_words")
        await deny(room, "create_public_threads")
        before = stored(room)

        await admin.slash(COMMAND)
        assert "Tap Continue on my test message" in panel(admin).text
        assert "at the bottom of the channel?" in (await tap(admin, "Continue")).text
        assert room.messages() == []
        assert re.search(r"<t:\d+:R>", (await tap(admin, "Yes")).text)
        assert "\n# <:" in (await tap(admin, "No")).raw
        assert (await tap(admin, "Yes")).labels == ["Open form", "Skip"]
        assert (await send_the_form(admin)).labels == ["Skip"]
        await room.wait(21)
        assert [ping.pinged for ping in room.pings] == [[admin.id]]
        assert "Did the notification say" in (await tap(admin, "Continue")).text
        text = (await tap(admin, "Yes")).text

        assert "The check found 2 faults" in text
        assert "I lack Create Public Threads\nNo table can open in a thread" in text
        assert "The countdown\nThe time shown is stale" in text
        assert "Update your Discord app" in text
        assert "Not tried" not in text
        assert room.messages() == []
        assert stored(room) == before


async def test_with_card_pictures_off_it_says_so_and_asks_nothing_about_them(
    room: Room, admin: Player
) -> None:
    await reach_the_last_question(admin)
    assert "Question 4 of 4" in panel(admin).text
    text = (await tap(admin, "Skip")).text
    assert "RAMS_CARD_PICTURES" in text
    assert "card pictures on buttons" in text.partition("Not tried")[2]
    await room.wait(MINUTE)
    assert room.messages() == []


async def test_the_tap_on_the_test_message_can_be_skipped(room: Room, admin: Player) -> None:
    await admin.slash(COMMAND)
    for _ in range(5):
        last = await tap(admin, "Skip")
    assert "editing a tapped post" in last.text.partition("Not tried")[2]
    assert room.messages() == []


async def test_a_form_that_comes_back_without_its_channel_is_a_fault(admin: Player) -> None:
    await admin.slash(COMMAND)
    for label in "Continue", "Yes", "Yes":
        await tap(admin, label)
    await send_the_form(admin, channel=[])
    assert "A form\nThe options of" in (await tap(admin, "Skip")).text


async def test_a_double_tap_answers_one_question(admin: Player) -> None:
    await admin.slash(COMMAND)
    first = await tap(admin, "Continue")
    await tap(admin, "Yes")
    await admin.tap_stale("No", first)
    assert "Question 2" in panel(admin).text


async def test_only_the_admin_who_runs_it_may_tap(room: Room, admin: Player) -> None:
    guest, other = room.member("Guest"), room.member("Other", admin=True)
    assert "Manage Server" in (await forge(guest, "rams:check:1:stop:0")).text
    await admin.slash(COMMAND)
    [test_message] = room.messages()
    assert "Manage Server" in (await guest.tap("Continue", test_message)).text
    assert "Another admin" in (await other.tap("Continue", test_message)).text
    assert "Question 1" in (await tap(admin, "Continue")).text


async def test_a_server_runs_one_check_at_a_time(room: Room, admin: Player) -> None:
    await admin.slash(COMMAND)
    refusal = await room.next_door().member("Other", admin=True).slash(COMMAND)
    assert "already running" in refusal.text
    assert refusal.labels == []
    stranger = room.other_server().member("Stranger", admin=True)
    await stranger.slash(COMMAND)
    assert "Tap Continue" in panel(stranger).text

    await admin.tap("Stop", await admin.slash(COMMAND))
    assert "stopped before its end" in panel(admin).text
    assert room.messages() == []


async def test_a_server_has_five_checks_in_ten_minutes(room: Room, admin: Player) -> None:
    for _ in range(5):
        await admin.slash(COMMAND)
        await tap(admin, "Stop")
    assert "You can run another <t:" in (await admin.slash(COMMAND)).text
    await room.wait(10 * MINUTE)
    await admin.slash(COMMAND)
    assert "Tap Continue" in panel(admin).text


@pytest.mark.parametrize("taps", [(), ("Continue", "Yes", "Yes", "Skip")])
async def test_an_abandoned_check_clears_away_and_reports(
    room: Room, admin: Player, taps: tuple[str, ...]
) -> None:
    await admin.slash(COMMAND)
    for label in taps:
        await tap(admin, label)
    old = panel(admin)
    await room.wait(4 * MINUTE)
    assert len(room.messages()) == 1
    await room.wait(2 * MINUTE)
    assert room.messages() == []
    assert "That check has ended" in (await admin.tap_stale("Skip", old)).text
    assert "stopped before its end" in panel(admin).text


async def test_after_a_restart_an_old_button_says_so(room: Room, admin: Player) -> None:
    await admin.slash(COMMAND)
    await room.restart()
    assert "That check has ended" in (await admin.tap("Skip", panel(admin))).text
    assert room.messages() == []


async def test_in_russian_only_names_and_codes_are_in_latin_letters(
    room: Room, admin: Player
) -> None:
    await choose_language(admin, "ru")
    before = len(list(sent(room)))
    await admin.slash(COMMAND)
    for label in "Дальше", "Нет", "Нет", "Пропустить", "Пропустить":
        last = await tap(admin, label)
    assert "Проверка нашла" in last.text
    shown = " ".join(text for screen in list(sent(room))[before:] for text in readable(screen))
    shown = shown.replace(version("rams-bot"), "")  # One in development ends in letters.
    latin = set(re.findall(r"[a-z_]{2,}", shown.lower()))
    assert latin <= {"rams", "admin", "discord", "py", "rams_card_pictures", "status", "code"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_report_of_every_fault_at_once_fits_a_message(language: str) -> None:
    tr = Localizer(language)
    subjects = [each.subject for each in (*PROBES, *QUESTIONS)]
    advice = ["check-look-at-access", "check-report-it", "check-report-app", "check-try-later"]
    findings = Findings(
        failed={
            subject: CheckFault(advice[number % len(advice)], "status 403, code 160005")
            for number, subject in enumerate(subjects)
        },
        missing_permissions=list(PERMISSIONS.values()),
        notes=[tr("check-left-messages"), tr("check-left-open-thread")],
        stopped=True,
    )
    assert_fits(report(tr, findings, subjects, ["Rams 10.10.10", "discord.py 10.10.10"]))
