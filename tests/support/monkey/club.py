"""What the monkey's managers do with their powers, and what its barred members try."""

import re

from tests.support.managers import show_admin_command


class Club:
    def __init__(self, members):
        self._members, self._random = members, members.random

    async def set_up(self, room):
        """Choose the roles, and open `/rams-admin` to everybody, as a careless server might."""
        members = self._members
        show_admin_command(room, room.guild.default_role)
        roles = members.roles[room.guild.id]
        options = {"managers": roles["Managers"], "champion_role": roles["Champion"]}
        if self._random.random() < 0.5:
            options |= {"club_channel": room.channel, "season_weeks": 1}
        admin = members.actors[room.guild.id, members.users[0].id]
        await members.slash(room, admin, "rams-admin settings", **options)

    async def manage(self, room):
        """Lift a bar, choose a role, plan a weekly night, or try what a table or a form offers."""
        members, choice = self._members, self._random.choice
        manager = members.somebody_with_a_role(room)
        task = choice([*["undo", "table", "settings"] * 3, "roles", "roles", "weekly"])
        if task == "undo" and (barred := self._barred(room)):
            await members.slash(room, manager, "rams-admin bar", member=choice(barred), undo=True)
        elif task == "roles":
            role = choice(list(members.roles[room.guild.id].values()))
            options = {choice(["managers", "champion_role"]): role}
            await members.slash(room, manager, "rams-admin settings", **options)
        elif task == "weekly":
            when = {"day": choice(["tomorrow", "friday"]), "time": "19:00", "weekly": True}
            await members.slash(room, manager, "rams night", **when)
        elif task == "table" and room.open_table:
            await members.explore(room, manager, "manage")
        else:
            await members.slash(room, manager, "rams-admin settings")
            page = next(seen for seen in reversed(room.messages(manager.id)) if seen.private)
            # The page offers a manager no form for the roles, but one that an admin kept does.
            forms = [f"settings_form:{name}" for name in ("club", "roles", "tables")]
            await members.click(room, manager, page.id, f"rams:{choice([*forms, 'weekly_form'])}")

    async def defy_a_bar(self, room):
        """Somebody is barred, unless one is already, and tries commands and old buttons."""
        members = self._members
        if not self._barred(room):
            manager, member = members.somebody_with_a_role(room), members.somebody(room)
            await members.slash(room, manager, "rams-admin bar", member=member)
        for actor in self._barred(room):
            for _ in range(3):
                members.check()
                await members.use_a_command(room, actor)
            for where, message_id, custom_id in self._one_button_of_each_kind(actor):
                if actor in members.readers(where, message_id):
                    await members.click(where, actor, message_id, custom_id)
                    members.access.check()

    def _one_button_of_each_kind(self, actor):
        old = self._members.old_buttons
        by_kind = {}
        for where, message_id, custom_id in self._random.sample(old, len(old)):
            kind = re.sub(r"\d+", "", custom_id)[:24]
            if kind not in by_kind and actor in self._members.readers(where, message_id):
                by_kind[kind] = where, message_id, custom_id
        return by_kind.values()

    def _barred(self, room):
        barred = self._members.access.barred()
        return [a for a in self._members.everybody(room) if (room.guild.id, a.id) in barred]
