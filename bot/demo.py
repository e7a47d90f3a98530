"""The real bot on a simulated Discord, served to a browser. Needs the `demo` extra."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import discord
import simcord
from simcord.preview import Preview

from bot.app import create_bot
from bot.images.cards import card_png
from bot.images.faces import faces
from bot.settings import Settings

# simcord shows a tap's result only when the bot is idle, so nothing may pause or think long.
_THINK_MS = 30
_LONGEST_TAP_SECONDS = 15


@asynccontextmanager
async def demo(
    *, port: int | None, language: str | None, seed: int | None
) -> AsyncIterator[Preview]:
    with TemporaryDirectory(prefix="rams-demo-") as folder:
        # Built without validation so as to ignore the environment: its database above all.
        settings = Settings.model_construct(
            database=Path(folder) / "demo.db", pause=0, requests_per_second=0, think_ms=_THINK_MS
        )
        bot = create_bot(settings, random=None if seed is None else Random(seed))
        try:
            async with simcord.run(bot, settle_timeout=_LONGEST_TAP_SECONDS) as env:
                env.backend.edit_bot_profile("Rams")
                guild = env.create_guild("Rams demo")
                channel = guild.create_text_channel("rams", topic="/rams new")
                manage = discord.Permissions(manage_guild=True)
                admins = guild.create_role("Admins", permissions=manage)
                player = guild.add_member(env.create_user("Guest"), roles=[admins])
                if language:
                    await player.slash(channel, "rams-admin settings", language=language)
                async with env.preview(
                    channel, viewers=[player], layout="channel", assets=_pictures(env), port=port
                ) as preview:
                    yield preview
        finally:
            await bot.close()


def _pictures(env: simcord.Env) -> dict[str, tuple[str, bytes]]:
    """The emojis' images by address, since simcord keeps only their names."""
    by_name = faces()
    return {
        f"https://cdn.simcord.invalid/emojis/{emoji.id}.png": (
            f"{emoji.name}.png",
            card_png(*by_name[emoji.name]),
        )
        for emoji in env.backend.application_emojis.values()
    }
