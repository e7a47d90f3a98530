"""Every use of what discord.py does not document. A contract test holds it to these."""

from collections.abc import Mapping
from typing import Any

import discord
import yarl
from discord import app_commands
from discord.gateway import DiscordWebSocket
from discord.http import Route


class RawView(discord.ui.LayoutView):
    """Finished components, passed through discord.py. Stopped, so that it is never kept."""

    def __init__(self, components: list[dict[str, Any]]) -> None:
        super().__init__(timeout=None)
        self._components = components
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return self._components

    def has_components_v2(self) -> bool:
        return True


def use_api(url: str) -> None:
    """Send every request of this process to another address."""
    Route.BASE = url


async def pin_gateway(client: discord.Client) -> tuple[int, Mapping[str, Any]]:
    """Ask which gateway to use, and keep to it. Returns the shards and the logins left.

    After a failed resume, discord.py would fall back on Discord's own, past any proxy.
    """
    shards, gateway, logins = await client.http.get_bot_gateway()
    if not (address := yarl.URL(gateway)).host:
        raise ValueError("the gateway has no host")
    DiscordWebSocket.DEFAULT_GATEWAY = address
    return shards, logins


async def command_payloads(
    tree: app_commands.CommandTree[Any], translator: app_commands.Translator
) -> list[dict[str, Any]]:
    """The commands as a sync would send them."""
    return [await each.get_translated_payload(tree, translator) for each in tree.get_commands()]
