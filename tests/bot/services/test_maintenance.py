"""What goes with time: the records of a server that removed the bot, and old deals."""

import pytest

from tests.support.coach import open_drill
from tests.support.database import all_rows, audit, execute, rank_everybody, traces
from tests.support.members import close_season, forget, grant
from tests.support.panels import panel_in, set_up_club
from tests.support.private_play import play_hand
from tests.support.room import open_room
from tests.support.seasons import choose_champion_role, enrolled, finish_dailies
from tests.support.tables import deal_suits, taps
from tests.support.trouble import DAY, MINUTE, let_weeks_pass, remove_bot

PASSING = {
    "damaged_tables",
    "deals_to_judge",
    "erasure_log",
    "erasures",
    "jobs",
    "night_points",
    "pings",
    "role_warnings",
}


def is_kept(room):
    return bool(room.query("SELECT 1 FROM servers WHERE guild_id = ?", room.guild.id))


@pytest.fixture
async def zelda(room, admin):
    """Of a server with a row in every table, and a deal in hand."""
    await grant(admin, admin, 5, reason="a secret reason")
    rank_everybody(room)
    finish_dailies(room, admin, days_ago=1)
    await choose_champion_role(admin)
    await close_season(admin)
    await admin.prefer("cards_in_words")
    club = await set_up_club(room, admin)
    await club.visit(admin).tap("Notify me", panel_in(club))
    await admin.slash("rams daily")
    await play_hand(admin)
    (nuisance,) = await enrolled(admin, "Nuisance")
    for command in "unlist", "bar":
        await admin.slash(f"rams-admin {command}", member=nuisance)
    await admin.slash("rams night", starts_in=10080)
    (host,) = await club.seat("Host")
    await host.tap("Call players", club.table)
    zelda, *_ = await deal_suits(room, "Zelda", "Bo", "Cleo")
    await taps(room, "Fold, Fold")
    await zelda.tap("Challenge", await zelda.tap("Review"))
    await admin.tap("Play it", room.messages()[-1])
    await zelda.tap_table("Next deal")
    assert {name for name, rows in all_rows(room).items() if not rows} == PASSING
    return zelda


async def test_a_server_is_purged_thirty_days_after_removal_and_no_other(room, zelda):
    abroad = room.other_server()
    await deal_suits(abroad, deals=1)
    await taps(abroad, "Join, Fold, Fold")
    await room.env.advance_time(1000)  # Out of step with the chores.
    await remove_bot(room)
    board = (await abroad.players[0].slash("rams balance")).text

    for seconds in [2 * DAY] * 14 + [2 * DAY - 60]:  # simcord gives each advance only 5 s.
        await room.wait(seconds)
    assert is_kept(room)
    await room.env.advance_time(120)
    assert traces(room, zelda.id, "Zelda", "a secret reason") == []
    assert str(room.guild.id) not in repr(all_rows(room))
    assert str(room.channel.id) not in repr(all_rows(room))
    assert (await abroad.players[0].slash("rams balance")).text == board
    assert (await abroad.players[0].replay()).cards


async def test_the_countdown_survives_a_restart_and_a_purged_server_can_start_again(room, zelda):
    add_again = await remove_bot(room)
    await room.wait(DAY)
    await let_weeks_pass(room, 29 * DAY - 60)
    assert is_kept(room)
    await room.env.advance_time(120)
    assert {table for table, rows in all_rows(room).items() if rows} == {"facts", "sqlite_sequence"}

    await add_again()
    await zelda.slash("rams new")
    assert room.balance(zelda) == 100


@pytest.mark.parametrize("online", [True, False])
async def test_adding_the_bot_again_cancels_the_purge(room, admin, online):
    await grant(admin, admin, 5)
    add_again = await remove_bot(room)
    await let_weeks_pass(room, 29 * DAY)
    await add_again(noticed=online)
    if not online:
        await room.restart()
    await room.env.advance_time(2 * DAY)
    assert "105 markers" in (await admin.slash("rams balance")).text


async def test_a_removal_while_the_bot_was_down_is_counted_from_its_next_start(room, zelda):
    await remove_bot(room, noticed=False)
    await room.restart()
    await room.wait(DAY + 60)
    await let_weeks_pass(room, 29 * DAY)
    assert not is_kept(room)


async def test_a_server_that_is_only_unavailable_is_not_counted_as_removed(room, admin):
    await grant(admin, admin, 5)
    room.env.backend.emit("GUILD_DELETE", {"id": str(room.guild.id), "unavailable": True})
    await room.env.settle()
    assert room.query("SELECT removed_at FROM servers") == [(None,)]


async def test_old_deals_are_pruned_while_statistics_and_payments_stay(tmp_path):
    async with open_room(tmp_path, keep_deals_days=2) as room:
        ann, *_ = await deal_suits(room, deals=1)
        await taps(room, "Join, Fold, Fold")
        records = [(await look()).text for look in (ann.payments, ann.profile)]
        await room.env.advance_time(2 * DAY - 60)
        replay = await ann.replay()
        assert replay.cards

        await room.env.advance_time(DAY / 4 + 60)
        assert room.query("SELECT id FROM deals UNION SELECT id FROM tables") == []
        assert "no longer kept" in (await ann.tap("›", replay)).text
        assert "no longer kept" in (await ann.tap_table("Rematch")).text
        assert [(await look()).text for look in (ann.payments, ann.profile)] == records
        assert audit(room.settings.database) == []


async def test_an_erased_members_limits_go_as_soon_as_the_disk_allows(room, admin):
    await grant(admin, admin, 5)
    await room.wait(100 * MINUTE)  # Out of step with the chores.
    await forget(admin)
    trigger = "BEFORE DELETE ON erasures BEGIN SELECT raise(FAIL, 'full'); END"
    execute(room.settings.database, f"CREATE TRIGGER full {trigger}")
    await room.wait(DAY + MINUTE)
    assert room.query("SELECT * FROM erasures")

    execute(room.settings.database, "DROP TRIGGER full")
    await room.wait(MINUTE)
    assert room.query("SELECT * FROM erasures") == []


async def practise(member):
    await member.slash("rams practice")
    await play_hand(member)


@pytest.mark.parametrize("use", [practise, open_drill])
async def test_a_server_in_which_members_only_played_alone_is_purged_too(room, use):
    ann = room.member("Ann")
    await use(ann)
    assert room.query("SELECT 1 FROM pupils")
    await remove_bot(room)
    await let_weeks_pass(room, 31 * DAY)
    assert traces(room, ann.id) == []
