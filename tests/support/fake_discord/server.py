"""The fake Discord as a test holds it: the server, and Discord's users."""

import asyncio
import os
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import IO, Self

from aiohttp import web

from tests.support.fake_discord.changes import until
from tests.support.fake_discord.channels import Channel
from tests.support.fake_discord.components import BUTTON
from tests.support.fake_discord.faults import Faults
from tests.support.fake_discord.guilds import Guild
from tests.support.fake_discord.interactions import Interaction, Option, command_data
from tests.support.fake_discord.limits import Limits
from tests.support.fake_discord.messages import Message
from tests.support.fake_discord.rest import PREFIX, Rest
from tests.support.fake_discord.traffic import Traffic
from tests.support.fake_discord.users import User
from tests.support.fake_discord.world import World

_FIRST_GUILD = 1 << 38
_SECONDS_TO_LOG_IN = 30.0


class FakeDiscord:
    until = staticmethod(until)

    def __init__(self, *, shards: int = 1, limits: bool = True, log: bool = True) -> None:
        self.api_url = ""
        self.world = World(shards)
        self.owner = self.world.owner
        self.token = self.world.application.token
        self.application_id = self.world.application.id
        self.other_token = self.world.other_application.token
        self.other_application_id = self.world.other_application.id
        self.gateway = self.world.gateway
        self.limits = Limits(enabled=limits)
        self.quirks = self.world.quirks
        self.faults = Faults()
        self.traffic = Traffic(keep=log)
        app = web.Application(client_max_size=10 * 1024 * 1024)
        app.router.add_get("/gateway", self.gateway.serve)
        Rest(self.world, self.limits, self.faults, self.traffic).mount(app)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=2048).start()
        host, port = self._runner.addresses[0]
        self.api_url = f"http://{host}:{port}{PREFIX}"
        self.gateway.url = f"ws://{host}:{port}/gateway"
        return self

    async def __aexit__(self, *error: object) -> None:
        self.gateway.drop()
        await self._runner.cleanup()

    @property
    def environment(self) -> dict[str, str]:
        """The settings that lead a bot here."""
        return {"DISCORD_TOKEN": self.token, "RAMS_DISCORD_API_URL": self.api_url}

    @asynccontextmanager
    async def run(
        self, *argv: str, output: IO[bytes] | None = None, **settings: str
    ) -> AsyncIterator[asyncio.subprocess.Process]:
        """Start a bot and wait until it has logged in. If it lasts the block out, it is killed."""
        logins = self.gateway.identifies + self.gateway.shards
        process = await asyncio.create_subprocess_exec(
            *argv, env=os.environ | self.environment | settings, stdout=output, stderr=output
        )
        try:
            await until(
                lambda: self.gateway.identifies >= logins or process.returncode is not None,
                _SECONDS_TO_LOG_IN * self.gateway.shards,
            )
            if self.gateway.identifies < logins:
                raise RuntimeError(f"{argv} exited with {process.returncode} before logging in")
            yield process
        finally:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    def guild(self, name: str = "Card club", *, available: bool = True) -> Guild:
        """A server with the bot in it. Each one falls to the shard after the last one's."""
        guild_id = (_FIRST_GUILD + len(self.world.guilds)) << 22
        guild = Guild(self.world, guild_id, name, available=available)
        self.world.guilds[guild_id] = guild
        guild.add_bot()
        return guild

    def user(self, name: str, *, locale: str = "en-US", admin: bool = False) -> User:
        user = User(name, locale, admin)
        self.world.users[user.id] = user
        return user

    def direct_messages(self, user: User) -> list[Message]:
        """What either bot has sent to the user directly, oldest first."""
        channels = [each for each in self.world.direct_channels.values() if each.recipient is user]
        return sorted((sent for each in channels for sent in each.public), key=lambda sent: sent.id)

    def slash(
        self, user: User, channel: Channel, command: str, /, **options: Option
    ) -> Interaction:
        return self.world.begin(Interaction(user, channel, command_data(command, options), None))

    def click(
        self, user: User, message: Message, label: str = "", *, custom_id: str = ""
    ) -> Interaction:
        """Tap a button. A `custom_id` need not be there any more: that is a stale tap."""
        if message.owner not in (None, user):
            raise LookupError(f"{user.name} cannot see {message}")
        channel = message.channel
        if not isinstance(channel, Channel):
            raise LookupError("the fake Discord has no taps in direct messages")
        data = {"component_type": BUTTON, "custom_id": custom_id or _find_button(message, label)}
        return self.world.begin(Interaction(user, channel, data, message))

    def expire_tokens(self, user: User | None = None) -> None:
        """End the tokens given out so far, a user's or all, as a quarter of an hour would."""
        for interaction in self.world.interactions.values():
            if user in (None, interaction.user):
                interaction.expire()

    def watch(self, callback: Callable[[Message], object]) -> None:
        """Call back with each message as it is sent, edited or deleted, ephemeral ones too."""
        self.world.watchers.append(callback)


def _find_button(message: Message, label: str) -> str:
    button = message.button(label) if label and not message.deleted else None
    if button is None or button.disabled:
        raise LookupError(f"there is no {label!r} to tap on {message}")
    return button.custom_id
