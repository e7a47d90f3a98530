"""What the monkey's members do: any command, any button, and now and then some earnest play."""

import json
from collections import Counter

import discord
from simcord import actors

from bot.domain.tables.options import CLOCKS
from bot.i18n.localizer import LANGUAGES
from engine.record import from_record
from tests.support.members import set_locales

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
_REASONS = ["prize", " ", "for Ann and Bo", "@everyone <@1>", "я" * 100, "`**", "\u200b"]
_AMOUNTS = [0, 1, -1, -40, -45, -85, -91, -100, 10**6, -(10**6)]
_BOTH = [True, False]
_GAMES = ["swedish", "russian"]


class Members:
    """The first two are admins. `check` is called between the taps of one act."""

    def __init__(self, rooms, random, check):
        self.rooms, self.random, self.check = rooms, random, check
        self.env = env = rooms[0].env
        self.users = [env.create_user(n) for n in random.sample(_NAMES, random.randint(3, 8))]
        self.actors, self.admin_roles, self.old_buttons = {}, {}, []
        self.tapped, self.trail = Counter(), []
        manage = discord.Permissions(manage_guild=True)
        for guild in dict.fromkeys(room.guild for room in rooms):
            self.admin_roles[guild.id] = guild.create_role("Admins", permissions=manage)
            for user in self.users:
                self.join(guild, user)
        locales = ["en-US", "sv-SE", "ru", "ja"]
        set_locales(rooms[0], {user: random.choice(locales) for user in self.users})

    def join(self, guild, user):
        roles = [self.admin_roles[guild.id]] if user in self.users[:2] else []
        self.actors[guild.id, user.id] = guild.add_member(user, roles=roles)

    def somebody(self, room):
        return self.random.choice([a for (g, _), a in self.actors.items() if g == room.guild.id])

    async def click(self, room, actor, message_id, custom_id):
        self.trail.append(f"{actor.name!r} taps {custom_id} in {room.channel.id}")
        self.tapped[custom_id.split(":")[1]] += 1
        # simcord's own `click` refuses a button that the message has lost.
        data = {"custom_id": custom_id, "component_type": 2}
        result = await actors._component_interaction(actor, room.stored(message_id), data)
        assert result.acknowledged
        return result

    async def slash(self, room, actor, command, **options):
        self.trail.append(f"{actor.name!r} /{command} {options} in {room.channel.id}")
        assert (await actor.slash(room.channel, command, **options)).acknowledged

    async def use_a_command(self, room):
        choice, actor = self.random.choice, self.somebody(room)
        game, member, clock = choice(_GAMES), self.somebody(room), choice(CLOCKS)
        new = {"markers": choice(_BOTH), "deals": choice([1, 2, 3, 60]), "thread": choice(_BOTH)}
        commands = {
            "rams preferences": {"cards": choice(["words", "pictures"]), "ping": choice(_BOTH)},
            "rams new": new | {"game": game, "clock": clock, "stake": choice([0, 0, 1, 50])},
            "rams balance": {"member": member, "season": choice([1, 2, 100_000])},
            "rams stats": {"member": member},
            "rams practice": {
                "game": game,
                "level": choice(["easy", "expert"]),
                "players": choice([2, 4, 6]),
            },
            "rams daily": {"game": game},
            "rams rating": {"member": member, "game": game},
            "rams night": {
                "game": game,
                "rounds": choice([1, 2, 6]),
                "deals": choice([1, 4, 32]),
                "starts_in": choice([1, 20, 10_080]),
                "day": choice(["today", "friday"]),
                "time": choice(["19:00", "0.05", "7pm", "25"]),
                "weekly": choice([False, True]),
                "clock": choice(CLOCKS[:3]),
            },
            "rams rules": {"game": game},
            **{f"rams {name}": {} for name in ("table", "history", "replay", "forget-me")},
        }
        if actor.id in (user.id for user in self.users[:2]):
            commands |= {f"rams-admin {name}": {} for name in ("end", "season", "grant", "unlist")}
            commands["rams-admin settings"] = {
                "language": choice(["auto", *LANGUAGES]),
                "starting_balance": choice([50, 51, 10**6]),
                "game": game,
                "clock": clock,
                "time_zone": choice(["UTC", "pacific/kiritimati", "Etc/GMT+12", "../etc"]),
                "club_channel": room.channel,
                "admin_nights": choice([False, False, True]),
            }
        name = choice(list(commands))
        options = {key: value for key, value in commands[name].items() if choice([True, False])}
        if name.endswith("grant"):
            options = {"member": member, "amount": choice(_AMOUNTS), "reason": choice(_REASONS)}
        if name.endswith("unlist"):
            options = {"member": member, "undo": choice(_BOTH)}
        await self.slash(room, actor, name, **options)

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
            stored = room in self.rooms and room.stored(message_id)
            here = (a for (guild, _), a in self.actors.items() if guild == room.guild.id)
            if readers := [actor for actor in here if stored and stored.visible_to(actor.id)]:
                await self.click(room, random.choice(readers), message_id, custom_id)

    async def play_in_earnest(self, room):
        choice, table = self.random.choice, room.open_table
        if table is None:
            options = {"game": choice(_GAMES), "markers": self.random.random() < 0.75}
            options |= {"deals": choice([1, 2, 4, 12]), "clock": choice(CLOCKS)}
            await self.slash(room, self.somebody(room), "rams new", **options)
        elif table.night and (table.stage == "lobby" or table.is_paused):
            await self._tap_table(room, self._actor_of(room, choice(table.people)), "hand")
        elif table.stage == "lobby":
            await self._arrange(room, self._actor_of(room, table.host))
        elif table.is_paused:
            await self._tap_table(room, self._actor_of(room, choice(table.people)), "resume")
        elif self.random.random() < 0.02:
            host = self._actor_of(room, table.host)
            if (dialog := await self._tap_table(room, host, "manage")) and dialog.response:
                await self._go_deeper(room, host, dialog.response.id, self.random.randint(1, 4))
        elif table.stage == "resting":
            await self._tap_table(room, self._actor_of(room, choice(table.people)), "next_deal")
        else:
            assert table.awaited, "a table in play waits for nobody"
            if actor := self._actor_of(room, table.awaited.player):
                await self._move(room, actor)

    async def attend_a_night(self, room):
        """Call one, fill it and start it, or play on at its tables."""
        sql = (
            "SELECT state, message_id FROM nights LEFT JOIN live_messages"
            " ON kind = 'night' AND item_id = id WHERE nights.guild_id = ? AND closed_at IS NULL"
        )
        for state, message_id in room.query(sql, room.guild.id):
            night = json.loads(state)
            homes = [each for each in self.rooms if each.channel.id == night["channel_id"]]
            if homes and homes[0].stored(message_id) and not night["rounds"]:
                here = [a for (guild, _), a in self.actors.items() if guild == room.guild.id]
                for actor, task in *((each, "sign_up") for each in here), (here[0], "start"):
                    await self.click(
                        homes[0], actor, message_id, f"rams:night:{night['id']}:{task}"
                    )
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

    def _actor_of(self, room, account):
        return self.actors.get((room.guild.id, room.user_id_of(account)))

    async def _tap_table(self, room, actor, action):
        custom_id = f"rams:{action}:{room.open_table.id}"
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
        action = self.random.choice(["sit"] * 3 + ["add_computer", "table_rules"] + ["start"] * 2)
        result = await self._tap_table(
            room, self.somebody(room) if action == "sit" else host, action
        )
        if action == "table_rules" and result and result.response:
            await self._go_deeper(room, host, result.response.id, self.random.randint(1, 10))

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
