"""Managers, and the members whom they bar."""

from tests.support.player import Player


async def appoint_managers(room, *names):
    """Members with a new managers' role, to which Discord shows `/rams-admin`."""
    role = room.guild.create_role("Managers")
    await room.env.bot.services.guilds.change_settings(
        room.guild.id, lambda settings: settings.model_copy(update={"managers": role.id})
    )
    show_admin_command(room, role)
    actors = (room.guild.add_member(room.env.create_user(name), roles=[role]) for name in names)
    return [room.visit(Player(room, actor)) for actor in actors]


def show_admin_command(room, *roles):
    """What an admin does under Integrations."""
    command = room.env.backend.find_command("rams-admin", room.guild.id)
    room.guild.set_command_permissions(int(command["id"]), dict.fromkeys(roles, True))


async def bar(manager, member, **options):
    return await manager.slash("rams-admin bar", member=member, **options)
