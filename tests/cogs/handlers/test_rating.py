"""Ratings, and the judgements in a summary."""

import json
from functools import partial

import pytest

from bot.domain.ratings import (
    LAPSES_AFTER_DAYS,
    MOST_UNFINISHED,
    RANKED_FROM,
    WINDOW,
    JudgedDeal,
    Skill,
)
from bot.services.judging import IN_HAND_SECONDS
from bot.storage import ratings
from tests.support.database import audit, query, tamper, upgraded
from tests.support.members import close_season, forget
from tests.support.private_play import fold_daily, play_daily, play_hand
from tests.support.released import restore
from tests.support.screen_limits import assert_fits
from tests.support.tables import play_tricks, taps
from tests.support.trouble import DAY, let_weeks_pass

HOPELESS, MIDDLING, STRONG = "7C 8C 9D 7S 8S", "AC KC QD 10S 8H", "AH KH AD 9S 10C"


def skill_of(room, player, game="swedish"):
    sql = "SELECT skill FROM ratings JOIN members USING (account) WHERE user_id = ? AND game = ?"
    return next(
        (ratings.load(row[0], game)[0] for row in room.query(sql, player.id, game)), Skill(game)
    )


async def deal(room, *hands, **options):
    players = await room.seat("Ann", "Bo", "Cleo", **options)
    room.deck.stack(*hands, turned="7H", stock="JC JD JS QS KS", dealer=2)
    await players[0].tap_table("Start")
    return players


async def test_friends_who_throw_a_deal_lower_their_own_ratings_and_raise_nobodys(room):
    ann, bo, cleo = await deal(room, STRONG, MIDDLING, HOPELESS, deals=1)
    await taps(room, "Fold, Fold")
    assert skill_of(room, cleo).deals == ()
    assert [deal.lost for each in (ann, bo) for deal in skill_of(room, each).deals] == [0.25] * 2


async def test_the_summary_names_the_best_by_decisions_and_each_players_luck(room):
    await deal(room, HOPELESS, MIDDLING, STRONG, deals=1)
    await taps(room, "Join, Fold, Join")
    await play_tricks(room)
    assert "Best decisions: Cleo" in room.table.text
    assert "Luck: good cards for Cleo · poor cards for Ann" in room.table.text


async def test_leaving_hides_no_mistake_and_a_stand_ins_moves_earn_nothing(room):
    ann, bo, _ = await deal(room, HOPELESS, MIDDLING, STRONG)
    await taps(room, "Join")
    await ann.confirm("Leave")
    await bo.confirm("Leave")
    await taps(room, "Join")
    await play_tricks(room)
    (anns,), (bos,) = skill_of(room, ann).deals, skill_of(room, bo).deals
    assert anns.lost == 0.25
    assert not anns.finished
    assert bos == JudgedDeal(finished=False)


async def test_deals_that_somebody_never_saw_are_not_held_against_them(room):
    ann, bo = await room.seat("Ann", "Bo", game="russian", deals=4)
    await ann.tap_table("Start")
    await bo.confirm("Leave")
    await ann.confirm("Leave")
    assert room.state.deal_number > 1
    assert [len(skill_of(room, each, "russian").deals) for each in (ann, bo)] == [1, 1]


async def test_practice_does_not_count(room):
    ann, *_ = await deal(room, HOPELESS, MIDDLING, STRONG, markers=False)
    await taps(room, "Fold, Fold")
    await ann.slash("rams practice")
    await play_hand(ann)
    assert room.query("SELECT * FROM ratings") == []
    assert "no rating yet" in (await ann.ratings()).text


async def test_a_dailys_move_counts_though_its_deal_is_never_finished(room):
    ann = room.member("Ann")
    await ann.slash("rams daily", game="russian")
    await ann.tap("Keep")
    await room.wait(IN_HAND_SECONDS)
    (judged,) = skill_of(room, ann, "russian").deals
    assert judged.at_stake > 0
    assert not judged.finished
    await play_daily(ann, game="russian")
    assert {each.finished for each in skill_of(room, ann, "russian").deals} == {True}


async def test_it_is_provisional_with_a_chart_outlasts_a_season_and_is_erased(room, admin):
    ann = room.member("Ann")
    for _ in range(2):
        await room.wait(24 * 3600)
        result = await play_daily(ann, game="russian")
    await close_season(admin)
    rating = skill_of(room, ann, "russian").rating
    shown = await admin.ratings("russian", member=ann)
    assert f"Ann: {rating} ± 320\n-# provisional" in shown.text
    assert not shown.private
    assert len(shown.attachments) == 1
    assert (await ann.tap("Rating", result)).text == shown.text
    assert "Ann: no rating yet" in (await admin.tap("Swedish Rams", shown)).text
    await forget(ann)
    assert room.query("SELECT * FROM ratings") == []


async def rate(room, member, deals):
    """Add judged deals to a member's Swedish rating, as if they had just been played."""
    await member.prefer("ping_at_once")  # Which gives them an account.
    ((account,),) = room.query("SELECT account FROM members WHERE user_id = ?", member.id)
    for deal in deals:
        add = partial(ratings.add, game="swedish", deals={account: deal}, replacing="")
        database = room.env.bot.services.database
        await database.transaction(room.guild.id, partial(add, now=room.env.now().timestamp()))


async def test_the_ranked_come_before_the_provisional_and_the_unlisted_are_left_out(room, admin):
    members = [room.member("w" * 30 + str(n)) for n in range(11)] + [room.member("Zoe")]
    for number, member in enumerate(members):
        await rate(room, member, [JudgedDeal(number / 20, 1)] * (RANKED_FROM if number else 9))
    shown = await members[-1].ratings()
    assert_fits(room.stored(shown.id).components)
    assert "provisional" not in shown.text
    assert "Zoe: 1000 ± 190\n-# rank 11" in shown.text
    for member in members[1:3]:
        await admin.slash("rams-admin unlist", member=member)
    shown = await members[-1].ratings()
    assert "provisional" in shown.text
    assert "Zoe: 1000 ± 190\n-# rank 9" in shown.text
    assert "rank 9" in (await members[-1].profile()).text


async def test_a_short_lucky_run_is_ranked_below_a_long_one_that_is_nearly_as_good(room):
    ann, bo = room.member("Ann"), room.member("Bo")
    await rate(room, ann, [JudgedDeal(0.107, 1)] * WINDOW)
    await rate(room, bo, [JudgedDeal(0.09, 1)] * RANKED_FROM)
    text = (await bo.ratings()).text
    assert "1` Ann · 1600 ± 100\n` 2` Bo · 1645 ± 190" in text
    for phrase in "not cards", "low end", "Review", "Drill":
        assert phrase in text


async def test_a_rank_lapses_when_its_player_is_long_away_and_comes_back_with_five_deals(room):
    ann, bo = room.member("Ann"), room.member("Bo")
    await rate(room, ann, [JudgedDeal(0.021, 1)] * RANKED_FROM)
    await let_weeks_pass(room, (LAPSES_AFTER_DAYS - 1) * DAY)
    await rate(room, bo, [JudgedDeal(0.55, 1)] * RANKED_FROM)
    assert "Bo: 1000 ± 190\n-# rank 2" in (await bo.ratings()).text
    await let_weeks_pass(room, 2 * DAY)
    await rate(room, ann, [JudgedDeal(0.021, 1)] * 4)
    text = (await bo.ratings()).text
    assert "Ann" not in text
    assert "Bo: 1000 ± 190\n-# rank 1" in text
    assert "1900 ± 180\n-# unranked" in (await ann.profile()).text
    await rate(room, ann, [JudgedDeal(0.021, 1)])
    assert "1900 ± 170\n-# rank 1" in (await ann.profile()).text


async def test_a_deal_at_a_table_is_dated_and_a_fold_is_known_as_one(room):
    ann, bo, _ = await deal(room, HOPELESS, MIDDLING, STRONG)
    await taps(room, "Fold, Join, Join")
    await play_tricks(room)
    assert [skill_of(room, each).deals[0].sat_out for each in (ann, bo)] == [True, False]
    assert skill_of(room, ann).played_at == pytest.approx([room.env.now().timestamp()], abs=60)


async def test_only_its_owner_is_told_why_a_rating_is_withheld(room):
    ann, bo = room.member("Ann"), room.member("Bo")
    await rate(room, ann, [JudgedDeal(finished=False)] * (MOST_UNFINISHED + 1))
    assert "not played to the end" in (await ann.profile()).text
    for public in await ann.ratings(), await bo.slash("rams profile", member=ann):
        assert "no rating just now" in public.text
        assert "not played" not in public.text


@pytest.mark.parametrize("deals", [4, RANKED_FROM - 1, RANKED_FROM, 31, 45, 82, 83, 99, WINDOW])
def test_an_upgrade_files_an_old_rating_as_the_bot_would(tmp_path, deals):
    played = [(0.1, 0.5, True, "")] * deals + [(0, 0, False, "")]
    rating = Skill("russian", tuple(JudgedDeal(*each) for each in played)).rating
    path = restore(tmp_path / "old.db", 6)
    stored = json.dumps({"game": "russian", "deals": played, "history": []})
    change = f"skill = '{stored}', rating = {rating or 'NULL'}, sure = {deals == WINDOW}"
    tamper(path, f"UPDATE ratings SET {change} WHERE game = 'russian'")
    assert audit(upgraded(path)) == []
    ranked = query(path, "SELECT DISTINCT low_end NOT NULL FROM ratings WHERE game = 'russian'")
    assert ranked == [(deals >= RANKED_FROM,)]


async def test_the_audit_names_what_was_changed(room, tmp_path):
    faults = {
        "ratings SET rating = 3000": "its rating does not follow from its deals",
        "ratings SET skill = 'x'": "its rating cannot be read",
        "dailies SET result = 99": "its result is not that of its game",
        "dailies SET score = 100": "its score does not follow from its marks",
        "daily_deals SET record = 'x'": "its record does not replay",
        "private_games SET state = '{}'": "it cannot be read",
    }
    await fold_daily(room.member("Ann"))
    for number, (change, fault) in enumerate(faults.items()):
        copy = tmp_path / f"copy-{number}.db"
        room.query("VACUUM INTO ?", str(copy))
        tamper(copy, f"UPDATE {change}")
        assert fault in audit(copy)[0]
