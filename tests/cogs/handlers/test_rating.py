"""Ratings, and the judgements in a summary."""

from bot.domain.ratings import WINDOW, JudgedDeal, Skill
from bot.services.judging import IN_HAND_SECONDS
from bot.storage.ratings import load
from tests.support.database import audit, tamper
from tests.support.members import close_season, forget
from tests.support.private_play import fold_daily, play_daily, play_hand
from tests.support.screen_limits import assert_fits
from tests.support.tables import play_tricks, taps

HOPELESS, MIDDLING, STRONG = "7C 8C 9D 7S 8S", "AC KC QD 10S 8H", "AH KH AD 9S 10C"


def skill_of(room, player, game="swedish"):
    sql = "SELECT skill FROM ratings JOIN members USING (account) WHERE user_id = ? AND game = ?"
    return next((load(row[0], game)[0] for row in room.query(sql, player.id, game)), Skill(game))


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
    assert f"Ann: {rating} · provisional" in shown.text
    assert not shown.private
    assert len(shown.attachments) == 1
    assert (await ann.tap("Rating", result)).text == shown.text
    assert "Ann: no rating yet" in (await admin.tap("Swedish Rams", shown)).text
    await forget(ann)
    assert room.query("SELECT * FROM ratings") == []


async def test_the_sure_are_ranked_above_the_provisional_and_the_unlisted_are_left_out(room, admin):
    members = [room.member("w" * 30 + str(n)) for n in range(11)] + [room.member("Zoe")]
    for number, member in enumerate(members):
        await member.slash("rams daily")
        await room.wait(IN_HAND_SECONDS)
        skill = Skill("swedish", (JudgedDeal(number / 20, 1),) * (WINDOW if number else 9))
        deals = [[*each[:2], int(each.finished), ""] for each in skill.deals]
        stored = str({"game": "swedish", "deals": deals}).replace("'", '"')
        tamper(
            room.settings.database,
            f"UPDATE ratings SET skill = '{stored}', sure = {skill.is_sure:d},"
            f" rating = {skill.rating} WHERE account = (SELECT max(account) FROM ratings)",
        )
    shown = await members[-1].ratings()
    assert_fits(room.stored(shown.id).components)
    assert "provisional" not in shown.text
    assert "Zoe: 1000 · rank 11" in shown.text
    for member in members[1:3]:
        await admin.slash("rams-admin unlist", member=member)
    shown = await members[-1].ratings()
    assert "provisional" in shown.text
    assert "Zoe: 1000 · rank 9" in shown.text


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
