"""The way of a request: latency, the token, rate limits, faults, the route, the record."""

import asyncio
import json
import logging
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from aiohttp import web

from tests.support.fake_discord.channels import Channel
from tests.support.fake_discord.faults import DROPPED, Faults
from tests.support.fake_discord.limits import Limits
from tests.support.fake_discord.messages import Files
from tests.support.fake_discord.routes import ROUTES
from tests.support.fake_discord.routes.call import Call, Route
from tests.support.fake_discord.traffic import Request, Traffic
from tests.support.fake_discord.wire import ApiError, encode, refusal
from tests.support.fake_discord.world import World

PREFIX = "/api/v10"
_log = logging.getLogger(__name__)


@dataclass
class Rest:
    world: World
    limits: Limits
    faults: Faults
    traffic: Traffic

    def mount(self, app: web.Application) -> None:
        for route in (*ROUTES.values(), Route("*", "/{anything:.*}", unknown)):
            app.router.add_route(route.method, PREFIX + route.path, partial(self._serve, route))

    async def _serve(self, route: Route, request: web.Request) -> web.Response:
        arrived = time.monotonic()
        call = Call(self.world, self.world.application, request.match_info, request.query, {}, {})
        each_way = self.faults.latency(route.name) / 2
        headers: dict[str, str] = {}
        try:
            call.body, call.files = await _read(request)
            await _travel(each_way)
            if gate := self.faults.gates.get(route.name):
                await gate.wait()
            headers = self._admit(route, request, call)
            text = self._carry_out(route, call)
            status, code = 204 if text is None else 200, 0
        except ApiError as error:
            text, status, code = encode(error.body), error.status, error.code
            headers |= error.headers
        self.traffic.record(Request(route.name, request.path, call.channel, status, code, arrived))
        await _travel(each_way)
        if status == DROPPED and request.transport:
            request.transport.abort()
        return _response(status or 500, text, headers)

    def _admit(self, route: Route, request: web.Request, call: Call) -> dict[str, str]:
        if route.needs_bot_token:
            scheme, _, token = request.headers.get("Authorization", "").partition(" ")
            application = self.world.application_with(token)
            if scheme != "Bot" or application is None:
                raise ApiError(401, "401: Unauthorized")
            call.application = application
            self.limits.spend_global()
        shared = self.world.quirks.webhooks_in_a_server
        if shared and route.bucket == "token" and isinstance(call.channel, Channel):
            self.limits.spend_shared(str(call.channel.guild.id), shared)
        key = request.match_info.get(route.bucket, "")
        return self.limits.spend(route.bucket or route.name, key)

    def _carry_out(self, route: Route, call: Call) -> str | None:
        fault = self.faults.take(route.name, call.channel)
        if fault is None:
            return _handle(route, call)
        if fault.after:
            with suppress(ApiError):
                _handle(route, call)
        raise fault.error()


def unknown(call: Call) -> None:
    raise ApiError(404, "404: the fake Discord has no such route")


def _handle(route: Route, call: Call) -> str | None:
    try:
        return route.handle(call)
    except (KeyError, TypeError, AttributeError) as error:
        # A body of the wrong shape, or a fault of the fake Discord's: the traceback tells which.
        _log.exception("Could not carry out %s", route.name)
        raise refusal(50035, repr(error)) from error


async def _travel(seconds: float) -> None:
    if seconds:
        await asyncio.sleep(seconds)


async def _read(request: web.Request) -> tuple[Any, Files]:
    try:
        if request.content_type == "application/json":
            return json.loads(await request.read()), {}
        form = await request.post()
        uploads = [each for each in form.values() if isinstance(each, web.FileField)]
        body = json.loads(str(form.get("payload_json", "{}")))
        return body, {each.filename: each.file.read() for each in uploads}
    except ConnectionError as error:
        raise ApiError(DROPPED, "the bot hung up") from error
    except ValueError as error:
        raise refusal(50109) from error


def _response(status: int, text: str | None, headers: dict[str, str]) -> web.Response:
    if text is None:
        return web.Response(status=status, headers=headers)
    # discord.py reads JSON only under exactly this type, so there must be no charset.
    headers["Content-Type"] = "application/json"
    return web.Response(status=status, body=text.encode(), headers=headers)
