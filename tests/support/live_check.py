"""Running `/rams-admin check` over the wire, and reading its report."""

import re

from tests.support.fake_discord import Channel, FakeDiscord, Message, Thread
from tests.support.fake_discord.wire import snowflake
from tests.support.host import eventually

NO_FAULTS = "The check found no faults"


class Admin:
    """Somebody who runs the check, by default in a server of their own."""

    def __init__(self, fake: FakeDiscord, channel: Channel | None = None) -> None:
        self.fake = fake
        self.channel = channel or fake.guild("Secret club").channel("secret-channel")
        self.user = fake.user("Admiral", admin=True)

    def showing(self, words: str) -> Message | None:
        messages = reversed(self.channel.private(self.user))
        return next((each for each in messages if words in each.text), None)

    @property
    def test_message(self) -> Message | None:
        return next((each for each in self.channel.public if each.button("Continue")), None)

    @property
    def threads(self) -> list[Thread]:
        threads = (each for each in self.channel.guild.channels if isinstance(each, Thread))
        return [each for each in threads if each.name == "Rams test" and not each.deleted]

    async def until(self, words: str) -> Message:
        return await eventually(lambda: self.showing(words))

    async def start(self) -> None:
        """Run the command, and wait until the check wants a tap."""
        await self.fake.slash(self.user, self.channel, "rams-admin check")
        await eventually(lambda: self.showing("Tap **Continue**") or self.showing("Question 1"))

    async def finish(self) -> str:
        """Tap Continue, say yes to all but the phone's question, and return the report."""
        if self.test_message:
            await self.fake.click(self.user, self.test_message, "Continue")
        number = 1
        while True:
            step = f"Question {number}"
            panel = await eventually(lambda s=step: self.showing("found") or self.showing(s))
            if not panel.buttons:
                return panel.text
            await self.fake.click(self.user, panel, "Yes" if panel.button("Yes") else "Skip")
            number += 1

    async def check(self) -> str:
        await self.start()
        return await self.finish()


def faults_in(report: str) -> set[str]:
    return set(re.findall(r"❌ .*?\*\*(.+?)\*\*", report))


def stock_emojis(fake: FakeDiscord, names: list[str]) -> None:
    """Give the application card emojis, as an earlier run of the bot would have."""
    for name in names:
        emoji_id = str(snowflake())
        fake.world.emojis[emoji_id] = {"id": emoji_id, "name": name, "animated": False}
