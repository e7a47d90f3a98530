"""The bot's wall clock."""

import discord


def now() -> float:
    """Unix time by discord.py's clock, which a simulated Discord can wind on."""
    return discord.utils.utcnow().timestamp()
