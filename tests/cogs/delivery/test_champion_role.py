"""The champion's role passes on, whatever befalls the server and its champion."""

from contextlib import nullcontext

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from tests.support.database import traces
from tests.support.members import close_season, forget
from tests.support.seasons import (
    choose_champion_role,
    enrolled,
    finish_dailies,
    holders,
    let_bot_manage_roles,
    posted,
    set_up,
)
from tests.support.trouble import DAY, bot_down, let_weeks_pass

HELD_UP = "can't pass on"


@pytest.fixture
async def role(room, admin):
    await set_up(admin, club_channel=room.channel)
    return await choose_champion_role(admin)


@pytest.fixture
async def ann(room, admin, role):
    """The champion."""
    (ann,) = await enrolled(admin, "Ann")
    await crown(admin, ann)
    assert holders(room, role) == ["Ann"]
    return ann


@pytest.fixture
async def bo(admin):
    return (await enrolled(admin, "Bo"))[0]


async def crown(admin, member):
    await admin.room.wait(DAY)
    finish_dailies(admin.room, member)
    await close_season(admin)


async def edit(room, role, **changes):
    room.env.backend.edit_role(room.guild.id, role.id, changes)
    await room.env.settle()


def role_requests(room):
    return [each for each in room.env.http_requests if "/roles/" in each.path]


async def test_it_passes_on_but_not_after_a_season_in_which_nobody_scored(
    room, admin, role, ann, bo
):
    await close_season(admin)
    assert (holders(room, role), len(posted(room, "is over"))) == (["Ann"], 1)
    await crown(admin, bo)
    await room.restart()
    assert holders(room, role) == ["Bo"]
    assert len(role_requests(room)) == 3


async def test_a_lost_permission_is_named_once_and_made_up_for(room, admin, role, ann, bo):
    await let_bot_manage_roles(room, False)
    await crown(admin, bo)
    await room.restart()
    await room.wait(2 * DAY)
    assert (holders(room, role), len(role_requests(room))) == (["Ann"], 1)
    (warning,) = posted(room, HELD_UP)
    assert "Manage Roles" in warning.text
    await let_bot_manage_roles(room, True)
    assert holders(room, role) == ["Bo"]

    await let_bot_manage_roles(room, False)
    await crown(admin, ann)
    assert len(posted(room, HELD_UP)) == 2


@pytest.mark.parametrize("command", ["rams-admin unlist", "rams-admin bar"])
async def test_a_champion_who_is_off_the_lists_is_without_it(room, admin, role, ann, command):
    await admin.slash(command, member=ann)
    assert holders(room, role) == []
    await admin.slash(command, member=ann, undo=True)
    assert holders(room, role) == ["Ann"]


async def test_an_erased_champion_loses_it_and_the_one_before_does_not_return(
    room, admin, role, ann, bo
):
    await crown(admin, bo)
    await forget(bo)
    assert (holders(room, role), traces(room, bo.id)) == ([], [])


async def test_an_erased_champions_id_is_kept_until_the_role_can_be_taken(room, role, ann):
    await let_bot_manage_roles(room, False)
    await forget(ann)
    await room.restart()
    await let_bot_manage_roles(room, True)
    assert (holders(room, role), traces(room, ann.id)) == ([], [])


async def test_but_for_no_more_than_thirty_days(room, ann):
    await let_bot_manage_roles(room, False)
    await forget(ann)
    await let_weeks_pass(room, 31 * DAY)
    assert traces(room, ann.id) == []


async def test_champions_who_have_left_hold_nothing_up(room, admin, role, ann, bo):
    for member in ann, bo:
        room.guild.remove_member(member.actor)
    await crown(admin, bo)
    assert posted(room, HELD_UP) == []
    room.guild.add_member(bo.actor.user)
    await room.wait(DAY + 60)
    assert holders(room, role) == ["Bo"]


async def test_a_change_of_role_moves_the_champion(room, admin, role, ann):
    other = await choose_champion_role(admin, "Winner")
    assert (holders(room, role), holders(room, other)) == ([], ["Ann"])
    await set_up(admin, clear="champion_role")
    assert holders(room, other) == []


async def test_a_deleted_role_is_named_and_the_season_still_ends(room, admin, role, ann, bo):
    room.env.backend.delete_role(room.guild.id, role.id)
    await crown(admin, bo)
    assert "has been deleted" in posted(room, HELD_UP)[0].text
    assert len(posted(room, "is over")) == 2


async def test_a_role_that_has_gained_a_power_is_not_given(room, admin, role, ann, bo):
    await edit(room, role, permissions=discord.Permissions(kick_members=True).value)
    await crown(admin, bo)
    assert holders(room, role) == []
    assert "must carry no powers" in posted(room, HELD_UP)[0].text
    await edit(room, role, permissions=0)
    assert holders(room, role) == ["Bo"]


@pytest.mark.parametrize("how", ["permission", "channel", "while the bot is down"])
async def test_a_role_that_gains_a_power_is_taken_back_until_it_loses_it(room, role, ann, how):
    backend, power = room.env.backend, discord.Permissions(manage_messages=True).value
    if how == "channel":
        backend.set_overwrite(room.channel.id, Overwrite(role.id, OverwriteType.ROLE, allow=power))
        await room.env.settle()
    else:
        async with nullcontext() if how == "permission" else bot_down(room):
            backend.edit_role(room.guild.id, role.id, {"permissions": power})
        await room.env.settle()
    assert holders(room, role) == []
    (warning,) = posted(room, HELD_UP)
    assert "must carry no powers" in warning.text

    backend.set_overwrite(room.channel.id, Overwrite(role.id, OverwriteType.ROLE))
    await edit(room, role, permissions=0)
    assert holders(room, role) == ["Ann"]


async def test_a_role_above_the_bots_is_named(room, admin, role, bo):
    await edit(room, role, position=50)
    await crown(admin, bo)
    assert "my own role must be above" in posted(room, HELD_UP)[0].text
    assert role_requests(room) == []


@pytest.mark.parametrize(
    ("flaw", "answer"),
    [
        (None, None),
        ("power", "permissions of its own"),
        ("overwrite", "a channel allows"),
        ("managed", "belongs to a bot"),
        ("above the admin", "could give by hand"),
        ("no Manage Roles", "could give by hand"),
    ],
)
async def test_which_roles_an_admin_may_choose(room, flaw, answer):
    admin, backend = room.member("Admin", admin=True), room.env.backend
    if flaw == "no Manage Roles":
        (own,) = backend.get_member(room.guild.id, admin.id).role_ids
        rights = discord.Permissions(manage_guild=True)
        backend.edit_role(room.guild.id, own, {"permissions": rights.value})
    role = room.guild.create_role("Champion", managed=flaw == "managed")
    if flaw == "power":
        await edit(room, role, permissions=discord.Permissions(manage_messages=True).value)
    if flaw == "overwrite":
        allow = discord.Permissions(view_channel=True).value
        backend.set_overwrite(room.channel.id, Overwrite(role.id, OverwriteType.ROLE, allow=allow))
    if flaw == "above the admin":
        await edit(room, role, position=50)
    await admin.slash("rams-admin settings", champion_role=role)
    chosen = room.env.bot.services.guilds.settings(room.guild.id).champion_role
    assert chosen == (None if flaw else role.id)
    assert not answer or any(answer in seen.text for seen in admin.messages)


@pytest.mark.parametrize("allowed", [True, False])
async def test_the_check_tries_the_role_and_changes_nobodys(room, admin, role, ann, allowed):
    await let_bot_manage_roles(room, allowed)
    members = room.env.backend.guilds[room.guild.id].members
    before = {user_id: [*each.role_ids] for user_id, each in members.items()}
    await admin.slash("rams-admin check")
    await admin.tap("Stop", admin.messages[-1])
    assert ("I need the Manage Roles" in admin.messages[-1].text) != allowed
    assert len(role_requests(room)) == 1 + allowed
    assert {user_id: each.role_ids for user_id, each in members.items()} == before
