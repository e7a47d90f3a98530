"""A channel of a simulated server, and the members in it."""

import asyncio
import json
import sqlite3
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime

import discord
import simcord

from bot.app import create_bot
from bot.domain.tables.clock import DAY
from bot.settings import Settings
from bot.storage.tables.tables import load as load_table
from engine.record import from_record
from tests.support.database import audit
from tests.support.forking import forked_processes
from tests.support.messages import Seen
from tests.support.one_core import on_one_core
from tests.support.stacked_deck import StackedDeck
from tests.support.timers import adjusted_timers

_HAND_ACTIONS = {"move", "pick", "bid", "call", "hint", "deal_again", "show", "resume"}
_HAND_ACTIONS |= {"practice", "new_practice", "guide", "retry", "daily", "daily_result"}
_HAND_ACTIONS |= {"play_challenge"}
_MONTH = 30 * DAY
_DISCORDS_OWN = discord.MessageType.thread_created.value, discord.MessageType.pins_add.value
_OPENING_ACTIONS = {"sit", "hand", "rematch", "start", "next_deal", "leave", "leave_confirmed"}


def _is_table(seen):
    """A night's closed table has only My place, and Figures once it is judged."""
    actions = [button.action for button in seen.buttons]
    is_a_nights = actions in (["night"], ["night", "figures"])
    return bool({"leave", "manage", "rematch"} & {*actions}) or is_a_nights


def _seconds_until(env, moment):
    return (datetime.fromisoformat(moment).replace(tzinfo=UTC) - env.now()).total_seconds()


class Player:
    def __init__(self, room, actor):
        self.room = room
        self.actor = actor
        self.id = actor.id
        self.hand_id = None

    @property
    def name(self):
        return self.actor.name

    @property
    def messages(self):
        """The private messages that this member can see, oldest first."""
        return [seen for seen in self.room.messages(self.id) if seen.private]

    @property
    def hand(self):
        """If it has gone, the one that was sent in its place."""
        if self.hand_id and not self.room.stored(self.hand_id):
            later = (seen for seen in reversed(self.messages) if seen.id > self.hand_id)
            self.hand_id = next((s.id for s in later if s.parts[0]["type"] == 17), self.hand_id)
        return self.room.message(self.hand_id)

    async def slash(self, command, **options):
        options = {k: v.actor if isinstance(v, Player) else v for k, v in options.items()}
        result = await self.actor.slash(self.room.channel, command, **options)
        return self._answer(
            result, opens_hand=command in ("rams new", "rams table", "rams practice", "rams daily")
        )

    async def tap(self, name, message=None):
        """Tap a label or a card, by default on the hand. Returns the answer, if it shows one."""
        message = message or self.hand
        return await self.press(message.button(name), message)

    async def press(self, button, message):
        result = await self.actor.click(self.room.handle(message), custom_id=button.custom_id)
        opens_hand = button.action in _OPENING_ACTIONS
        return self._answer(result, opens_hand or button.action in _HAND_ACTIONS)

    async def tap_table(self, name):
        """Tap a button of the table, or else of its Menu or Settings."""
        table = self.room.table
        if any(button.label == name for button in table.buttons):
            return await self.tap(name, table)
        return await self.tap(name, await self.menu())

    async def menu(self):
        """Open the table's Menu, or in a lobby its Settings."""
        table = self.room.table
        return await self.press(table.offers("manage") or table.offers("table_settings"), table)

    async def profile(self, *actions):
        """Open one's own profile, and tap the button with each of these actions in turn."""
        seen = await self.slash("rams profile")
        for action in actions:
            assert seen.offers(action), f"no {action} in {seen}"
            seen = await self.press(seen.offers(action), seen)
        return seen

    async def payments(self):
        return await self.profile("history")

    async def replay(self):
        """Of the channel's latest deal."""
        return await self.profile("deals", "channel_deals")

    async def prefer(self, *names):
        """Turn these preferences on. Returns the screen of preferences."""
        seen = await self.profile("preferences")
        for name in names:
            seen = await self._choose(seen, f":{name}:1")
        return seen

    async def rules(self, game=None):
        door = await self.slash("rams help")
        seen = await self.press(door.offers("how_to_play"), door)
        return await self._choose(seen, f"manual:{game}:short")

    async def ratings(self, game=None, **options):
        """The ratings' tab of `/rams balance`, which is given the options."""
        seen = await self._choose(await self.slash("rams balance", **options), ":tab:ratings")
        return await self._choose(seen, f":game:ratings:{game}")

    async def _choose(self, seen, ending):
        """Tap the button whose id ends so. Without one, the screen shows that choice already."""
        button = next((b for b in seen.buttons if b.custom_id.endswith(ending)), None)
        return await self.press(button, seen) if button else seen

    async def confirm(self, name):
        """Tap a button of the table, and Confirm if that is asked for."""
        answer = await self.tap_table(name)
        asked = answer and answer.private and "Confirm" in answer.labels
        return await self.tap("Confirm", answer) if asked else answer

    async def tap_stale(self, name, snapshot):
        """Tap a button as it was in a snapshot, like a client that missed an edit."""
        stored = self.room.stored(snapshot.id)
        current = stored.components
        button = next(
            p for p in snapshot.parts if p.get("custom_id") == snapshot.button(name).custom_id
        )
        stale = [{"type": 1, "components": [button | {"disabled": False}]}]
        stored.components = stale
        try:
            return await self.tap(name, Seen(stored))
        finally:
            if stored.components is stale:
                stored.components = current

    def _answer(self, result, opens_hand):
        assert result.acknowledged, "This interaction failed"
        response = (result.followups or [result.response])[-1]
        seen = response and self.room.message(response.id)
        is_panel = seen and seen.private and seen.parts[0]["type"] == 17
        if opens_hand and is_panel:
            self.hand_id = seen.id
        return seen


class Room:
    def __init__(self, env, settings, deck, guild=None, channel=None):
        self.env = env
        self.settings = settings
        self.deck = deck
        self.guild = guild or env.create_guild("Club")
        self.channel = channel or self.guild.create_text_channel("cards")
        self.players = []
        self.audited = True  # At teardown. A test that damages the books turns it off.
        self._reader = None

    def next_door(self, channel=None):
        """Another channel of the same server. `visit` brings a member there."""
        channel = channel or self.guild.create_text_channel("more-cards")
        return Room(self.env, self.settings, self.deck, self.guild, channel)

    def thread(self, thread_id):
        stored = self.env.backend.channels[thread_id]
        return self.next_door(simcord.ChannelHandle(self.env, self.guild, stored))

    @property
    def threads(self):
        """The threads of this channel, oldest first."""
        channels = self.env.backend.channels.values()
        return [self.thread(each.id) for each in channels if each.parent_id == self.channel.id]

    async def chat(self, lines=1):
        for _ in range(lines):
            await self.players[0].actor.send(self.channel, "Nice one!")

    def other_server(self):
        return Room(self.env, self.settings, self.deck)

    def member(self, name, *, admin=False):
        roles = []
        if admin:
            manage = discord.Permissions(manage_guild=True, manage_roles=True)
            roles = [self.guild.create_role("Admins", permissions=manage)]
        actor = self.guild.add_member(self.env.create_user(name), roles=roles)
        return self.visit(Player(self, actor))

    def visit(self, player):
        self.players.append(Player(self, player.actor))
        return self.players[-1]

    async def seat(self, *names, **options):
        """The first opens a table with these options, and the others sit down."""
        host, *guests = players = [self.member(name) for name in names]
        await host.slash("rams new", **options)
        for guest in guests:
            await guest.press(self.table.offers("sit"), self.table)
        return players

    async def restart(self, before_start=lambda bot: None):
        old, new = self.env.bot, create_bot(self.settings, random=self.deck)
        before_start(new)
        await self.env.restart_bot(new)
        await old.close()

    async def wait(self, seconds):
        """Simulated time. Stop well short of a timer: one due within 5 s is really waited for."""
        months, rest = divmod(seconds, _MONTH)  # simcord gives each advance 5 s of real time.
        for step in [*[_MONTH] * int(months), rest]:
            await self.env.advance_time(step)

    async def wait_until(self, moment):
        await self.wait(_seconds_until(self.env, moment))

    def stored(self, message_id):
        return self.env.backend.messages[self.channel.id].get(message_id)

    def message(self, message_id):
        stored = self.stored(message_id)
        return stored and Seen(stored)

    def handle(self, seen):
        return simcord.ResponseMessage(self.env, self.stored(seen.id))

    def messages(self, viewer=None):
        """The bot's messages that a member, or a passer-by, can see. Oldest first."""
        bot = self.env.backend.bot_user.id
        stored = self.env.backend.messages[self.channel.id].values()
        own = (m for m in stored if m.author_id == bot and m.type not in _DISCORDS_OWN)
        return [Seen(m) for m in own if m.visible_to(viewer)]

    @property
    def table(self):
        tables = (m for m in reversed(self.messages()) if m.buttons)
        return next(m for m in tables if _is_table(m))

    @property
    def pings(self):
        return [seen for seen in self.messages() if seen.raw.startswith("<@")]

    @property
    def on_turn(self):
        """The member whose live hand says that it is their turn."""
        hands = ((player, player.hand) for player in self.players)
        return next((player for player, hand in hands if hand and "▶️" in hand.raw), None)

    def query(self, sql, *parameters):
        with closing(sqlite3.connect(self.settings.database)) as database:
            return database.execute(sql, parameters).fetchall()

    def _read(self, sql, *parameters):
        """As `query`, on a connection that is kept until the test next awaits something.

        Opening one costs more than a query. One kept for longer could outlive the bot's own,
        and the bot would then not leave its file as it really does.
        """
        if self.env.bot.is_closed():
            return self.query(sql, *parameters)
        if self._reader is None:
            self._reader = sqlite3.connect(self.settings.database)
            asyncio.get_running_loop().call_soon(self._close_reader)
        return self._reader.execute(sql, parameters).fetchall()

    def _close_reader(self):
        self._reader.close()
        self._reader = None

    @property
    def state(self):
        """The channel's latest table, as stored."""
        return load_table(self._latest("state"))

    @property
    def open_table(self):
        sql = "SELECT state FROM tables WHERE channel_id = ? AND closed_at IS NULL"
        return next((load_table(state) for (state,) in self._read(sql, self.channel.id)), None)

    @property
    def table_message_id(self):
        """Of the latest table, as stored."""
        rows = self._read(
            "SELECT message_id FROM live_messages WHERE kind = 'table' AND item_id = ?",
            self.state.id,
        )
        return rows[0][0] if rows else None

    @property
    def record(self):
        """The deal in hand, or the last one, as a deal record."""
        return json.loads(self._latest("record") or "null")

    @property
    def call_is_due(self):
        return from_record(self.record).call_due

    @property
    def host(self):
        return self.player_of(self.state.host)

    @property
    def present(self):
        """The members who are seated or waiting, and not away."""
        state = self.state
        return [self.player_of(person) for person in state.people if not state.is_away(person)]

    @property
    def awaited(self):
        """The member whom the table waits for, whether or not their hand knows it."""
        turn = self.state.turn
        return turn and self.player_of(turn.player)

    def user_id_of(self, account):
        rows = self._read("SELECT user_id FROM members WHERE account = ?", account)
        return rows[0][0] if rows else None

    def player_of(self, account):
        user_id = self.user_id_of(account)
        return next((player for player in self.players if player.id == user_id), None)

    def _latest(self, column):
        sql = f"SELECT {column} FROM tables WHERE channel_id = ? ORDER BY id DESC LIMIT 1"
        return self._read(sql, self.channel.id)[0][0]

    def balance(self, player):
        sql = "SELECT balance FROM accounts JOIN members m ON account = id"
        ((balance,),) = self._read(
            f"{sql} WHERE user_id = ? AND m.guild_id = ?", player.id, self.guild.id
        )
        return balance


@asynccontextmanager
async def open_room(folder, *, seed=0, starts_at=None, emojis=(), **overrides):
    """The real bot, with its database in this folder, in a channel of a simulated server.

    `starts_at` is a moment in UTC, as in "2026-03-28 23:30". `emojis` names those that the
    application has from an earlier run. The rest are settings.
    """
    defaults = {"pause": 0, "requests_per_second": 0, "think_ms": 1, "card_pictures": False}
    defaults["discord_api_url"] = None
    settings = Settings(database=folder / "rams.db", **defaults | overrides)
    deck = StackedDeck(seed)
    # Not `simcord.run`, which must end in the task where it began; a fixture does not.
    env = simcord.Env(create_bot(settings, random=deck))
    if starts_at:
        env.backend.advance_clock(_seconds_until(env, starts_at))
    for name in emojis:
        env.backend.create_application_emoji(name)
    with adjusted_timers(longest_wait=env.settle_timeout), forked_processes(), on_one_core():
        try:
            await env.start()
            room = Room(env, settings, deck)
            await env.settle()
            yield room
        finally:
            env.settle_timeout = 60  # A shutdown that times out leaves the clock patched for all.
            await env.shutdown()
            await env.bot.close()
    env.raise_errors()
    if room.audited:
        assert audit(room.settings.database) == []
