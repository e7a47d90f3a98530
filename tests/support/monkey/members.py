"""What the monkey's members do: any command, any button, and now and then some earnest play."""

import json
from collections import Counter

import discord
from simcord import actors

from bot.domain.tables.clock import NO_CLOCK_STAND_IN_SECONDS
from bot.domain.tables.gathering import awaited
from bot.domain.tables.options import CLOCKS
from bot.domain.tables.table import Exit
from bot.domain.tables.turns import overdue_player
from engine.record import from_record
from tests.support.members import set_locales
from tests.support.monkey.access import Access
from tests.support.monkey.typing_in import Typist, subcommands

_NAMES = [
    "Ann",
    "Bo",
    "@everyone",
    "**x**_`",
    "Åsa Öberg",
    "Юля",
    "w" * 32,
    "<@1>",
    "🃏🃏",
    "# h\\",
]
_GAMES = ["swedish", "russian"]
_ROLES = {  # From the highest down.
    "Admins": discord.Permissions(manage_guild=True, manage_roles=True),
    "Moderators": discord.Permissions(kick_members=True),
    "Managers": None,
    "Champion": None,
}


class Members:
    """The first two are admins, and the next one or two have the managers' role.

    `check` is called between the taps of one act.
    """

    def __init__(self, rooms, random, check):
        self.rooms, self.random, self.check = rooms, random, check
        self.env = env = rooms[0].env
        self.users = [env.create_user(n) for n in random.sample(_NAMES, random.randint(4, 8))]
        self._admins, self._managers = self.users[:2], self.users[2 : min(4, len(self.users) - 1)]
        self.actors, self.roles, self.old_buttons = {}, {}, []
        self.tapped, self.trail = Counter(), []
        guilds = list(dict.fromkeys(room.guild for room in rooms))
        self.access = Access(rooms[0], guilds, self.users)
        for guild in guilds:
            self.roles[guild.id] = {
                name: guild.create_role(name, permissions=granted)
                for name, granted in _ROLES.items()
            }
            for user in self.users:
                self.join(guild, user)
        locales = ["en-US", "sv-SE", "ru", "ja"]
        set_locales(rooms[0], {user: random.choice(locales) for user in self.users})

    def join(self, guild, user):
        holders = {"Admins": self._admins, "Managers": self._managers}
        roles = [self.roles[guild.id][name] for name in holders if user in holders[name]]
        self.actors[guild.id, user.id] = guild.add_member(user, roles=roles)
        self.access.note_joined(guild, user, roles)

    def everybody(self, room):
        return [actor for (guild, _), actor in self.actors.items() if guild == room.guild.id]

    def somebody(self, room):
        return self.random.choice(self.everybody(room))

    def somebody_with_a_role(self, room):
        """An admin or, twice as often, a manager."""
        users = *self._admins, *self._managers * 2
        here = [actor for user in users if (actor := self.actors.get((room.guild.id, user.id)))]
        return self.random.choice(here)

    def readers(self, room, message_id):
        stored = room in self.rooms and room.stored(message_id)
        return [actor for actor in self.everybody(room) if stored and stored.visible_to(actor.id)]

    async def click(self, room, actor, message_id, custom_id):
        self.trail.append(f"{actor.name!r} taps {custom_id} in {room.channel.id}")
        self.tapped[custom_id.split(":")[1]] += 1
        # simcord's own `click` refuses a button that the message has lost.
        data = {"custom_id": custom_id, "component_type": 2}
        with self._acting(room, actor):
            result = await actors._component_interaction(actor, room.stored(message_id), data)
            await self._follow_up(room, actor, result)
        return result

    async def slash(self, room, actor, command, **options):
        self.trail.append(f"{actor.name!r} /{command} {options} in {room.channel.id}")
        with self._acting(room, actor):
            await self._follow_up(room, actor, await actor.slash(room.channel, command, **options))

    async def use_a_command(self, room, actor=None):
        actor = actor or self.somebody(room)
        has_role = actor.user in (*self._admins, *self._managers)
        commands = subcommands(self.env.bot, "rams")
        if has_role or self.random.random() < 0.2:
            commands += subcommands(self.env.bot, "rams-admin")
        # The check makes and deletes threads of its own, so only those whom it refuses ask for it.
        command = self.random.choice([c for c in commands if not (has_role and c.name == "check")])
        await self.slash(room, actor, command.qualified_name, **self._typist(room).options(command))

    async def tap_anything(self, room):
        random, actor = self.random, self.somebody(room)
        if messages := [m for m in room.messages(actor.id) if any(b.enabled for b in m.buttons)]:
            message = random.choice(messages[-4:] if random.random() < 0.7 else messages)
            await self._go_deeper(room, actor, message.id, random.choice([1, 1, 2, 5]))

    async def tap_a_stale_button(self, _):
        random = self.random
        if self.old_buttons:
            recent = self.old_buttons[-60:] if random.random() < 0.6 else self.old_buttons
            room, message_id, custom_id = random.choice(recent)
            if readers := self.readers(room, message_id):
                await self.click(room, random.choice(readers), message_id, custom_id)

    async def play_in_earnest(self, room):
        choice, table = self.random.choice, room.open_table
        if table is None:
            options = {"game": choice(_GAMES), "markers": self.random.random() < 0.75}
            options |= {"deals": choice([1, 2, 4, 12]), "clock": choice(CLOCKS)}
            await self.slash(room, self.somebody(room), "rams new", **options)
        elif table.is_gathering or (table.night and table.is_paused):
            person = choice(awaited(table) or table.people)
            await self._tap_table(room, self._actor_of(room, person), "hand")
        elif table.stage == "lobby":
            await self._arrange(room, self._in_charge(room))
        elif table.is_paused:
            await self._tap_table(room, self._actor_of(room, choice(table.people)), "resume")
        elif (overdue := overdue_player(table)) and self.random.random() < 0.5:
            await self._tap_table(room, self.somebody(room), "stand_in", overdue)
        elif table.awaited and not table.options.has_clock and self.random.random() < 0.1:
            await room.wait(NO_CLOCK_STAND_IN_SECONDS + 30)
        elif self.random.random() < 0.02:
            await self.explore(room, self._in_charge(room), "manage")
        elif table.stage == "resting":
            await self._tap_table(room, self._actor_of(room, choice(table.people)), "next_deal")
        else:
            assert table.awaited, "a table in play waits for nobody"
            if actor := self._actor_of(room, table.awaited.player):
                await self._move(room, actor)

    async def attend_a_night(self, room):
        """Call one, fill it and start it, or play on at its tables."""
        sql = "SELECT state FROM nights WHERE guild_id = ? AND closed_at IS NULL"
        if nights := room.query(sql, room.guild.id):
            night = json.loads(self.random.choice(nights)[0])
            if not night["rounds"]:
                here = self.everybody(room)
                for actor, task in *((each, "sign_up") for each in here), (here[0], "start"):
                    await self._tap_night(night, actor, task)
            return [each for each in self.rooms if each.channel.id in night["threads"].values()]
        options = {"game": "russian", "rounds": 2, "deals": 1}
        await self.slash(room, self.somebody(room), "rams night", **options)
        return []

    async def play_in_private(self, room):
        """Follow the newest private message wherever its buttons lead."""
        actor, game = self.somebody(room), self.random.choice(_GAMES)
        await self.slash(
            room, actor, self.random.choice(["rams practice", "rams daily"]), game=game
        )
        for _ in range(self.random.choice([3, 12, 45])):
            message = next((m for m in reversed(room.messages(actor.id)) if m.private), None)
            if message and (buttons := [b for b in message.buttons if b.enabled]):
                onward = [b for b in buttons if b.action in ("move", "deal_again")]
                earnest = onward and self.random.random() < 0.9
                button = self.random.choice(onward if earnest else buttons)
                await self.click(room, actor, message.id, button.custom_id)

    async def explore(self, room, actor, action):
        """Open one of the table's dialogs, and tap on through it."""
        if (dialog := await self._tap_table(room, actor, action)) and dialog.response:
            await self._go_deeper(room, actor, dialog.response.id, self.random.randint(1, 8))

    def _actor_of(self, room, account):
        return self.actors.get((room.guild.id, room.user_id_of(account)))

    def _in_charge(self, room):
        """The table's host, or now and then a manager."""
        if self.random.random() < 0.2:
            return self.somebody_with_a_role(room)
        return self._actor_of(room, room.open_table.host)

    def _typist(self, room):
        roles = [*self.roles[room.guild.id].values(), room.guild.default_role]
        return Typist(self.random, self.everybody(room), roles, room.channel)

    def _acting(self, room, actor):
        return self.access.acting(room.guild, actor, is_admin=actor.user in self._admins)

    async def _follow_up(self, room, actor, result):
        """Check that there was an answer, and send the form if it was one."""
        assert result.acknowledged
        if result.modal:
            fields = self._typist(room).fields(result.modal)
            self.trail.append(f"{actor.name!r} fills in {fields}")
            assert (await actor.submit_modal(result, fields)).acknowledged

    async def _tap_night(self, night, actor, task):
        """Its message is looked up for each tap, since a tap can bring it down the channel."""
        sql = "SELECT message_id FROM live_messages WHERE kind = 'night' AND item_id = ?"
        for home in self.rooms:
            for (message_id,) in home.query(sql, night["id"]):
                if home.stored(message_id):
                    await self.click(home, actor, message_id, f"rams:night:{night['id']}:{task}")

    async def _tap_table(self, room, actor, action, *fields):
        custom_id = ":".join(map(str, ["rams", action, room.open_table.id, *fields]))
        shown = room.stored(room.table_message_id)
        if actor and not shown:
            await self.slash(room, actor, "rams table")
        return actor and shown and await self.click(room, actor, room.table_message_id, custom_id)

    async def _go_deeper(self, room, actor, message_id, taps):
        for _ in range(taps):
            message = room.message(message_id)
            if message and (buttons := [b for b in message.buttons if b.enabled]):
                await self.click(room, actor, message_id, self.random.choice(buttons).custom_id)
                self.check()

    async def _arrange(self, room, host):
        table = room.open_table
        dialogs = ["table_settings", "table_settings", "table_rules"]
        action = self.random.choice([*["sit"] * 4, "add_computer", *dialogs, *["start"] * 3])
        if action == "sit":
            await self._tap_table(room, self.somebody(room), action, table.hosting.terms_number)
        elif action in dialogs:
            await self.explore(room, host, action)
        else:
            answer = await self._tap_table(room, host, action)
            if answer and answer.response and table.departed(Exit.TERMS_CHANGED):
                await self._go_deeper(room, host, answer.response.id, 1)  # Start without them?

    async def _move(self, room, actor):
        table, record = room.open_table, room.record
        deal, place = from_record(record), f"{table.id}:{table.deal_number}"
        # With too many cards marked, the only thing to do is to unmark one.
        wanted = tuple(
            f"rams:{kind}:{place}:{deal.moves_made[deal.to_move]}:" for kind in ("move", "pick")
        )
        wanted += (f"rams:call:{place}",) * deal.call_due

        def live_hand():
            for seen in reversed(room.messages(actor.id)):
                if any(b.enabled and b.custom_id.startswith(wanted) for b in seen.buttons):
                    return seen
            return None

        if not live_hand():
            await self._tap_table(room, actor, "hand")
            if room.record != record:
                return
        hand = live_hand()
        assert hand, f"no move is offered, even by My hand: {room.messages(actor.id)[-2:]}"
        buttons = [button for button in hand.buttons if button.enabled]
        moves = [b for b in buttons if b.action == "move" and b.verb not in ("fold", "pass")]
        button = self.random.choice(moves if moves and self.random.random() < 0.7 else buttons)
        await self.click(room, actor, hand.id, button.custom_id)
