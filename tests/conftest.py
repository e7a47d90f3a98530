import logging

import pytest

from tests.harness.room import open_room


@pytest.fixture
async def room(tmp_path):
    async with open_room(tmp_path) as opened:
        yield opened


@pytest.fixture(autouse=True)
def errors_logged():
    """The bot catches and logs what it did not expect, so a logged error fails the test.

    A test that expects one asserts on this list, and clears it.
    """
    errors = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = lambda record: errors.append(handler.format(record))
    logging.getLogger().addHandler(handler)
    yield errors
    logging.getLogger().removeHandler(handler)
    assert not errors, errors[0]
