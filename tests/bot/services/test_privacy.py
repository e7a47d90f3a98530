import sqlite3
from collections import Counter
from contextlib import closing
from random import Random

import pytest

from tests.support.database import add_crowd, all_rows, file_bytes, rank_everybody, traces
from tests.support.members import close_season, forget, grant, rename
from tests.support.player import Player
from tests.support.tables import deal_suits, play_tricks, taps
from tests.support.trouble import DAY

NAME = "Zebulon"


async def assert_erased(room, member, *names):
    assert traces(room, member.id, NAME), "there was nothing to erase"
    assert "erased" in (await forget(member)).text
    assert traces(room, member.id, NAME, *names) == []
    assert room.query("SELECT sum(balance) FROM accounts") == [(0,)]


async def records_of(member):
    """Their payments and their record, but not their rank, which another's erasure may raise."""
    return (await member.payments()).text, (await member.profile()).text.partition("Deals:")[2]


async def test_a_player_is_erased_and_the_others_keep_their_records(room):
    zebulon, bo, cleo = await deal_suits(room, NAME, "Bo", "Cleo", deals=1)
    await taps(room, "Join, Join, Join")
    await play_tricks(room)
    records = await records_of(cleo)
    assert traces(room, zebulon.id, NAME) == [str(zebulon.id), NAME, zebulon.id]

    await assert_erased(room, zebulon)
    assert await records_of(cleo) == records
    held = room.query("SELECT kind, balance FROM accounts WHERE balance AND kind <> 'member'")
    assert held == [("house", -room.balance(bo) - room.balance(cleo))]
    assert "No deals yet" in (await zebulon.profile()).text
    assert "hold nothing" in (await zebulon.slash("rams forget-me")).text
    assert traces(room, zebulon.id, NAME) == []


async def test_an_admin_who_granted_and_closed_a_season_is_erased(room):
    zebulon, ann = room.member(NAME, admin=True), room.member("Ann")
    await grant(zebulon, ann, 5, reason="in my own words")
    await close_season(zebulon)
    await assert_erased(room, zebulon, "in my own words")
    assert "+5" in (await ann.payments()).text


async def test_a_member_is_erased_from_past_seasons_and_under_an_earlier_name(room, admin):
    zebulon = room.member(NAME)
    await grant(admin, zebulon, 5, reason="for the birthday")
    await grant(admin, admin, 1)
    rank_everybody(room)
    await close_season(admin)
    await rename(zebulon, "Quintus")
    await zebulon.profile()
    await assert_erased(room, zebulon, "Quintus", "for the birthday")
    assert "rank 1" in (await admin.slash("rams balance", season=1)).text


@pytest.mark.parametrize("has_played", [True, False])
async def test_a_member_is_cut_out_of_the_reasons_for_other_peoples_grants(room, admin, has_played):
    zebulon, ann = room.member(NAME), room.member("Ann")
    await rename(zebulon, "Quintus")
    if has_played:
        await grant(admin, zebulon, 5)
    for reason in "beat ZEBULON twice", f"bet with <@{zebulon.id}>", "won Quintus's cup":
        await grant(admin, ann, 1, reason)
    await assert_erased(room, zebulon, "Quintus")
    history = (await ann.payments()).text
    for rest in "beat … twice", "bet with …", "won …'s cup":
        assert rest in history


@pytest.mark.parametrize(
    ("name", "reason", "left"),
    [
        ("Bo", "Bonus from Bo for Bos turbo", "Bonus from … for …s turbo"),
        ("Оля", "с поля, ОЛЯ", "с поля, …"),
        ("太郎", "太郎に勝った", "…に勝った"),
        (".*", "a .* b", "a … b"),
    ],
)
async def test_a_short_name_takes_no_other_words_with_it(room, admin, name, reason, left):
    await grant(admin, admin, 1, reason)
    await forget(room.member(name))
    assert room.query("SELECT note FROM grant_notes") == [(left,)]


async def test_one_who_left_an_open_table_is_erased_from_it(room):
    ann, zebulon, _ = await deal_suits(room, "Ann", NAME, "Cleo")
    await taps(room, "Join, Join, Join")
    await play_tricks(room)
    await room.member("Dag").tap_table("Sit down")
    await zebulon.confirm("Leave")
    assert NAME in room.table.text

    await assert_erased(room, zebulon)
    assert NAME not in room.table.text
    await room.restart()
    await ann.confirm("End")
    assert "Rematch" in room.table.labels
    assert traces(room, zebulon.id, NAME) == []
    assert room.query("SELECT amount FROM ledger WHERE reason = 'forgotten'") == [(96,)]


async def test_a_forgotten_member_may_sit_down_again_as_a_newcomer(room):
    ann, zebulon, _ = await deal_suits(room, "Ann", NAME, "Cleo")
    await taps(room, "Fold, Join, Fold")
    await room.member("Dag").tap_table("Sit down")
    await zebulon.confirm("Leave")
    await forget(zebulon)
    await zebulon.tap_table("Sit down")
    assert room.balance(zebulon) == 100
    await ann.tap_table("Next deal")
    assert len(zebulon.hand.cards) == 6  # With the turned card.


async def test_nobody_is_erased_before_confirming_or_while_seated(room, admin):
    zebulon = room.member(NAME)
    await grant(admin, zebulon, 5)
    question = await zebulon.slash("rams forget-me")
    assert question.private
    elsewhere = room.next_door()
    await elsewhere.visit(zebulon).slash("rams new", markers=False)
    before = all_rows(room)
    for refusal in await zebulon.tap("Confirm", question), await zebulon.slash("rams forget-me"):
        assert f"<#{elsewhere.channel.id}>" in refusal.text
    assert all_rows(room) == before
    assert room.balance(zebulon) == 105


async def test_copies_that_sqlite_left_behind_as_it_moved_rows_are_erased_too(room, admin):
    await grant(admin, admin, 1)
    users = [room.env.create_user(f"Member {number}") for number in range(3000)]
    Random(1).shuffle(users)
    add_crowd(room, [100] * len(users), [user.id for user in users])
    room.query("PRAGMA wal_checkpoint(TRUNCATE)")
    after_server_id = file_bytes(room).split(room.guild.id.to_bytes(8, "big"))
    copies = Counter(int.from_bytes(piece[:8], "big") for piece in after_server_id)
    user = max(users, key=lambda user: copies[user.id])
    assert copies[user.id] > 2, "more than the row and its index entry"

    await forget(Player(room, room.guild.add_member(user)))
    assert traces(room, user.id) == []
    assert room.query("SELECT count(*) FROM members") == [(3000,)]


async def test_the_log_is_emptied_later_if_a_reader_held_it_up(room, admin):
    zebulon = room.member(NAME)
    await grant(admin, zebulon, 5)
    with closing(sqlite3.connect(room.settings.database)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM members")
        await forget(zebulon)
    assert traces(room, zebulon.id, NAME)
    await room.env.advance_time(DAY / 4)
    assert traces(room, zebulon.id, NAME) == []


async def test_erasing_leaves_the_schema_as_it_was(room, admin):
    sql = """SELECT name, replace(sql, '"', '') FROM sqlite_master ORDER BY name"""
    await grant(admin, admin, 1)
    before = room.query(sql)
    await forget(admin)
    assert room.query(sql) == before


async def test_erasing_oneself_brings_no_second_top_up_even_across_a_restart(room, admin):
    ann = room.member("Ann")
    await grant(admin, ann, -100)
    await ann.slash("rams new")
    assert room.balance(ann) == 50
    await ann.tap_table("Leave")
    await forget(ann)
    await room.restart()
    await grant(admin, ann, -100)
    assert "out of markers" in (await ann.slash("rams new")).text
    await room.wait(DAY + 60)
    assert room.query("SELECT * FROM erasures") == []
    await ann.slash("rams new")
    assert room.balance(ann) == 50


async def test_a_second_erasure_in_a_day_is_given_as_the_reason_for_no_markers(room):
    ann = room.member("Ann")
    for _ in range(2):
        await ann.slash("rams new")
        await ann.tap_table("Leave")
        await forget(ann)
        await room.restart()
    assert "erased yourself twice" in (await ann.slash("rams new")).text
    assert traces(room, ann.id) == []
