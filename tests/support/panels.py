"""The club's panel, as tests find and use it."""

import discord
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType


def panels_in(room):
    return [seen for seen in room.messages() if seen.offers("play") and seen.offers("notify")]


def panel_in(room):
    (panel,) = panels_in(room)
    return panel


async def set_up_club(room, admin):
    """Returns the club's channel, which is a new one."""
    club = room.next_door(room.guild.create_text_channel("club"))
    await admin.slash("rams-admin settings", club_channel=club.channel)
    return club


async def clear_club_channel(admin):
    await admin.slash("rams-admin settings", clear="club_channel")


async def hide(room, *, except_from=()):
    """Hide a channel from everybody but the bot and these members."""
    backend, view = room.env.backend, discord.Permissions(view_channel=True).value
    for member in backend.bot_user, *except_from:
        backend.set_overwrite(
            room.channel.id, Overwrite(member.id, OverwriteType.MEMBER, allow=view)
        )
    backend.set_overwrite(room.channel.id, Overwrite(room.guild.id, OverwriteType.ROLE, deny=view))
    await room.env.settle()


async def private_thread(room, member):
    backend = room.env.backend
    thread = backend.create_thread(room.channel.id, "ours", backend.bot_user.id, type=12)
    backend.add_thread_member(thread.id, member.id)
    await room.env.settle()
    return room.thread(thread.id)


def mornings_in(room):
    return [seen for seen in room.messages() if "five deals are ready" in seen.text]
