import pytest
import pytest_asyncio

from tests.support.host import open_host
from tests.support.party import Party


@pytest.fixture
async def host(tmp_path):
    """For a test that starts and stops the bot itself."""
    async with open_host(tmp_path) as opened:
        yield opened


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_host(tmp_path_factory):
    """One process for a module, whose tests are marked `asyncio(loop_scope="module")`."""
    async with open_host(tmp_path_factory.mktemp("wire")) as opened, opened.running():
        yield opened


@pytest.fixture
def party(shared_host):
    """Three members in a server of their own."""
    fake = shared_host.fake
    fake.traffic.clear()
    yield Party(shared_host)
    fake.faults.clear()
    fake.gateway.repeat_events = False
    shared_host.assert_sound()
