"""The thread that draws pictures, so that the event loop does not."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

# Only one: the allocator keeps a whole canvas's memory for each thread that has ever drawn.
_THREAD = ThreadPoolExecutor(max_workers=1, thread_name_prefix="images")


async def render_in_thread(picture: Callable[[], bytes]) -> bytes:
    return await asyncio.get_running_loop().run_in_executor(_THREAD, picture)
