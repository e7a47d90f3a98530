"""The demo's simulated server: the bot, a channel and the people in it."""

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
from bot.demo.clock import run_in_real_time
from bot.demo.language import locale_of, use_locale
from bot.demo.tabs import serve_tabs
from bot.domain.nights.state import FEWEST_PEOPLE
from bot.i18n.localizer import ENGLISH, Localizer
from bot.images.cards import card_png
from bot.images.faces import faces
from bot.settings import Settings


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
    `language` is the server's and every member's, and `seed` makes the shuffles repeatable.
    """
    with TemporaryDirectory(prefix="rams-demo-") as folder:
        # `model_construct` ignores the environment, so the demo cannot open the real database.
        settings = Settings.model_construct(
            database=Path(folder) / "demo.db", pause=0, requests_per_second=0
        )
        bot = create_bot(settings, random=None if seed is None else Random(seed))
        tr = Localizer(language or ENGLISH)
        locale = locale_of(tr.language)
        try:
            async with run_in_real_time(bot) as env:
                channel, people = _furnish(env, names, tr)
                async with env.preview(
                    channel,
                    viewers=people,
                    layout="channel",
                    locale=locale,
                    assets=card_pictures(env),
                ) as preview:
                    if language:
                        await _set_language(env, channel, people[0], language)
                    use_locale(env, locale)
                    # Not from the bot, or its first table would be drawn as part of this message.
                    await env.guild.create_webhook(channel, "Demo").send(_welcome(tr, len(people)))
                    async with serve_tabs(preview, port, tr) as addresses:
                        yield Demo(preview, addresses)
        finally:
            await bot.close()


def _furnish(
    env: simcord.Env, names: Sequence[str], tr: Localizer
) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor]]:
    """Create the server, its channel and its members."""
    env.backend.edit_bot_profile("Rams")
    guild = env.create_guild("Rams demo", preferred_locale=locale_of(tr.language))
    channel = guild.create_text_channel("rams", topic=first_command(tr))
    admins = guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    admin, *others = map(env.create_user, names)
    return channel, [guild.add_member(admin, roles=[admins]), *map(guild.add_member, others)]


async def _set_language(
    env: simcord.Env, channel: simcord.ChannelHandle, admin: simcord.MemberActor, language: str
) -> None:
    """Choose the server's language, for what the bot says unasked, and clear away the answer."""
    await admin.slash(channel, "rams-admin settings", language=language)
    for message in channel.history(viewer=admin):
        if message.flags.ephemeral:
            env.backend.delete_message(channel.id, message.id)


def first_command(tr: Localizer) -> str:
    """The command that opens a table, as the demo's people type it."""
    return f"/{tr('command-rams')} {tr('command-new')}"


def _welcome(tr: Localizer, people: int) -> str:
    text = tr("demo-welcome", command=first_command(tr))
    if people > 1:
        text += f" {tr('demo-others')}"
    if people >= FEWEST_PEOPLE:
        text += f"\n{tr('demo-night')}"
    return text


def card_pictures(env: simcord.Env) -> dict[str, tuple[str, bytes]]:
    """The card emojis' images by URL. They are drawn again, because simcord keeps only names."""
    by_name = faces()
    return {
        f"https://cdn.simcord.invalid/emojis/{emoji.id}.png": (
            f"{emoji.name}.png",
            card_png(*by_name[emoji.name]),
        )
        for emoji in env.backend.application_emojis.values()
    }
