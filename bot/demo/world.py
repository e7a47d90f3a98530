"""The demo's simulated server: the bot, one channel and the people in it."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import discord
import simcord
from simcord.preview import Preview

from bot.app import create_bot
from bot.demo.tabs import serve_tabs
from bot.i18n.localizer import ENGLISH, Localizer
from bot.images.cards import card_png
from bot.images.faces import faces
from bot.settings import Settings

# simcord shows a tap's result only when the bot is idle, and waits this long for that.
_LONGEST_TAP_SECONDS = 15
# It also waits for any timer that is due within that time, which would hide a turn's last seconds.
# So the wait is shorter when the turn clock runs.
_LONGEST_TIMED_TAP_SECONDS = 5
_COMMAND = "/rams new"  # The preview knows commands by their English names only.


@dataclass(frozen=True)
class Demo:
    """A running demo. `addresses` maps each person's name to the address of their tab."""

    preview: Preview
    addresses: dict[str, str]


@asynccontextmanager
async def demo(
    *, names: Sequence[str], port: int | None, language: str | None, seed: int | None
) -> AsyncIterator[Demo]:
    """Run the bot in a simulated server with a member of each name. The first is its admin.

    The server is shown to a browser on the local `port`, or on any free one if that is None.
    `language` sets the server's language, and `seed` makes the shuffles repeatable.
    """
    with TemporaryDirectory(prefix="rams-demo-") as folder:
        # `model_construct` ignores the environment, so the demo cannot open the real database.
        settings = Settings.model_construct(
            database=Path(folder) / "demo.db", pause=0, requests_per_second=0
        )
        bot = create_bot(settings, random=None if seed is None else Random(seed))
        try:
            async with simcord.run(bot, settle_timeout=_LONGEST_TAP_SECONDS) as env:
                channel, people = _furnish(env, names)
                async with env.preview(
                    channel, viewers=people, layout="channel", assets=_pictures(env)
                ) as preview:
                    if language:
                        await people[0].slash(channel, "rams-admin settings", language=language)
                    welcome = _welcome(Localizer(language or ENGLISH), len(people))
                    # Not from the bot, or its first table would be drawn as part of this message.
                    await env.guild.create_webhook(channel, "Demo").send(welcome)
                    if len(people) > 1:  # One person alone is not timed.
                        env.settle_timeout = _LONGEST_TIMED_TAP_SECONDS
                    async with serve_tabs(preview, port) as addresses:
                        yield Demo(preview, addresses)
        finally:
            await bot.close()


def _furnish(
    env: simcord.Env, names: Sequence[str]
) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor]]:
    """Create the server, its channel and its members."""
    env.backend.edit_bot_profile("Rams")
    guild = env.create_guild("Rams demo")
    # The preview shows one channel, so a table in a thread would be out of sight.
    no_threads = discord.PermissionOverwrite(create_public_threads=False)
    channel = guild.create_text_channel(
        "rams", topic=_COMMAND, overwrites={guild.default_role: no_threads}
    )
    admins = guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    admin, *others = map(env.create_user, names)
    return channel, [guild.add_member(admin, roles=[admins]), *map(guild.add_member, others)]


def _welcome(tr: Localizer, people: int) -> str:
    text = tr("terminal-demo-welcome", command=_COMMAND)
    return text if people == 1 else f"{text} {tr('terminal-demo-others')}"


def _pictures(env: simcord.Env) -> dict[str, tuple[str, bytes]]:
    """The card emojis' images by URL. They are drawn again, because simcord keeps only names."""
    by_name = faces()
    return {
        f"https://cdn.simcord.invalid/emojis/{emoji.id}.png": (
            f"{emoji.name}.png",
            card_png(*by_name[emoji.name]),
        )
        for emoji in env.backend.application_emojis.values()
    }
