"""People, and the accounts of the two bots."""

from dataclasses import dataclass, field

from discord import Permissions

from tests.support.fake_discord.wire import Json, snowflake

EVERYONE = Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    create_events=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    use_external_emojis=True,
    use_application_commands=True,
    connect=True,
).value
_MANAGER = EVERYONE | Permissions(manage_guild=True).value


@dataclass(eq=False, slots=True)
class User:
    """A member of every guild. An `admin` has Manage Server."""

    name: str
    locale: str = "en-US"
    admin: bool = False
    bot: bool = False
    id: int = field(default_factory=snowflake)

    def payload(self) -> Json:
        return {
            "id": str(self.id),
            "username": self.name,
            "global_name": self.name,
            "discriminator": "0",
            "avatar": None,
            "bot": self.bot,
        }

    def member_payload(self) -> Json:
        return {
            "user": self.payload(),
            "roles": [],
            "joined_at": "2024-01-01T00:00:00+00:00",
            "flags": 0,
            "permissions": str(_MANAGER if self.admin else EVERYONE),
        }


BOT = User("Rams", bot=True, id=1_200_000_000_000_000_000)
APPLICATION_ID = str(BOT.id)
TOKEN = "fake-token"
OTHER_BOT = User("Other", bot=True, id=1_300_000_000_000_000_000)
OTHER_TOKEN = "other-fake-token"
