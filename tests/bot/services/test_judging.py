"""Deals are judged in the background. Play does not wait for that, and no verdict is lost."""

from bot.domain.tables.clock import VERDICT_PATIENCE_SECONDS
from bot.services.judging import IN_HAND_SECONDS
from tests.support.database import tamper
from tests.support.members import forget
from tests.support.nights import CardNight
from tests.support.private_play import record_of
from tests.support.tables import deal_suits, requests, taps


async def lose_the_expert(room):
    """Until the next restart, the thinking process answers nothing."""
    await room.env.bot.services.expert.close()


def rated_deals(room):
    """For each member who has any, how many deals count towards their rating."""
    counts = room.query("SELECT json_array_length(skill, '$.deals') FROM ratings")
    return [count for (count,) in counts if count]


async def test_a_summary_is_sent_once_and_with_its_verdict(room):
    await deal_suits(room, deals=1)
    await taps(room, "Fold")
    with requests(room) as made:
        await taps(room, "Fold")
    assert "Luck" in room.table.text
    assert sum("/channels/" in request.path for request in made) == 1
    assert room.query("SELECT * FROM deals_to_judge") == []


async def test_without_the_expert_a_table_closes_and_its_verdict_follows_after_a_restart(room):
    await lose_the_expert(room)
    await deal_suits(room, deals=1)
    await taps(room, "Fold, Fold")
    assert "Rematch" in room.table.labels
    assert "Luck" not in room.table.text
    assert rated_deals(room) == []

    await room.restart()
    assert "Luck" in room.table.text
    assert rated_deals(room) == [1, 1]
    await room.restart()
    assert rated_deals(room) == [1, 1]


async def test_a_night_goes_on_without_the_expert_and_its_deals_are_rated_later(room):
    await lose_the_expert(room)
    night = await CardNight.started(room, 4, rounds=2)
    await night.play_round()
    assert len(night.state.rounds) == 1
    await room.wait(VERDICT_PATIENCE_SECONDS)
    assert len(night.state.rounds) == 2

    await room.restart()
    assert rated_deals(room) == [1] * 4


async def test_a_restart_hides_no_move_of_a_daily_that_is_given_up(room):
    ann = room.member("Ann")
    await ann.slash("rams daily", game="russian")
    await ann.tap("Keep")
    await room.restart()
    ((at_stake,),) = room.query("SELECT json_extract(skill, '$.deals[0][1]') FROM ratings")
    assert at_stake > 0


async def test_an_erasure_takes_a_daily_out_of_the_queue(room):
    ann = room.member("Ann")
    await ann.slash("rams daily")
    assert room.query("SELECT count(*) FROM deals_to_judge") == [(1,)]
    await forget(ann)
    assert room.query("SELECT * FROM deals_to_judge") == []
    await room.wait(IN_HAND_SECONDS)
    assert rated_deals(room) == []


async def test_a_damaged_deal_in_the_queue_costs_only_itself(room, errors_logged):
    await lose_the_expert(room)
    ann, *_ = await deal_suits(room)
    for _ in range(3):
        await taps(room, "Fold, Fold")
        await ann.tap_table("Next deal")
    database = room.settings.database
    tamper(database, "UPDATE deals_to_judge SET deal = 'x' WHERE number = 1")
    broken = "json_set(deal, '$.record.turned', 'x')"
    tamper(database, f"UPDATE deals_to_judge SET deal = {broken} WHERE number = 2")

    await room.restart()

    assert rated_deals(room) == [1, 1]
    assert len(errors_logged) == 2
    errors_logged.clear()


async def test_practice_without_the_expert_is_asked_to_wait_and_loses_nothing(room):
    ann = room.member("Ann")
    await ann.slash("rams practice", game="russian", level="expert")
    before = record_of(room)
    await lose_the_expert(room)
    hand = ann.hand
    assert "try again in a moment" in (await ann.tap("Keep")).text
    assert record_of(room) == before

    await room.restart()
    await ann.tap("Keep", hand)
    assert len(record_of(room)["moves"]) > len(before["moves"])
