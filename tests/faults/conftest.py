import pytest

from bot.storage.audit import audit


@pytest.fixture
async def room(room):
    """Whatever went wrong, the books add up afterwards."""
    yield room
    assert audit(room.settings.database) == []
