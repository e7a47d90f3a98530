"""Small helpers for the fake Discord's own tests."""

from collections.abc import Awaitable

import discord
import pytest
from discord import ui


def view(*texts: str, ids: tuple[str, ...] = ()) -> ui.LayoutView:
    drawn = ui.LayoutView()
    for text in texts:
        drawn.add_item(ui.TextDisplay(text))
    for each in ids:
        drawn.add_item(ui.ActionRow(ui.Button(label=each.title(), custom_id=each)))
    drawn.stop()
    return drawn


async def code_of(request: Awaitable[object]) -> int:
    with pytest.raises(discord.HTTPException) as refused:
        await request
    return refused.value.code
