import asyncio
import time

from cogs.delivery.leisure import Lane
from cogs.delivery.rate_limiter import RateLimiter


async def test_a_stalled_loop_lets_through_no_bunch_and_no_more_than_the_rate():
    pace, starts = RateLimiter(20), []

    async def request():
        await pace.wait()
        starts.append(time.monotonic())

    requests = asyncio.gather(*(request() for _ in range(24)))
    await asyncio.sleep(0.01)
    time.sleep(0.4)  # noqa: ASYNC251
    await requests
    assert min(late - early for early, late in zip(starts, starts[20:], strict=False)) > 0.95
    assert min(late - early for early, late in zip(starts, starts[5:], strict=False)) > 0.04


async def test_a_redraw_that_can_wait_lets_later_ones_go_first():
    pace, order = RateLimiter(20), []

    async def request(name, can_wait):
        await pace.give_way(lambda: can_wait)
        await pace.wait()
        order.append(name)

    backlog = [request("tap", False) for _ in range(12)]
    await asyncio.gather(*backlog, request("computer", True), request("later tap", False))
    assert order[-2:] == ["later tap", "computer"]


async def test_a_long_queue_in_one_lane_holds_up_no_other():
    pace, order = RateLimiter(1000), []

    async def take_turns(lane, turns):
        for _ in range(turns):
            await pace.wait_for_leisure(lane)
            order.append(lane)

    await asyncio.gather(
        *(take_turns(Lane.ROLES, 1) for _ in range(30)), take_turns(Lane.NOTICES, 8)
    )
    assert order[:14].count(Lane.NOTICES) == 8


async def test_work_that_can_wait_builds_no_queue_however_many_requests_each_turn_makes():
    pace, begun, done, most_under_way = RateLimiter(200), 0, 0, 0

    async def start_a_night():
        nonlocal begun, done, most_under_way
        await pace.wait_for_leisure(Lane.STARTS)
        begun += 1
        most_under_way = max(most_under_way, begun - done)
        await asyncio.gather(*(pace.wait() for _ in range(8)))
        done += 1

    await asyncio.gather(*(start_a_night() for _ in range(12)))
    assert most_under_way <= 2


async def test_work_that_can_wait_gets_a_turn_even_while_the_queue_is_never_empty():
    pace = RateLimiter(200)
    backlog = asyncio.gather(*(pace.wait() for _ in range(150)))
    for _ in range(2):
        await pace.wait_for_leisure(Lane.NOTICES)
    assert not backlog.done()
    await backlog
