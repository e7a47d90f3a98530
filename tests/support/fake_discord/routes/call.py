"""What a route is, and what it is called with."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from tests.support.fake_discord.applications import Application
from tests.support.fake_discord.channels import MessageChannel
from tests.support.fake_discord.messages import Files
from tests.support.fake_discord.world import World


@dataclass(slots=True)
class Call:
    world: World
    application: Application
    """Whose token the request carries."""
    path: Mapping[str, str]
    query: Mapping[str, str]
    body: Any
    files: Files

    @property
    def channel(self) -> MessageChannel | None:
        """The channel that the request is about, if any."""
        if interaction := self.world.interactions.get(self.path.get("token", "")):
            return interaction.channel
        return self.world.channels.get(int(self.path.get("channel", 0)))


@dataclass(frozen=True, slots=True)
class Route:
    method: str
    path: str
    handle: Callable[[Call], str | None]
    """Gives the JSON of the answer, or None for a 204."""
    bucket: str = ""
    """The rate limit that it shares with other routes."""

    @property
    def name(self) -> str:
        return self.handle.__name__

    @property
    def needs_bot_token(self) -> bool:
        return "{token}" not in self.path
