"""A run of under a day with a wrong clock deletes nothing, and locks nobody out."""

import pytest

from bot.domain.markers import must_wait
from tests.support.database import backups_of
from tests.support.members import forget, grant
from tests.support.panels import mornings_in
from tests.support.private_play import fold_daily, play_hand
from tests.support.room import open_room
from tests.support.tables import deal_suits, swedish, taps
from tests.support.trouble import DAY, HOUR, bot_down, remove_bot, run_with_wrong_clock

KEPT = "deals", "dailies", "private_games", "nights", "servers", "members", "erasures", "ledger"


def counts(room):
    return {table: room.query(f"SELECT count(*) FROM {table}")[0][0] for table in KEPT}


async def play_one_deal(room):
    players = await deal_suits(room, deals=1)
    await taps(room, "Fold, Fold")
    return players


async def other_server(room):
    abroad = room.other_server()
    await grant(boss := abroad.member("Boss", admin=True), boss, 5)
    return abroad


async def test_a_clock_that_is_ahead_deletes_nothing(room, admin):
    ann, bo, _ = await play_one_deal(room)
    await ann.slash("rams daily")
    await admin.slash("rams night", starts_in=3000)
    abroad = await other_server(room)
    await room.wait(2 * HOUR)
    await remove_bot(abroad)
    await forget(bo)
    before, backups = counts(room), backups_of(room.settings.database)

    async with run_with_wrong_clock(room, 100 * DAY):
        await room.wait(23 * HOUR)

    assert all(before.values())
    assert counts(room) == before
    assert room.query("SELECT closed_at FROM nights") == [(None,)]
    assert set(backups_of(room.settings.database)) > set(backups) != set()


async def test_what_is_stored_while_the_clock_is_behind_is_not_taken_for_old(room):
    async with run_with_wrong_clock(room, -100 * DAY):
        ann, *_ = await play_one_deal(room)
        await ann.slash("rams daily")
        abroad = await other_server(room)
        await remove_bot(abroad)
        before = counts(room)
    await room.wait(3 * DAY)
    assert counts(room) == before
    assert "rams-0001-" in backups_of(room.settings.database)[0].name


@pytest.mark.parametrize("is_erased", [False, True])
async def test_a_daily_that_was_played_in_the_future_does_not_bar_todays(room, is_erased):
    ann = room.member("Ann")
    async with run_with_wrong_clock(room, 100 * DAY):
        await ann.slash("rams daily")
        await play_hand(ann)
        if is_erased:
            await forget(ann)
    assert (await ann.slash("rams daily")).offers("move")
    ((first_day,),) = room.query("SELECT min(day) FROM dailies")
    assert first_day == room.env.now().toordinal()


async def test_the_morning_message_goes_on(room, admin):
    await admin.slash("rams-admin settings", club_channel=room.channel)
    async with run_with_wrong_clock(room, 100 * DAY):
        await room.wait(9 * HOUR)
    before = len(mornings_in(room))
    assert before
    await fold_daily(admin)
    await room.wait(DAY)
    assert len(mornings_in(room)) > before


async def test_a_night_that_was_called_in_the_future_does_not_block_the_server(room, admin):
    async with run_with_wrong_clock(room, 100 * DAY):
        await admin.slash("rams night")
    await room.wait(4 * HOUR)
    assert room.query("SELECT closed_at NOT NULL FROM nights") == [(1,)]


async def test_a_night_that_a_long_outage_really_missed_ends_after_a_day_of_running(room, admin):
    await admin.slash("rams night", starts_in=3000)
    async with bot_down(room):
        await room.wait(20 * DAY)
    await room.wait(DAY + 2 * HOUR)
    assert room.query("SELECT json_extract(state, '$.ending') FROM nights") == [("missed",)]


def test_a_top_up_that_was_paid_in_the_future_does_not_bar_the_next():
    assert must_wait(due=DAY, now=0)
    assert not must_wait(due=DAY, now=DAY)
    assert not must_wait(due=101 * DAY, now=0)


async def test_a_bot_that_is_restarted_every_night_still_prunes_and_purges(tmp_path):
    async with open_room(tmp_path, keep_deals_days=2) as room:
        await play_one_deal(room)
        abroad = await other_server(room)
        await remove_bot(abroad)
        async with bot_down(room):
            await room.wait(40 * DAY)
        for _ in range(2):
            assert counts(room)["deals"] == 1
            await room.wait(13 * HOUR)
            async with bot_down(room):
                await room.wait(11 * HOUR)
        await room.wait(HOUR)
        assert counts(room)["deals"] == 0
        assert room.query("SELECT guild_id FROM servers") == [(room.guild.id,)]


async def test_a_server_that_is_missing_at_start_finds_its_table_as_it_was(room):
    await swedish(room)
    before = room.record
    add_again = await remove_bot(room, noticed=False)
    await room.restart()
    await room.wait(23 * HOUR)
    await add_again()
    assert room.record == before
    assert room.query("SELECT removed_at, missing_since FROM servers") == [(None, None)]
    await taps(room, "Fold")
    await room.wait(2 * HOUR)
    assert room.query("SELECT removed_at FROM servers") == [(None,)]


async def test_a_missing_server_is_given_up_after_a_day_of_running_in_all(room):
    await swedish(room)
    await remove_bot(room, noticed=False)
    for _ in range(2):
        async with bot_down(room):
            await room.wait(10 * DAY)
        assert room.open_table
        await room.wait(13 * HOUR)
    assert room.state.ending == "unreachable"
    assert room.query("SELECT removed_at NOT NULL FROM servers") == [(1,)]
