"""The daily's score: its rank, squares and reviews, what the expert did, and older dailies."""

import json
import re
from random import Random

import pytest

from benchmarks.daily import PLAYERS
from bot.domain.ratings import MOST_UNFINISHED
from engine.ai import judge
from engine.record import from_json, to_record
from tests.support.database import execute
from tests.support.members import forge
from tests.support.panels import mornings_in
from tests.support.private_play import fold_daily, play_daily, play_daily_by
from tests.support.released import reopen
from tests.support.screen_limits import assert_fits
from tests.support.seasons import tab
from tests.support.secrecy import assert_shows_only, knowledge
from tests.support.trouble import DAY, HOUR, bot_down

SQUARES = {"a blunder": "🟥", "a mistake": "🟧", "a slip": "🟨"}


def squares_of(seen):
    return re.search(r"^## (\S+)$", seen.text, re.MULTILINE)[1]


def score_of(seen):
    return int(re.search(r"decisions (\d+) of 100", seen.text)[1])


def player(name):
    random = Random(0)
    return lambda view: PLAYERS[name](view, random)


async def test_the_squares_and_the_score_are_those_of_the_reviews_and_of_the_share(room):
    ann = room.member("Ann")
    result = await play_daily_by(player("easy"), ann)
    squares, lost = "", []
    for number in "12345":
        review = await ann.tap(number, result)
        faults = "\n".join(re.findall(r"^You chose .*", review.text, re.MULTILINE))
        squares += next((square for grade, square in SQUARES.items() if grade in faults), "🟩")
        costs = map(float, re.findall(r"([\d.]+) marker", faults))
        lost.append(min(round(10 * sum(costs)), 20))
    shared = await ann.tap("Share", result)
    assert len(set(squares)) > 1
    assert squares_of(result) == squares_of(shared) == squares
    assert score_of(result) == score_of(shared) == 100 - sum(lost)


async def test_every_list_puts_good_decisions_above_a_better_result(room, admin):
    await admin.slash("rams-admin settings", club_channel=room.channel)
    ann, bo = room.member("Ann"), room.member("Bo")
    await fold_daily(bo)
    execute(room.settings.database, "UPDATE dailies SET result = result + 999")
    result = await play_daily_by(judge.choose, ann)
    assert squares_of(result) == "🟩" * 5
    assert "Rank 1 of 2" in result.text
    assert "Rank 2 of 2" in (await bo.slash("rams daily")).text
    assert "Ann · 2" in (await tab(ann, "Dailies")).text
    assert "Ann · 10" in (await tab(ann, "Season")).text
    await room.wait_until("2026-01-02 08:15")
    assert "Ann\n-# Swedish Rams · 2 played · decisions 100 of 100" in mornings_in(room)[-1].text
    execute(room.settings.database, "UPDATE dailies SET result = result - 999 WHERE score < 100")


async def test_the_weakest_russian_daily_has_five_deals_that_count(room):
    ann = room.member("Ann")
    result = await play_daily_by(lambda view: judge.values(view)[-1].move, ann, game="russian")
    assert "🟩" not in squares_of(result)
    assert "could change little" not in (await ann.tap("5", result)).text
    ((skill,),) = room.query("SELECT skill FROM ratings")
    assert len(json.loads(skill)["deals"]) == 5


async def test_nobody_runs_out_of_markers_and_the_result_is_the_sum_of_the_deals(room):
    result = await play_daily_by(lambda view: judge.values(view)[-1].move, room.member("Ann"))
    deals = [from_json(record) for (record,) in room.query("SELECT record FROM daily_deals")]
    assert {(deal.setup.scores, deal.setup.pot) for deal in deals} == {((100,) * 4, 0)}
    total = sum(deal.scores[0] - 100 for deal in deals)
    assert f"Result: −{-total} markers" in result.text


@pytest.mark.parametrize("game", ["swedish", "russian"])
async def test_what_the_expert_did_shows_no_card_that_the_expert_did_not_see(room, game):
    ann = room.member("Ann")
    result = await play_daily_by(player("always out"), ann, game=game)
    assert_shows_only(room, result)
    assert_shows_only(room, await ann.tap("Share", result))
    page = await ann.tap("What the expert did", result)
    for number, record in room.query("SELECT number, record FROM daily_deals ORDER BY number"):
        page = page if number == 1 else await ann.tap(str(number), page)
        experts = to_record(judge.played_by_experts(from_json(record)))
        public, held = knowledge(experts)
        assert f"deal {number}" in page.text
        assert {*experts["hands"][0].split()} <= page.cards
        assert_shows_only(room, page, public | held[0])
        assert_fits(room.stored(page.id).components)
    assert (await ann.tap("Back", page)).text == result.text


async def test_the_expert_shows_nothing_before_the_end_nor_to_another_member(room):
    ann = room.member("Ann")
    await ann.slash("rams daily")
    await ann.tap("Fold")
    ((daily_id,),) = room.query("SELECT daily FROM daily_deals")
    assert not (await forge(ann, f"rams:experts_deal:{daily_id}:1")).cards
    await fold_daily(ann)
    assert (await forge(ann, f"rams:experts_deal:{daily_id}:1")).cards
    assert not (await forge(ann, f"rams:experts_deal:{daily_id}:6")).cards
    assert not (await forge(room.member("Bo"), f"rams:experts_deal:{daily_id}:1")).cards


async def test_the_second_releases_dailies_are_scored_and_open_whether_finished_or_in_hand(room):
    (vera,) = (await reopen(room, 6))["alone"].players
    await room.wait(1)
    ((daily_id, score),) = room.query("SELECT id, score FROM dailies WHERE game = 'russian'")
    assert 0 < score < 100
    assert "Vera · 1" in (await tab(vera, "Dailies")).text
    result = await forge(vera, f"rams:daily_result:{daily_id}")
    assert score_of(result) == score
    assert "Rank 1 of 1" in result.text
    assert "Result: 11 points added" in result.text
    assert (await vera.tap("What the expert did", result)).cards
    assert len(squares_of(await play_daily(vera))) == 5


@pytest.mark.slow
async def test_only_the_member_is_told_that_unfinished_dailies_withhold_their_rating(room):
    ann = room.member("Ann")
    for _ in range(MOST_UNFINISHED + 1):
        await ann.slash("rams daily")
        async with bot_down(room):  # That spares the test the chores of the hours between.
            await room.wait(2 * DAY)
    public, own = await tab(ann, "Ratings"), await ann.slash("rams profile")
    assert not public.private
    assert "no rating just now" in public.text
    assert "to the end" not in public.text
    assert own.private
    assert "not played to the end, in a daily" in own.text


async def test_marks_that_are_damaged_are_made_again(room):
    ann = room.member("Ann")
    result = await fold_daily(ann)
    execute(room.settings.database, "UPDATE dailies SET marks = '[['")
    assert (await ann.slash("rams daily")).text == result.text


async def test_a_damaged_deal_does_not_keep_a_daily_from_being_finished(room, errors_logged):
    ann = room.member("Ann")
    await ann.slash("rams daily")
    await ann.tap("Fold")
    ((record,),) = room.query("SELECT record FROM daily_deals")
    execute(room.settings.database, "UPDATE daily_deals SET record = 'x'")
    result = await fold_daily(ann)
    assert "Rank 1 of 1" in result.text
    for label in "1", "What the expert did":
        assert "damaged" in (await ann.tap(label, result)).text
    assert errors_logged
    errors_logged.clear()
    execute(room.settings.database, f"UPDATE daily_deals SET record = '{record}' WHERE number = 1")


async def test_a_morning_message_after_an_upgrade_names_yesterdays_best(room, admin):
    await admin.slash("rams-admin settings", club_channel=room.channel)
    result = await fold_daily(room.member("Ann"))
    async with bot_down(room):
        execute(room.settings.database, "UPDATE dailies SET marks = NULL, score = NULL")
        await room.wait(DAY + 9 * HOUR)
    await room.wait(HOUR)
    best = f"Ann\n-# Swedish Rams · 1 played · decisions {score_of(result)} of 100"
    assert best in mornings_in(room)[-1].text
