"""The bot's services without Discord, for commands that change the database while it is stopped."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from random import SystemRandom

from bot.errors import CannotWrite, StorageError
from bot.services.container import Services
from bot.settings import Settings
from bot.storage.operating.inspection import Inspection


@asynccontextmanager
async def offline_services(settings: Settings, found: Inspection) -> AsyncIterator[Services]:
    """Open the services for the length of a block. The caller must hold the database's lock.

    Whatever the block erases is overwritten on disk before the services close.
    """
    services = Services(settings, SystemRandom(), time.time)
    try:
        await services.open(found)
        await services.jobs.finish_all()
        yield services
        await services.jobs.wipe()
    except StorageError as error:
        raise CannotWrite(settings.database, error) from None
    finally:
        await services.close()
