import asyncio
import time

from cogs.delivery.rate_limiter import RateLimiter


async def test_a_stalled_loop_does_not_let_more_than_the_rate_through_in_a_second():
    pace, starts = RateLimiter(20), []

    async def request():
        await pace.wait()
        starts.append(time.monotonic())

    requests = asyncio.gather(*(request() for _ in range(24)))
    await asyncio.sleep(0.01)
    time.sleep(0.4)  # noqa: ASYNC251
    await requests
    assert min(late - early for early, late in zip(starts, starts[20:], strict=False)) > 0.95


async def test_a_redraw_that_can_wait_lets_later_ones_go_first():
    pace, order = RateLimiter(20), []

    async def request(name, can_wait):
        await pace.give_way(lambda: can_wait)
        await pace.wait()
        order.append(name)

    backlog = [request("tap", False) for _ in range(12)]
    await asyncio.gather(*backlog, request("computer", True), request("later tap", False))
    assert order[-2:] == ["later tap", "computer"]
