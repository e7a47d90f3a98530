"""The leaks on a profile, and **Drill**."""

import asyncio
from functools import partial
from math import inf

import pytest

from bot.domain.coach.drills import MOST_POSITIONS
from bot.domain.coach.leaks import DEALS_REMEMBERED
from bot.domain.learning.private_games import Kind
from bot.domain.members import Owner
from bot.domain.tables.actions import MakeMove
from bot.domain.tables.mistakes import Mistake, MistakeInDeal
from bot.errors import Refused
from bot.services.coach.leaks import LeakService
from bot.storage.coach import drills
from bot.storage.coach.pupils import Pupil
from bot.storage.database import Database
from bot.storage.learning import private_games
from engine.ai.habits import Habit
from engine.ai.puzzles import Trap
from engine.core.moves import parse_move
from engine.record import from_record, to_record
from tests.support.coach import answer, drill_of, join_with_nothing, open_drill, sit_through
from tests.support.database import audit, execute
from tests.support.deals import swedish
from tests.support.members import choose_language, forge, forget
from tests.support.private_play import in_dm, play_daily, play_hand
from tests.support.screen_limits import assert_fits, sent
from tests.support.secrecy import assert_shows_only, knowledge
from tests.support.trouble import DAY, let_weeks_pass

COACHS_TABLES = "pupils", "mistakes", "drill_positions"


@pytest.fixture
async def trio(room):
    return [room.member(name) for name in ("Ann", "Bo", "Cleo")]


def rows(room):
    return [room.query(f"SELECT count(*) FROM {table}")[0][0] for table in COACHS_TABLES]


async def test_a_mistake_is_named_once_it_is_a_habit_and_only_to_its_maker(room, trio):
    ann, bo, _ = trio
    await join_with_nothing(room, trio, times=3)
    assert "Play some more deals" in (await ann.slash("rams profile")).text
    await join_with_nothing(room, trio)
    await room.restart()
    own = await ann.slash("rams profile")
    habit = "You swap too seldom\n-# About "
    assert habit in own.text or "You join with too little\n-# About " in own.text
    assert "markers an evening" in own.text
    for public in await bo.slash("rams profile", member=ann), await ann.tap("Share", own):
        assert "an evening" not in public.text
        assert not public.offers("drill")


async def test_dailies_and_practice_count_but_not_a_direct_message(room):
    ann = room.member("Ann")
    await play_daily(ann)
    assert room.query("SELECT deals FROM pupils") == [(5,)]
    for player in ann, in_dm(ann):
        await player.slash("rams practice")
        await play_hand(player)
        assert room.query("SELECT deals FROM pupils") == [(6,)]


@pytest.mark.slow
async def test_a_drill_asks_before_it_tells_and_ends_on_a_score(room, trio):
    await join_with_nothing(room, trio)
    ann, ledger = trio[0], room.query("SELECT * FROM ledger")

    def check(screen, drill):
        record = drill.question.puzzle.trap.record
        public, held = knowledge(record)
        assert_shows_only(room, screen, public | held[from_record(record).on_turn])
        assert screen.private
        assert not screen.attachments
        assert ("💡" in screen.text) == drill.is_answered
        is_told = "You once got this wrong" in screen.text
        assert is_told == (drill.is_answered and drill.question.is_own)
        if not drill.is_answered:
            ids = [button.custom_id for button in screen.buttons]
            assert ids == [f"rams:drill_answer:swedish:{drill.id}:{drill.number}:{n}" for n in "01"]

    questions, last = await sit_through(ann, rightly=True, at_each=check)
    assert len(questions) == 5
    assert any(question.is_own for question in questions)
    assert "You got 5 of 5" in last.text
    assert "1 of 5" in (await ann.tap("Five more", last)).text
    assert room.query("SELECT * FROM ledger") == ledger


@pytest.mark.slow
async def test_a_miss_comes_back_in_the_next_drill_and_a_success_after_a_rest(room):
    ann = room.member("Ann")
    missed, last = await sit_through(ann, rightly=False)
    assert "You got 0 of 5" in last.text
    assert not any(question.position for question in missed), "not within the same drill"
    again, _ = await sit_through(ann, rightly=True)
    learnt = {question.position.id for question in again if question.position}
    assert learnt

    resting = "SELECT id FROM drill_positions WHERE successes = 1 AND missed_in IS NULL"
    assert {number for (number,) in room.query(resting)} == learnt
    execute(room.settings.database, "DELETE FROM drill_positions WHERE successes = 0")
    same_day, _ = await sit_through(ann, rightly=True)
    assert not any(question.position for question in same_day)
    await room.wait(DAY + 60)
    next_day, _ = await sit_through(ann, rightly=True)
    assert {question.position.id for question in next_day if question.position} & learnt


async def test_a_question_waits_through_a_restart_and_is_answered_once(room):
    ann, bo = room.member("Ann"), room.member("Bo")
    asked = await open_drill(ann)
    await room.restart()
    screen = await open_drill(ann)
    assert screen.text == asked.text
    assert "❌" in (await answer(ann, screen, rightly=False)).text
    assert "❌" in (await answer(ann, asked, rightly=True)).text
    assert drill_of(ann).answers == (False,)
    assert "That drill is over" in (await forge(bo, asked.buttons[0].custom_id)).text


@pytest.mark.slow
@pytest.mark.parametrize("language", ["sv", "ru"])
async def test_a_russian_drill_fits_in_words_in_other_languages(room, admin, language):
    await admin.slash("rams practice", game="russian")
    await play_hand(admin)
    await admin.tap("Words: Off", await admin.tap("Preferences", await admin.slash("rams profile")))
    await choose_language(admin, language)
    await sit_through(admin, rightly=False)
    assert drill_of(admin).question.puzzle.trap.record["game"] == "russian"
    for screen in sent(room):
        assert_fits(screen)


async def test_what_is_kept_of_one_member_is_bounded(tmp_path):
    database = Database(tmp_path / "rams.db", print)
    await database.open()
    leaks, owner = LeakService(database, lambda: 0), Owner(1, 2)
    trap = Trap(to_record(swedish()), parse_move("join"))

    def play(deals, habit):
        made = [MistakeInDeal(Mistake((habit,), 1.0, 0.2), trap)] * 3
        return lambda tx: [leaks.note_deal(tx, owner, "swedish", made) for _ in range(deals)]

    await database.write(1, play(150, Habit.WASTES_TRUMPS))
    await database.write(1, play(DEALS_REMEMBERED, Habit.LEADS_TOO_LOW))
    found = await leaks.diagnosis(owner, "swedish")
    kept = [await database.rows(f"SELECT count(*) FROM {table}") for table in COACHS_TABLES]
    await database.close()
    assert [(leak.habit, leak.cost) for leak in found.leaks] == [(Habit.LEADS_TOO_LOW, 3.0)]
    assert kept == [[(1,)], [(3 * DEALS_REMEMBERED,)], [(MOST_POSITIONS,)]]


async def test_all_of_it_goes_with_an_erasure_or_after_a_year_away(room, trio):
    await join_with_nothing(room, trio)
    await open_drill(trio[0])
    assert all(rows(room))
    await forget(trio[0])
    users = "SELECT user_id FROM pupils JOIN private_players ON private_players.id = player"
    assert {user for (user,) in room.query(users)} == {trio[1].id, trio[2].id}
    await let_weeks_pass(room, 360 * DAY)
    assert rows(room)[0] == 2
    await let_weeks_pass(room, 7 * DAY)
    assert rows(room) == [0, 0, 0]
    assert room.query("SELECT * FROM private_players") == []


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE mistakes SET mistake = '['",
        "UPDATE drill_positions SET trap = '['",
        "UPDATE pupils SET drill = '['",
    ],
)
async def test_damage_is_found_by_the_audit_and_stops_no_drill(room, trio, errors_logged, damage):
    await join_with_nothing(room, trio)
    execute(room.settings.database, damage)
    room.audited = False
    assert any("cannot be read" in fault for fault in audit(room.settings.database))
    assert "Which is better?" in (await open_drill(trio[0])).text
    assert errors_logged
    errors_logged.clear()


async def test_a_damaged_position_leaves_the_others_to_be_asked(room, trio, errors_logged):
    await join_with_nothing(room, trio, times=3)
    database, pupil = room.env.bot.services.database, Pupil(room.guild.id, trio[0].id, "swedish")
    damaged, *others = await drills.due(database, pupil, drill_id=1, now=inf)
    execute(
        room.settings.database, f"UPDATE drill_positions SET trap = '[' WHERE id = {damaged.id}"
    )
    room.audited = False
    assert others
    assert await drills.due(database, pupil, drill_id=1, now=inf) == others
    errors_logged.clear()


async def test_an_erasure_during_the_search_for_a_question_stands(room):
    services, owner = room.env.bot.services, Owner(room.guild.id, room.member("Ann").id)
    opening = asyncio.create_task(services.drills.open(owner, "swedish"))
    while not await services.database.rows("SELECT 1 FROM pupils"):
        assert not opening.done()
    await services.database.write(owner.guild_id, partial(private_games.erase, owner=owner))
    with pytest.raises(Refused):
        await opening
    assert (owner.user_id,) not in room.query("SELECT user_id FROM private_players")


async def test_an_erasure_while_a_deal_of_practice_is_judged_stands(room):
    ann, services = room.member("Ann"), room.env.bot.services
    owner = Owner(room.guild.id, ann.id)
    await ann.slash("rams practice")
    game = await services.private_games.unfinished(owner, Kind.PRACTICE, None)
    fold = MakeMove(1, 0, parse_move("fold"))
    folding = asyncio.create_task(services.private_games.submit(owner, game.table.id, fold))
    await asyncio.sleep(0)  # The game is read before the erasure, and stored after it.
    await services.database.write(owner.guild_id, partial(private_games.erase, owner=owner))
    assert (await folding).deal.finished
    assert room.query("SELECT * FROM private_players") == []
