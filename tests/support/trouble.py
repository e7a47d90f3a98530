"""Things that befall a simulated server, and what to look at afterwards."""

from contextlib import asynccontextmanager
from datetime import timedelta

import discord
import pytest
from simcord.backend import serializers
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

MINUTE, HOUR, DAY = 60, 3600, 24 * 3600


async def start(room, **options):
    """Ann hosts, speaks first and can take no trick; Cleo deals."""
    room.deck.stack("7C 8C 9C 7D 8D", "AC KC QC AD KD", "AH KH QH JH 10H", turned="7S", dealer=2)
    players = await room.seat("Ann", "Bo", "Cleo", **options)
    await players[0].tap_table("Start")
    return players


async def deny(room, *permissions, member=None):
    """Set which permissions the bot, or a member, lacks in the channel."""
    backend = room.env.backend
    denied = discord.Permissions(**dict.fromkeys(permissions, True)).value
    overwrite = Overwrite((member or backend.bot_user).id, OverwriteType.MEMBER, deny=denied)
    backend.set_overwrite(room.channel.id, overwrite)
    await room.env.settle()


async def delete_channel(room):
    room.env.backend.delete_channel(room.channel.id)
    await room.env.settle()


async def announce(env, guild, *, joined_now=True):
    """Tell the bot of a server as Discord does on joining. simcord says that it has come back."""
    stored = env.backend.guilds[guild.id]
    if joined_now:
        stored.members[env.backend.bot_user.id].joined_at = env.backend.now_iso()
    payload = dict(serializers.guild_create_payload(env.backend, stored))
    del payload["unavailable"]
    env.backend.emit("GUILD_CREATE", payload)
    await env.settle()


async def remove_bot(room, *, noticed=True):
    """Returns the way to add it again."""
    backend = room.env.backend
    guild = backend.guilds.pop(room.guild.id)
    if noticed:
        backend.emit("GUILD_DELETE", {"id": str(guild.id)})
        await room.env.settle()

    async def add_again(*, noticed=True):
        backend.guilds[guild.id] = guild
        if noticed:
            backend.emit("GUILD_CREATE", serializers.guild_create_payload(backend, guild))
            await room.env.settle()

    return add_again


@asynccontextmanager
async def bot_down(room):
    await room.env.bot.close()
    yield
    await room.restart()


@asynccontextmanager
async def outage(room):
    """Discord says that the server is unavailable, and afterwards that it is back."""
    backend = room.env.backend
    backend.emit("GUILD_DELETE", {"id": str(room.guild.id), "unavailable": True})
    await room.env.settle()
    yield
    payload = serializers.guild_create_payload(backend, backend.guilds[room.guild.id])
    backend.emit("GUILD_CREATE", payload | {"unavailable": False})
    await room.env.settle()


async def let_weeks_pass(room, seconds):
    """As `room.wait`, but with the bot down, and so spared its chores, until the last two days.

    It needs one of them to come to trust the clock.
    """
    async with bot_down(room):
        await room.wait(seconds - 2 * DAY)
    await room.wait(2 * DAY)


def channel_requests(room):
    return [r for r in room.env.http_requests if r.path.startswith(f"/channels/{room.channel.id}")]


def timeouts(room):
    return sum(seat.timeouts for seat in room.state.seats)


def pot_and_seats(room):
    """The markers and the members that tables still hold."""
    ((pot,),) = room.query("SELECT sum(balance) FROM accounts WHERE kind = 'pot'")
    return pot, len(room.query("SELECT * FROM seats"))


def step_clock(monkeypatch, seconds):
    """Set the machine's wall clock, and leave the event loop's timers alone."""
    utcnow = discord.utils.utcnow
    monkeypatch.setattr(discord.utils, "utcnow", lambda: utcnow() + timedelta(seconds=seconds))


@asynccontextmanager
async def run_with_wrong_clock(room, seconds):
    """Restart the bot with the machine's clock this far off, and again with it put right."""
    with pytest.MonkeyPatch.context() as patch:
        async with bot_down(room):
            step_clock(patch, seconds)
        yield
        await room.env.bot.close()
    await room.restart()
