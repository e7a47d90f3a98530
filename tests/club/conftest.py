import pytest

from bot.storage.audit import audit
from tests.harness.room import open_room


@pytest.fixture
async def room(tmp_path):
    """Whatever a test does here, the audit must be clean afterwards."""
    async with open_room(tmp_path, card_pictures=False) as opened:
        yield opened
    assert audit(opened.settings.database) == []


@pytest.fixture
def admin(room):
    return room.member("Admiral", admin=True)
