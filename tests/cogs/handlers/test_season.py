"""Season points, the tabs that show them, and a season's end."""

from dataclasses import replace
from functools import partial

import pytest

from bot.storage.club import seasons
from tests.support.database import audit, rank_everybody, tamper, traces
from tests.support.managers import bar
from tests.support.members import close_season, forget
from tests.support.nights import BriefNight
from tests.support.private_play import fold_daily
from tests.support.room import open_room
from tests.support.seasons import (
    enrolled,
    finish_dailies,
    posted,
    season_points,
    set_up,
    tab,
)
from tests.support.trouble import (
    DAY,
    bot_down,
    let_weeks_pass,
    run_with_wrong_clock,
)

OVER = "is over"


@pytest.fixture
async def room(tmp_path):
    """It is Wednesday, and Stockholm's summer time begins on Sunday."""
    async with open_room(tmp_path, starts_at="2026-03-25 12:00") as room:
        yield room


@pytest.fixture
async def club(room, admin):
    """Ann leads Bo in a season that ends on Monday, at 06:00 UTC."""
    ann, bo = await enrolled(admin, "Ann", "Bo")
    await set_up(admin, club_channel=room.channel, season_weeks=1, time_zone="Stockholm")
    finish_dailies(room, ann, bo)
    return ann, bo


async def test_a_daily_shows_in_the_week_and_in_the_season(room):
    ann = room.member("Ann")
    await fold_daily(ann)
    assert (await tab(ann)).labels == ["Markers", "Ratings", "Season", "Dailies"]
    assert "Ann · 1" in (await tab(ann, "Dailies")).text
    assert "Ann · 10" in (await tab(ann, "Season")).text
    await let_weeks_pass(room, 7 * DAY)
    assert "Nobody has played this week" in (await tab(ann, "Dailies")).text
    assert "Ann · 1" in (await tab(ann, "Dailies", "Last week")).text


async def test_a_season_ends_on_monday_morning_once_and_leaves_the_balances(room, club):
    ann, _ = club
    rank_everybody(room)
    await room.wait_until("2026-03-30 05:59")
    assert posted(room, OVER) == []
    await room.wait_until("2026-03-30 06:02")
    await room.restart()
    (news,) = posted(room, OVER)
    assert "The champion is Ann, with 10 points" in news.text
    assert "season.png" in repr(news.parts)
    assert news.pinged == []
    assert "Bo · 8" in (await ann.tap("Final standings", news)).text
    assert "Ann · 101" in (await tab(ann)).text
    assert "The champion is Ann" in (await tab(ann, season=1)).text
    assert "🏆 Season 1 · Ann" in (await tab(ann, "Season")).text
    assert await season_points(room) == []


async def test_points_are_frozen_at_the_end_though_the_bot_acts_on_it_days_later(room, admin, club):
    ann, bo = club
    async with bot_down(room):
        await room.wait_until("2026-04-01 12:00")
    for days_ago in range(5):  # The last two are of the old week, but are finished too late.
        finish_dailies(room, bo, days_ago=days_ago)
    await set_up(admin, season_weeks=4)
    await room.wait(2 * DAY)
    assert await season_points(room, season=1) == [("Ann", 10), ("Bo", 8)]
    assert await season_points(room) == [("Bo", 10)]
    assert len(posted(room, OVER)) == 1
    assert "Season 2" in (await tab(ann, "Season")).text


async def test_an_outage_of_several_seasons_crowns_only_the_one_that_was_played(room, club):
    await let_weeks_pass(room, 47 * DAY + 1)  # By then the dailies are old enough to be pruned.
    assert [seen.text.count("Ann") for seen in posted(room, OVER)] == [1]
    assert room.query("SELECT count(champion), max(number) FROM seasons") == [(1, 8)]
    assert room.query("SELECT * FROM dailies") == []


async def test_a_clock_that_is_far_ahead_for_a_while_ends_and_closes_nothing(room, club):
    _, bo = club
    async with run_with_wrong_clock(room, 400 * DAY):
        await room.wait(3000)
    finish_dailies(room, bo, days_ago=1)
    finish_dailies(room, bo, days_ago=2)
    assert await season_points(room) == [("Bo", 10), ("Ann", 8)]


async def test_a_clock_that_is_behind_for_a_while_shortens_no_season(room, admin, club):
    await set_up(admin, season_weeks=4)
    async with run_with_wrong_clock(room, -400 * DAY):
        await room.wait(3000)
    await room.wait_until("2026-03-30 07:00")
    assert await season_points(room) == [("Ann", 10), ("Bo", 8)]


async def test_a_season_that_was_begun_by_a_wrong_clock_still_takes_points(room, admin):
    (ann,) = await enrolled(admin, "Ann")
    async with run_with_wrong_clock(room, 400 * DAY):
        await close_season(admin)
    await room.wait(60)
    finish_dailies(room, ann)
    assert await season_points(room) == [("Ann", 10)]


async def test_without_a_length_points_add_up_in_one_row_each_and_nothing_is_posted(room, admin):
    ann, bo = await enrolled(admin, "Ann", "Bo")
    for order in (ann, bo), (bo,), (ann, bo):
        finish_dailies(room, *order)
        await let_weeks_pass(room, 7 * DAY)
    assert room.messages() == []
    assert await season_points(room) == [("Ann", 20), ("Bo", 18)]
    assert len(room.query("SELECT * FROM season_scores")) == 2


async def test_clearing_the_length_calls_the_end_off(room, admin, club):
    await set_up(admin, season_weeks=0)
    await let_weeks_pass(room, 7 * DAY)
    assert await season_points(room) == [("Ann", 10), ("Bo", 8)]


async def test_an_admin_crowns_the_leader_and_resets_the_balances(room, admin, club):
    ann, bo = club
    rank_everybody(room)
    assert "Ann leads on season points" in (await admin.slash("rams-admin season")).text
    await close_season(admin)
    assert "markers start afresh" in posted(room, OVER)[0].text
    assert room.balance(ann) == 0
    assert "Ann · 101" in (await tab(ann, season=1)).text
    await room.wait(60)
    finish_dailies(room, bo, days_ago=1)
    assert await season_points(room) == [("Bo", 10)]
    assert await season_points(room, season=1) == [("Ann", 10), ("Bo", 8)]


async def test_only_the_champions_of_old_seasons_are_kept(room, admin, club):
    for _ in range(13):
        await close_season(admin)
    assert room.query("SELECT * FROM season_scores") == []
    assert "champion is Ann, with 10" in (await tab(club[0], "Season", season=1)).text


@pytest.mark.parametrize("is_weekly", [True, False])
async def test_only_a_weekly_night_earns_points(room, is_weekly):
    night = await BriefNight.started(room, 4, rounds=1)
    await room.env.bot.services.nights.change(night.state, partial(replace, is_weekly=is_weekly))
    await night.play_out()
    points = [amount for _, amount in await season_points(room)]
    assert (points[:1], len(points)) == (([10], 4) if is_weekly else ([], 0))


async def test_of_two_weekly_nights_in_one_week_the_better_counts(room, admin):
    (ann,) = await enrolled(admin, "Ann")
    ((account,),) = room.query("SELECT account FROM members WHERE user_id = ?", ann.id)
    for points in 6, 10, 8:
        add = partial(seasons.add_night_points, week=1, account=account, points=points)
        await room.env.bot.services.database.write(room.guild.id, add)
    assert room.query("SELECT points FROM night_points") == [(10,)]


@pytest.mark.parametrize("command", ["rams-admin unlist", "rams-admin bar"])
async def test_every_list_rank_and_count_leaves_out_the_same_members(room, admin, command):
    (ann,) = await enrolled(admin, "Ann")
    await set_up(admin, club_channel=room.channel)
    finish_dailies(room, ann)
    bo = room.member("Bo")
    assert "Rank 2 of 2" in (await fold_daily(bo)).text
    await admin.slash(command, member=ann)
    assert "Rank 1 of 1" in (await bo.slash("rams daily")).text
    assert "Ann" not in (await tab(bo, "Dailies")).text
    assert await season_points(room) == [("Bo", 10)]
    await room.wait(DAY)
    assert "best: Bo\n-# Swedish Rams · 1 played" in posted(room, "Yesterday's best")[0].text
    await admin.slash(command, member=ann, undo=True)
    assert await season_points(room) == [("Ann", 10), ("Bo", 8)]


async def test_an_unlisted_member_sees_their_result_but_has_no_rank(room, admin):
    (ann,) = await enrolled(admin, "Ann")
    await admin.slash("rams-admin unlist", member=ann)
    assert "Not on the lists" in (await fold_daily(ann)).text


async def test_a_barred_leader_is_not_crowned(room, admin, club):
    await bar(admin, club[0])
    await close_season(admin)
    assert "champion is Bo" in posted(room, OVER)[0].text


async def test_an_erased_champion_leaves_no_trace_and_the_title_passes_to_nobody(room, admin, club):
    ann, bo = club
    await close_season(admin)
    await forget(ann)
    assert traces(room, ann.id) == []
    assert "champion" not in (await tab(bo, "Season", season=1)).text


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        ("UPDATE seasons SET champion_points = 11 WHERE number = 1", "champion's points"),
        ("UPDATE seasons SET ended_at = NULL", "does not agree with the server"),
        ("UPDATE seasons SET open_week = 'soon'", "cannot be read"),
        ("UPDATE season_scores SET weeks = 2", "its weeks cannot give"),
        ("UPDATE seasons SET champion = 1 WHERE number = 1", "champion who is no member"),
    ],
)
async def test_the_audit_finds_a_damaged_season(room, admin, club, damage, fault):
    await close_season(admin)
    room.audited = False
    await room.env.bot.close()
    tamper(room.settings.database, damage)
    assert fault in " ".join(audit(room.settings.database))
