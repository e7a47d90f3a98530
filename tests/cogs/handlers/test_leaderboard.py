import re
from random import Random

import pytest

from tests.support.database import add_crowd, rank_everybody
from tests.support.members import close_season, grant, rename
from tests.support.tables import fold_deal, swedish

CROWD = 9_998


def listed(seen):
    rows = re.findall(r"^`\s*(\d+)` (.+?) · ([\d,]+)", seen.text, re.MULTILINE)
    return [(int(rank), name, int(balance.replace(",", ""))) for rank, name, balance in rows]


def ranking(balances):
    """By the definition: one more than the number who have more. Of equals, the oldest first."""
    ordered = sorted(balances.items(), key=lambda item: -item[1])
    first_with = {}
    return [(first_with.setdefault(b, n), name, b) for n, (name, b) in enumerate(ordered, 1)]


async def test_ten_thousand_members_page_in_order_with_ties_and_the_callers_rank(room, admin):
    ann, bo = room.member("Ann"), room.member("Bo")
    await grant(admin, ann, 150)
    await grant(admin, bo, 900)
    crowd = Random(1).choices(range(1, 1500), k=CROWD)
    add_crowd(room, crowd)
    rank_everybody(room)
    expected = ranking({"Ann": 250, "Bo": 1000} | {f"Member {n}": b for n, b in enumerate(crowd)})
    own_rank = 2 + sum(balance > 250 for balance in crowd)
    assert len({rank for rank, _, _ in expected[:30]}) < 10

    board = await ann.slash("rams balance")
    assert not board.private
    for tap, page in (None, 0), ("›", 1), ("›", 2), ("»", 999), ("‹", 998), ("«", 0):
        if tap:
            await ann.tap(tap, board)
            board = room.message(board.id)
        assert listed(board) == expected[page * 10 : page * 10 + 10]
        assert f"{page + 1} of 1000" in board.text
        assert f"Ann: 250 markers, rank {own_rank}" in board.text
        assert ("‹" in board.labels) == (page > 0)
        assert ("›" in board.labels) == (page < 999)


@pytest.fixture
async def ann(room, admin):
    """Last of 26, on the third page."""
    ann = room.member("Ann")
    await grant(admin, ann, 1)
    rank_everybody(room)
    add_crowd(room, range(500, 525))
    return ann


async def test_somebody_else_who_pages_gets_a_private_copy_with_their_own_rank(room, admin, ann):
    bo = room.member("Bo")
    await grant(admin, bo, 900)
    rank_everybody(room)
    board = await ann.slash("rams balance")

    copy = await bo.tap("›", board)
    assert copy.private
    assert "2 of 3" in copy.text
    assert "Bo: 1000 markers, rank 1" in copy.text
    further = await bo.tap("›", copy)
    assert further.id == copy.id
    assert "3 of 3" in further.text
    assert room.message(board.id).text == board.text


async def test_the_member_asked_about_stays_in_view_from_page_to_page(room, ann):
    bo = room.member("Bo")
    board = await bo.slash("rams balance", member=ann)
    await bo.tap("›", board)
    assert "Ann: 101 markers, rank 26" in room.message(board.id).text


async def test_a_renamed_member_keeps_one_line_under_the_new_name(room, ann):
    await rename(ann, "Annika")
    board = await ann.slash("rams balance")
    await ann.tap("»", board)
    assert listed(room.message(board.id))[-2:] == [(25, "Member 0", 500), (26, "Annika", 101)]


async def test_a_member_who_left_is_listed_by_name_and_finds_their_markers_on_return(room, admin):
    ann = room.member("Ann")
    await grant(admin, ann, 5)
    rank_everybody(room)
    room.guild.remove_member(ann.actor)
    assert listed(await admin.slash("rams balance")) == [(1, "Ann", 105)]
    room.guild.add_member(ann.actor.user)
    assert "Ann: 105 markers" in (await ann.slash("rams balance")).text


async def test_a_leaderboard_stays_with_its_season_when_that_is_closed(room, admin, ann):
    board = await ann.slash("rams balance")
    await close_season(admin)
    await ann.tap("»", board)
    assert listed(room.message(board.id))[-1] == (26, "Ann", 101)


async def test_looking_at_an_empty_leaderboard_stores_nothing(room):
    board = await room.member("Ann").slash("rams balance")
    assert "Nobody has played" in board.text
    assert "has 100 markers" in board.text
    assert room.query("SELECT * FROM members") == []


async def test_only_those_who_have_played_a_deal_this_season_are_ranked(room, admin):
    (dag,) = await room.seat("Dag")
    await dag.tap_table("Leave")
    ann, *_ = await swedish(room, deals=1)
    await fold_deal(room)
    board = await dag.slash("rams balance")
    assert [name for _, name, _ in listed(board)] == ["Ann", "Bo", "Cleo"]
    assert "is ranked after playing" in board.text
    await close_season(admin)
    await ann.slash("rams new")
    assert listed(await ann.slash("rams balance")) == []
    assert len(listed(await ann.slash("rams balance", season=1))) == 3


async def test_an_admin_takes_a_name_off_the_leaderboards_and_puts_it_back(room, admin):
    ann, bo, _ = await swedish(room, deals=1)
    await fold_deal(room)
    await admin.slash("rams-admin unlist", member=ann)
    assert [name for _, name, _ in listed(await bo.slash("rams balance"))] == ["Bo", "Cleo"]
    await close_season(admin)
    assert len(listed(await bo.slash("rams balance", season=1))) == 2
    await admin.slash("rams-admin unlist", member=ann, undo=True)
    assert len(listed(await bo.slash("rams balance", season=1))) == 3
