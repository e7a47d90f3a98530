"""A channel of a simulated server, with the real bot in it."""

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
from tests.support.player import Player
from tests.support.stacked_deck import StackedDeck
from tests.support.timers import adjusted_timers

_MONTH = 30 * DAY
_DISCORDS_OWN = discord.MessageType.thread_created.value, discord.MessageType.pins_add.value


def _is_table(seen):
    """A night's closed table has only My place, and Figures once it is judged."""
    actions = [button.action for button in seen.buttons]
    is_a_nights = actions in (["night"], ["night", "figures"])
    return bool({"leave", "manage", "rematch"} & {*actions}) or is_a_nights


def _seconds_until(env, moment):
    return (datetime.fromisoformat(moment).replace(tzinfo=UTC) - env.now()).total_seconds()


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
