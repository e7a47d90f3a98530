"""The first requests to Discord, whose every failure is one line for the operator."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import Any

import aiohttp
import discord

from bot.errors import CommandError
from bot.settings import Settings

REFUSED_TOKEN = (
    "Discord refused DISCORD_TOKEN; reset it on the Bot page of the developer portal,"
    " and copy the new one"
)
_SECONDS_TO_ANSWER = 30
_GARBLED = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError)


@asynccontextmanager
async def reaching_discord(settings: Settings) -> AsyncIterator[None]:
    """Limit the time of a block of requests, and turn any failure into `CommandError`.

    Put only requests and the reading of their answers inside: errors such as `KeyError` are
    reported as a garbled answer.
    """
    peer = f"{settings.discord_api_url} (RAMS_DISCORD_API_URL)"
    peer = peer if settings.discord_api_url else "Discord"
    try:
        async with asyncio.timeout(_SECONDS_TO_ANSWER):
            yield
    except discord.LoginFailure:
        raise CommandError(REFUSED_TOKEN) from None
    except TimeoutError:
        raise CommandError(f"cannot log in: no answer from {peer}") from None
    except (discord.HTTPException, discord.GatewayNotFound) as error:
        answer = error.__cause__ or error
        status = answer.status if isinstance(answer, discord.HTTPException) else "an error"
        raise CommandError(f"cannot log in: {peer} answered with status {status}") from None
    except (OSError, aiohttp.ClientConnectionError) as error:
        raise CommandError(f"cannot reach {peer}: {error}") from None
    except (aiohttp.ClientError, *_GARBLED):
        raise CommandError(f"cannot log in: {peer} does not answer like Discord's API") from None


def seconds_to_hold_back(logins: Mapping[str, Any], shards: int) -> float:
    """How long to wait before connecting, once half of the day's logins are used up.

    The wait spreads the rest over the day, because Discord resets the token if they run out.
    """
    if not isinstance(shards, int) or shards < 1:
        raise ValueError("there are no shards")
    if logins["remaining"] >= logins["total"] / 2:
        return 0
    starts_left = max(1, logins["remaining"] // shards)
    return float(logins["reset_after"] / 1000 / starts_left)
