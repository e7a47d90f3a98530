from collections.abc import AsyncIterator
from pathlib import Path

import pytest
import pytest_asyncio

from bot.images.faces import faces
from tests.support.host import Host, open_host
from tests.support.live_check import Admin, stock_emojis


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_host(tmp_path_factory: pytest.TempPathFactory) -> AsyncIterator[Host]:
    async with open_host(tmp_path_factory.mktemp("check")) as host:
        stock_emojis(host.fake, list(faces()))
        async with host.running(RAMS_CARD_PICTURES="true"):
            await host.ready()
            yield host


@pytest_asyncio.fixture(loop_scope="module")
async def admin(shared_host: Host) -> AsyncIterator[Admin]:
    fake = shared_host.fake
    fake.traffic.clear()
    yield Admin(fake)
    fake.faults.clear()
    fake.limits.enabled = False
    fake.quirks.emoji_refusals = 0
    fake.quirks.galleries_refused_on_edits = fake.quirks.mentions_add_nobody = False
    shared_host.assert_sound()


@pytest_asyncio.fixture(loop_scope="module")
async def own_host(tmp_path: Path) -> AsyncIterator[Host]:
    async with open_host(tmp_path) as host:
        yield host
