"""A Discord application: its bot, its token, and the commands and emojis that it owns."""

from dataclasses import dataclass, field

from tests.support.fake_discord.users import User
from tests.support.fake_discord.wire import Json


@dataclass(eq=False, slots=True)
class Application:
    bot: User
    token: str
    commands: list[Json] = field(default_factory=list)
    emojis: dict[str, Json] = field(default_factory=dict)

    @property
    def id(self) -> int:
        """The same as its bot's id."""
        return self.bot.id
