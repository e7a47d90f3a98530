"""The peer for the load benchmarks: the least that a discord.py bot can do for a tap.

Run it as `python -m benchmarks.baseline` with DISCORD_TOKEN, RAMS_DISCORD_API_URL and
RAMS_DATABASE. Any slash command opens a table and answers with a hand, as does **Sit down**.
A tap on a hand costs one durable commit and three ready-made requests: the answer, which redraws
that hand; the table; and the next player's hand, so a table needs two players.
"""

import asyncio
import os
import signal
import sys
from dataclasses import dataclass, field
from typing import Any

import aiosqlite
import discord
import yarl
from discord import ui
from discord.gateway import DiscordWebSocket
from discord.http import Route

SETTINGS = ("DISCORD_TOKEN", "RAMS_DISCORD_API_URL", "RAMS_DATABASE")
SIT_DOWN = "table:sit-down"
PLAY = "hand:4:2:AS"
CARDS = ("AS", "KS", "9S", "AH", "10H")
EMOJI_ID = 1_300_000_000_000_000_000
NO_MENTIONS = discord.AllowedMentions.none()


def card(name: str) -> str:
    return f"<:card_{name}_v1:{EMOJI_ID}>"


class ReadyMade(ui.LayoutView):
    """A view whose payload is built once. An ordinary view is converted at every request."""

    def __init__(self, lines: list[str], buttons: list[ui.Button[ui.LayoutView]]) -> None:
        super().__init__(timeout=None)
        panel: ui.Container[ui.LayoutView] = ui.Container(
            ui.TextDisplay("\n".join(lines)), ui.ActionRow(*buttons)
        )
        self._components = [panel.to_component_dict()]
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return self._components

    def has_components_v2(self) -> bool:
        return True


def table_view() -> ui.LayoutView:
    seats = zip(("Ann", "Bo", "Cleo", "Dag"), CARDS, strict=False)
    texts = [
        f"### Swedish Rams · deal 4\ntrump {card('7H')} · pot **15**",
        "\n".join(f"**{name}** · 100 markers · 1 trick · {card(held)}" for name, held in seats),
        "▶ **Bo** to play · ends <t:1800000000:R>",
        f"-# last trick {' '.join(map(card, CARDS[:4]))} · Ann took it",
    ]
    ids = {
        "My hand": "table:hand",
        "Sit down": SIT_DOWN,
        "Leave": "table:leave",
        "End": "table:end",
    }
    return ReadyMade(texts, [ui.Button(label=label, custom_id=ids[label]) for label in ids])


def hand_view() -> ui.LayoutView:
    held = CARDS[:3]  # A hand's average over a deal.
    texts = [
        "### Your turn · follow spades\nends <t:1800000000:R>",
        f"trump {card('7H')} · pot **15**",
    ]
    return ReadyMade(
        texts,
        [ui.Button(label=name, emoji=card(name), custom_id=f"hand:4:2:{name}") for name in held],
    )


@dataclass
class Table:
    message: discord.PartialMessage | None = None
    hands: dict[int, discord.Interaction] = field(default_factory=dict)
    """By player, in seating order: the newest interaction that can edit the hand."""

    def hand_after(self, player: int) -> discord.Interaction:
        seats = list(self.hands)
        return self.hands[seats[(seats.index(player) + 1) % len(seats)]]


class Baseline(discord.AutoShardedClient):
    def __init__(self, database: aiosqlite.Connection) -> None:
        intents = discord.Intents(guilds=True, guild_messages=True)
        super().__init__(intents=intents, max_messages=None)
        self.database = database
        self.tables: dict[int, Table] = {}
        self.table_view = table_view()
        self.hand_view = hand_view()

    async def setup_hook(self) -> None:
        # After a lost session discord.py dials this address, whatever /gateway/bot said.
        _, url, _ = await self.http.get_bot_gateway()
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(url)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        channel_id = interaction.channel_id or 0
        table = self.tables.setdefault(channel_id, Table())
        if interaction.type is discord.InteractionType.application_command:
            await self.seat(table, interaction)
            channel = self.get_partial_messageable(channel_id)
            table.message = await channel.send(view=self.table_view, allowed_mentions=NO_MENTIONS)
        elif interaction.custom_id == SIT_DOWN:
            await self.seat(table, interaction)
        elif table.message and interaction.user.id in table.hands:
            await self.play(table, table.message, interaction)

    async def seat(self, table: Table, interaction: discord.Interaction) -> None:
        await interaction.response.send_message(view=self.hand_view, ephemeral=True)
        table.hands[interaction.user.id] = interaction

    async def play(
        self, table: Table, message: discord.PartialMessage, tap: discord.Interaction
    ) -> None:
        move = (tap.channel_id, tap.user.id, tap.custom_id)
        await self.database.execute("INSERT INTO moves VALUES (?, ?, ?)", move)  # Commits itself.
        await tap.response.edit_message(view=self.hand_view)
        table.hands[tap.user.id] = tap
        await asyncio.gather(
            message.edit(view=self.table_view, allowed_mentions=NO_MENTIONS),
            table.hand_after(tap.user.id).edit_original_response(view=self.hand_view),
        )


async def serve(token: str, api_url: str, database_path: str) -> None:
    Route.BASE = api_url.rstrip("/")
    async with aiosqlite.connect(database_path, isolation_level=None) as database:
        await database.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
            "CREATE TABLE IF NOT EXISTS moves (channel INTEGER, player INTEGER, move TEXT);"
        )
        async with Baseline(database) as client:
            loop = asyncio.get_running_loop()
            loop.add_signal_handler(signal.SIGTERM, lambda: loop.create_task(client.close()))
            await client.start(token)


def main() -> None:
    if missing := [name for name in SETTINGS if not os.environ.get(name)]:
        sys.exit(f"The baseline runs only against a fake Discord. Set {', '.join(missing)}.")
    asyncio.run(serve(*(os.environ[name] for name in SETTINGS)))


if __name__ == "__main__":
    main()
