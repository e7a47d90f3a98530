import pytest

from tests.harness.room import open_room


@pytest.fixture
async def room(tmp_path, request):
    """Uploading the card pictures takes time, so a module that wants them sets `PICTURES`."""
    pictures = getattr(request.module, "PICTURES", False)
    async with open_room(tmp_path, card_pictures=pictures) as opened:
        yield opened
