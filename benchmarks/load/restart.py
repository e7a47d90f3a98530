"""Coming back to many live tables without a burst of requests."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from math import inf

from benchmarks.load.crowd import Crowd
from benchmarks.load.figures import Figure
from benchmarks.load.parties import RamsParty
from benchmarks.load.rig import (
    DEFAULTS,
    PATIENCE_SECONDS,
    RAMS,
    UNLIMITED,
    errors_logged,
    running,
)
from tests.support.fake_discord import Message

_SLOWEST_TABLES_A_SECOND = 10


async def restart(*, tables: int = 1000) -> AsyncIterator[Figure]:
    """Responses of 429, and the time until every table is redrawn, with Discord's limits on."""
    async with running(RAMS, UNLIMITED) as rig:
        fake = rig.fake
        crowd = await Crowd.seat(fake, RamsParty, tables, spread=1)
        await rig.stop()
        stale = {party.board for party in crowd.parties}
        redrawn_at = []

        def note(message: Message) -> None:
            if message in stale:
                stale.remove(message)
                redrawn_at.append(message.changed_at)

        fake.watch(note)
        fake.traffic.clear()
        fake.limits.enabled = True
        began = time.monotonic()
        await rig.start(RAMS, DEFAULTS)
        with suppress(TimeoutError):
            patience = PATIENCE_SECONDS + tables / _SLOWEST_TABLES_A_SECOND
            await fake.until(lambda: not stale, patience)
        await asyncio.sleep(1)  # The last tables' pings.
        yield Figure("tables redrawn", len(redrawn_at), at_least=tables)
        yield Figure("from launch to the first", min(redrawn_at, default=inf) - began, "s")
        yield Figure("from launch to the last", max(redrawn_at, default=inf) - began, "s")
        yield Figure("requests", fake.traffic.count())
        yield Figure("responses of 429", fake.traffic.count(status=429), at_most=0)
        yield errors_logged(rig)
