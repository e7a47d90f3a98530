"""The promise that an upgrade loses nothing: not a marker, a deal in hand or a button."""

from copy import copy

import pytest

from bot.storage import schema
from bot.storage.tables.tables import load as load_table
from tests.support.autoplay import Autoplayer, play_out
from tests.support.coach import answer
from tests.support.database import query, tamper, upgraded
from tests.support.golden import assert_golden, described
from tests.support.nights import CardNight
from tests.support.panels import panel_in
from tests.support.private_play import fold_daily, play_daily
from tests.support.released import VERSIONS, reopen, restore

# Every kind of button that version 1 drew, but for `leave_confirmed`, which has gained a field.
# Those of one line are tapped after the same upgrade. They are on different messages, and at
# different tables, and in an order in which none sees what another has done.
RELEASED_BUTTONS = [
    "leaderboard sit bid call start",
    "deal_again add_computer hand show pick manual",
    "next_deal choose_removal leave replay settings",
    "remove end hint dismiss server_rules",
    "level move close_season forget",
    "table_rules rematch",
]


async def finish_night_and_private_play(channel, thread, alone):
    night = CardNight(channel)
    await Autoplayer(thread, stay_out=True).play_until("night")
    assert "champion" in night.message.text
    assert len(night.state.rounds) == 2
    (vera,) = alone.players
    practice = vera.hand
    assert "⚠️" not in (await vera.press(practice.offers("move"), practice)).text
    assert "days running: 1" in (await fold_daily(vera)).text
    assert "days running: 2" in (await play_daily(vera, game="russian")).text
    assert "provisional" in (await vera.ratings("russian")).text


async def carry_on_club_and_coach(club):
    _, _, pupil, other, _ = club.players
    await club.wait(70)  # The panel catches up with the night that has ended.
    assert "signed up" in (await other.tap("Sign up", panel_in(club))).text
    assert len(club.query("SELECT * FROM bars")) == 1  # A hash of ids that have been replaced here.
    assert "markers an evening" in (await pupil.slash("rams profile")).text
    drill = next(seen for seen in pupil.old_messages if seen.offers("drill_answer"))
    assert "✅" in (await answer(pupil, drill, rightly=True)).text
    challenge = next(seen for seen in club.messages() if "Play it" in seen.labels)
    assert "Fold" in (await other.tap("Play it", challenge)).labels


@pytest.mark.parametrize("version", VERSIONS)
async def test_every_table_of_an_old_database_is_finished_from_the_messages_on_screen(
    room, version
):
    channels = await reopen(room, version)
    for here in channels.values():
        old = here.old_balances
        assert {p.name: here.balance(p) for p in here.players if p.name in old} == old
    closed = channels.pop("closed")
    if version > 1:
        await finish_night_and_private_play(*map(channels.pop, ("night", "night table", "alone")))
    if club := channels.pop("club", None):
        await carry_on_club_and_coach(club)
    for name, here in channels.items():
        tables = [seen for seen in here.messages() if seen.offers("sit") or seen.offers("manage")]
        assert len(tables) == 1, name
        await play_out(here, stay_out=True)
        assert here.state.ending in ("played_out", "won"), name
        assert here.pings == []
    _, ann, bo, _ = closed.players
    assert "For the tea" in (await bo.payments()).text
    assert "Season 2" in (await ann.slash("rams balance")).text
    assert "Ann" in (await ann.slash("rams balance", season=1)).text
    await ann.tap_table("Rematch")
    assert "Start" in closed.table.labels


def old_buttons(channels, action):
    for here in channels.values():
        for player in sorted(here.players, key=lambda player: player is not here.awaited):
            for seen in reversed(player.old_messages):
                if button := seen.offers(action):
                    yield player, button, seen


async def tap_old(player, button, message):
    """Tap a button as the old version drew it. A table that was posted anew lends its message."""
    if not player.room.stored(message.id):
        message = copy(message)
        message.id = player.room.table.id
    return await player.tap_stale(button.card or button.label, message)


async def assert_does_what_it_did(channels, action):
    if action == "show":  # No question of a bid was on screen at the upgrade.
        player = channels["speaking"].awaited
        player.old_messages.append(await player.tap("Rams!"))
    player, button, message = next(old_buttons(channels, action))
    answer = await tap_old(player, button, message)
    if action == "hint":  # The expert's figure depends on the time that it gets.
        assert "💡" in answer.text
        return
    table = player.room.table
    told = f"{player.name} taps {button.custom_id}\n\n{described(answer)}\n{described(table)}"
    assert_golden(f"buttons/{action}.txt", told)


@pytest.mark.parametrize("actions", RELEASED_BUTTONS)
async def test_each_button_of_the_first_release_does_what_it_did(room, actions):
    channels = await reopen(room, 1)
    for action in actions.split():
        await assert_does_what_it_did(channels, action)


async def test_the_first_releases_confirmation_of_leaving_is_refused_and_changes_nothing(room):
    channels = await reopen(room, 1)
    player, button, message = next(old_buttons(channels, "leave_confirmed"))
    seats = player.room.state.seats
    assert "no longer works" in (await player.press(button, message)).text
    assert player.room.state.seats == seats


async def test_the_second_releases_confirmation_of_leaving_asks_again_and_then_works(room):
    channels = await reopen(room, 6)
    player, button, message = next(old_buttons(channels, "leave_confirmed"))
    seats = player.room.state.seats
    question = await player.press(button, message)
    assert "Leave?" in question.text
    assert player.room.state.seats == seats
    assert "You have left" in (await player.tap("Confirm", question)).text


@pytest.mark.parametrize(
    ("action", "told"),
    [("manage", "Host:"), ("last_deal", "Result of deal 1"), ("rules", "Swedish Rams")],
)
async def test_a_tables_buttons_that_came_with_the_second_release_still_work(room, action, told):
    channels = await reopen(room, 6)
    player, button, message = next(old_buttons({"swedish": channels["swedish"]}, action))
    assert told in (await tap_old(player, button, message)).text


@pytest.mark.parametrize("version", VERSIONS)
async def test_an_old_table_keeps_its_markers_and_only_a_practice_table_has_hints(room, version):
    channels = await reopen(room, version)
    for_markers, practice = (True, False), (False, True)
    expected = dict.fromkeys(("closed", "swedish", "russian", "slow"), for_markers)
    expected |= dict.fromkeys(("lobby", "speaking", "resting"), practice)
    if version > 1:
        expected["night table"] = False, False
        night = CardNight(channels["night"]).state.options
        assert (night.markers, night.hints) == (False, False)
    options = {name: channels[name].state.options for name in expected}
    assert {name: (each.markers, each.hints) for name, each in options.items()} == expected
    assert (options["slow"].slow, options["slow"].stake) == (True, 10)


def test_an_old_private_game_has_no_markers_and_hints_unless_it_is_a_daily(tmp_path):
    path = upgraded(restore(tmp_path / "old.db", 6))
    rows = query(path, "SELECT kind, state FROM private_games ORDER BY kind")
    games = [(kind, load_table(state).options) for kind, state in rows]
    assert [(kind, options.markers, options.hints) for kind, options in games] == [
        ("daily", False, False),
        ("daily", False, False),
        ("practice", False, True),
    ]


@pytest.mark.parametrize("version", VERSIONS)
def test_an_old_database_upgrades_to_the_same_shape_as_a_new_one(tmp_path, version):
    """This fails if a migration is edited after its release, when another should be added."""
    sql = "SELECT name, replace(sql, '\"', '') FROM sqlite_master ORDER BY name"  # A wipe quotes.
    old, new = restore(tmp_path / "old.db", version), tmp_path / "new.db"
    assert query(upgraded(old), sql) == query(upgraded(new), sql)


def test_migrations_are_numbered_without_a_gap():
    assert [int(path.name[:3]) for path in schema.MIGRATIONS] == list(range(1, schema.VERSION + 1))
    assert VERSIONS[0] == 1


@pytest.mark.parametrize("version", VERSIONS)
def test_an_old_backup_is_audited_and_exported_as_it_is(rams, tmp_path, version):
    before = (path := restore(tmp_path / "rams.db", version)).read_bytes()
    assert rams("audit").status == 0
    assert "russian" in rams("export").out
    assert path.read_bytes() == before
    tamper(path, "UPDATE accounts SET balance = balance + 1 WHERE id = 2")
    assert "account 2: balance" in rams("audit").out
