"""All that the stand-in remembers, shared by its routes and its users' side."""

from collections import OrderedDict
from collections.abc import Callable

from tests.standin.channels import Channel
from tests.standin.gateway import Gateway
from tests.standin.guilds import Guild
from tests.standin.interactions import Interaction
from tests.standin.messages import Message
from tests.standin.wire import Json


class World:
    def __init__(self, shards: int) -> None:
        self.guilds: dict[int, Guild] = {}
        self.channels: dict[int, Channel] = {}
        self.interactions: OrderedDict[str, Interaction] = OrderedDict()
        self.commands: list[Json] = []
        self.emojis: dict[str, Json] = {}
        self.watchers: list[Callable[[Message], object]] = []
        self.gateway = Gateway(self.guilds, shards)

    def begin(self, interaction: Interaction) -> Interaction:
        """Send an interaction, and forget those whose tokens have died of age."""
        self.interactions[interaction.token] = interaction
        while next(iter(self.interactions.values())).outlived:
            self.interactions.popitem(last=False)
        interaction.deliver()
        return interaction
