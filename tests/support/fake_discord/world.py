"""All that the fake Discord remembers, shared by its routes and its users' side."""

from collections import OrderedDict
from collections.abc import Callable

from tests.support.fake_discord.applications import Application
from tests.support.fake_discord.channels import MessageChannel
from tests.support.fake_discord.direct_channels import DirectChannel
from tests.support.fake_discord.gateway import Gateway
from tests.support.fake_discord.guilds import Guild
from tests.support.fake_discord.interactions import Interaction
from tests.support.fake_discord.messages import Message
from tests.support.fake_discord.quirks import Quirks
from tests.support.fake_discord.users import BOT, OTHER_BOT, OTHER_TOKEN, TOKEN, User
from tests.support.fake_discord.wire import Json


class World:
    def __init__(self, shards: int) -> None:
        self.guilds: dict[int, Guild] = {}
        self.channels: dict[int, MessageChannel] = {}
        self.interactions: OrderedDict[str, Interaction] = OrderedDict()
        self.application = Application(BOT, TOKEN)
        self.other_application = Application(OTHER_BOT, OTHER_TOKEN)
        self.owner = User("Olga")
        self.users = {self.owner.id: self.owner}
        self.direct_channels: dict[tuple[User, User], DirectChannel] = {}
        self.watchers: list[Callable[[Message], object]] = []
        self.quirks = Quirks()
        self.gateway = Gateway(self, shards)

    @property
    def commands(self) -> list[Json]:
        """The first bot's commands."""
        return self.application.commands

    @commands.setter
    def commands(self, commands: list[Json]) -> None:
        self.application.commands = commands

    @property
    def emojis(self) -> dict[str, Json]:
        """The first bot's emojis, by id."""
        return self.application.emojis

    def application_with(self, token: str) -> Application | None:
        applications = (self.application, self.other_application)
        return next((each for each in applications if each.token == token), None)

    def guilds_of(self, application: Application) -> list[Guild]:
        """The servers that the application's bot is in. The second bot is in none."""
        if application is not self.application:
            return []
        return [guild for guild in self.guilds.values() if guild.has_bot]

    def direct_channel(self, bot: User, recipient: User) -> DirectChannel:
        """The channel between the two, which is made when it is first asked for."""
        if (bot, recipient) not in self.direct_channels:
            channel = DirectChannel(self, bot, recipient)
            self.direct_channels[bot, recipient] = self.channels[channel.id] = channel
        return self.direct_channels[bot, recipient]

    def begin(self, interaction: Interaction) -> Interaction:
        """Send an interaction, and forget those whose tokens have died of age."""
        self.interactions[interaction.token] = interaction
        while next(iter(self.interactions.values())).outlived:
            self.interactions.popitem(last=False)
        interaction.deliver()
        return interaction
