"""Who gets the next turn, and who is asked to wait."""

import asyncio

import pytest

from bot.errors import Busy
from bot.runtime.fair_queue import LONGEST_QUEUE, LONGEST_QUEUE_OF_ONE_MEMBER, TABLE, FairQueue

ANN, BO = 1, 2


async def served_in_order(queue, claimants, first=TABLE, delays=None):
    """Queue the claimants while `first` has the turn. One that is refused is left out."""
    order = []

    async def take(claimant):
        async with queue.turn(claimant, (delays or {}).get(claimant, 0)):
            order.append(claimant)

    async with queue.turn(first):
        tasks = [asyncio.create_task(take(each)) for each in claimants]
        await asyncio.sleep(0.001)
    outcomes = await asyncio.gather(*tasks, return_exceptions=True)
    assert all(each is None or isinstance(each, Busy) for each in outcomes)
    return order


async def test_tables_go_first():
    assert await served_in_order(FairQueue(patience=60), [ANN, TABLE, TABLE]) == [TABLE, TABLE, ANN]


async def test_a_member_who_has_just_been_served_lets_the_others_pass():
    order = await served_in_order(FairQueue(patience=60), [ANN, ANN, ANN, BO, BO])
    assert order == [ANN, BO, ANN, BO, ANN]


async def test_long_work_lets_short_work_pass():
    order = await served_in_order(FairQueue(patience=60), [ANN, BO], delays={ANN: 60})
    assert order == [BO, ANN]


async def test_overdue_work_passes_other_members_but_not_tables():
    order = await served_in_order(FairQueue(patience=60), [ANN, TABLE, BO], delays={BO: -60})
    assert order == [TABLE, BO, ANN]


async def test_one_member_cannot_fill_the_queue():
    order = await served_in_order(FairQueue(patience=60), [ANN] * LONGEST_QUEUE + [BO])
    assert order.count(ANN) == LONGEST_QUEUE_OF_ONE_MEMBER
    assert BO in order


async def test_a_queue_that_is_full_of_members_still_takes_tables():
    crowd = range(1, 2 * LONGEST_QUEUE)
    order = await served_in_order(FairQueue(patience=60), [*crowd, TABLE])
    assert order == [TABLE, *crowd[:LONGEST_QUEUE]]


async def test_a_member_has_one_turn_at_a_time_and_gives_up_after_a_while():
    queue = FairQueue(patience=0.001, at_once=3)
    async with queue.turn(ANN), queue.turn(BO):
        with pytest.raises(Busy):
            async with queue.turn(ANN):
                pytest.fail("a second turn")
    async with queue.turn(ANN), queue.turn(BO), queue.turn(TABLE):
        assert queue.tables_waiting == 0


@pytest.mark.parametrize("is_called_first", [False, True])
async def test_a_waiter_that_is_cancelled_takes_no_turn_with_it(is_called_first):
    queue = FairQueue(patience=60)
    async with queue.turn(ANN):
        waiter = asyncio.create_task(served_in_order(queue, [], first=BO))
        await asyncio.sleep(0)
        if not is_called_first:
            waiter.cancel()
            await asyncio.wait([waiter])
    waiter.cancel()
    assert await served_in_order(queue, [ANN]) == [ANN]
