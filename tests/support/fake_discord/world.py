"""All that the fake Discord remembers, shared by its routes and its users' side."""

from collections import OrderedDict
from collections.abc import Callable

from tests.support.fake_discord.channels import Channel
from tests.support.fake_discord.gateway import Gateway
from tests.support.fake_discord.guilds import Guild
from tests.support.fake_discord.interactions import Interaction
from tests.support.fake_discord.messages import Message
from tests.support.fake_discord.quirks import Quirks
from tests.support.fake_discord.wire import Json


class World:
    def __init__(self, shards: int) -> None:
        self.guilds: dict[int, Guild] = {}
        self.channels: dict[int, Channel] = {}
        self.interactions: OrderedDict[str, Interaction] = OrderedDict()
        self.commands: list[Json] = []
        self.emojis: dict[str, Json] = {}
        self.watchers: list[Callable[[Message], object]] = []
        self.quirks = Quirks()
        self.gateway = Gateway(self.guilds, shards)

    def begin(self, interaction: Interaction) -> Interaction:
        """Send an interaction, and forget those whose tokens have died of age."""
        self.interactions[interaction.token] = interaction
        while next(iter(self.interactions.values())).outlived:
            self.interactions.popitem(last=False)
        interaction.deliver()
        return interaction
