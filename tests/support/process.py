"""`rams run` as a real process, which can reach nothing but a server on loopback."""

import asyncio
import os
import sys
import tempfile
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from tests.support.fake_discord.changes import until

RAMS = os.environ.get("RAMS_UNDER_TEST") or str(Path(sys.executable).with_name("rams"))
PATIENCE = 60


class Running:
    def __init__(self, process, output):
        self.process = process
        self._output = output

    @property
    def log(self):
        return os.pread(self._output.fileno(), 10**7, 0).decode()

    async def says(self, text):
        await until(lambda: text in self.log or self.process.returncode is not None, PATIENCE)
        assert text in self.log, self.log

    async def ended(self, patience=PATIENCE):
        status = await asyncio.wait_for(self.process.wait(), patience)
        assert "Traceback" not in self.log, self.log
        return status

    async def refusal(self):
        """The one line with which it gives up."""
        assert await self.ended() == 1
        [line] = [line for line in self.log.splitlines() if " INFO " not in line]
        assert line.startswith("rams: ")
        return line


@asynccontextmanager
async def running(fake, *options, **settings):
    environment = os.environ | {"RAMS_CARD_PICTURES": "false"} | fake.environment | settings
    assert "127.0.0.1:" in environment["RAMS_DISCORD_API_URL"]
    with tempfile.TemporaryFile() as output:
        process = await asyncio.create_subprocess_exec(
            RAMS, "run", *options, env=environment, stdout=output, stderr=output
        )
        try:
            yield Running(process, output)
        finally:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()


async def refusal(fake, **settings):
    async with running(fake, **settings) as bot:
        return await bot.refusal()


async def logged_in(fake):
    """Connected, and with commands to answer to."""
    await until(lambda: fake.gateway.connected and fake.world.commands, PATIENCE)
