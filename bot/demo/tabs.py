"""A reverse proxy in front of simcord's preview, which gives each person a browser tab.

The preview alone has one address for all its viewers, and shows a change only after a refresh. It
also refuses a tap that arrives during a refresh or another tap, or from a tab that is out of date.
The proxy therefore refreshes it, passes on one tap at a time, and brings each tap up to date.
It also turns the preview, which knows one channel, to the channel or thread of the tab that asks.
"""

import asyncio
import json
import secrets
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager, suppress
from typing import Any

import simcord
from aiohttp import ClientError, ClientSession, web
from simcord.preview import Preview

from bot.demo.clock import fire_due_timers
from bot.demo.page import adapt, translate_notice
from bot.i18n.localizer import Localizer

_HOST = "127.0.0.1"
_KEY = "X-Simcord-Capability"  # The page sends here what follows the # in its address.
_IN_CHANNEL = "."  # In an address, it comes between a person's key and a thread's id.
_TICK_SECONDS = 0.2
_TAB = "X-Simcord-Context"
_PASSED_ON = _TAB, "Content-Type"
# These describe one connection, so a proxy must not pass them on.
_OF_ONE_HOP = {"Connection", "Content-Length", "Transfer-Encoding"}
_REVISIONS_KEPT = 8
_PICTURES_AT_ONCE = 4  # The preview refuses more than eight, and a tab does not retry.

Json = dict[str, Any]


@asynccontextmanager
async def serve_tabs(
    preview: Preview, port: int | None, tr: Localizer
) -> AsyncIterator[dict[str, str]]:
    """Run the proxy on loopback, and yield each viewer's address by their name."""
    origin, _, key = preview.url.partition("/#")
    people = {secrets.token_urlsafe(16): viewer for viewer in preview.viewers}
    async with ClientSession(origin, headers={_KEY: key}) as session:
        relay = _Relay(preview, session, people, tr)
        app = web.Application()
        # No path may begin with two slashes, which would name another host.
        app.router.add_route("*", "/{path:(?!/).*}", relay.answer)
        runner = web.AppRunner(app, access_log=None)
        await runner.setup()
        ticking = asyncio.create_task(relay.keep_time())
        try:
            await web.TCPSite(runner, _HOST, port or 0).start()
            address = f"http://{_HOST}:{runner.addresses[0][1]}/"
            yield {person.name: f"{address}#{key}" for key, person in people.items()}
        finally:
            ticking.cancel()
            await runner.cleanup()
            with suppress(asyncio.CancelledError):
                await ticking


class _Relay:
    def __init__(
        self,
        preview: Preview,
        session: ClientSession,
        people: Mapping[str, simcord.MemberActor],
        tr: Localizer,
    ) -> None:
        self._preview = preview
        self._session = session
        self._people = people
        self._tr = tr
        self._home = preview.channel
        self._one_at_a_time = asyncio.Lock()
        self._pictures = asyncio.Semaphore(_PICTURES_AT_ONCE)
        self._requests_shown = 0
        # By tab and revision: the custom id of the control in each place.
        self._shown: dict[str, dict[int, dict[str, str]]] = {}

    async def keep_time(self) -> None:
        """Fire the bot's timers and redraw the tabs, between taps, until cancelled."""
        while True:
            async with self._one_at_a_time:
                await self._catch_up()
            await asyncio.sleep(_TICK_SECONDS)

    async def answer(self, request: web.Request) -> web.Response:
        try:
            if not request.path.startswith("/api/"):
                return await self._forward(request)
            key, _, channel_id = request.headers.get(_KEY, "").partition(_IN_CHANNEL)
            if person := self._people.get(key):
                return await self._answer_for(str(person.id), channel_id, request)
        except ClientError:  # The preview has closed.
            raise web.HTTPGone from None
        raise web.HTTPUnauthorized

    async def _answer_for(
        self, viewer_id: str, channel_id: str, request: web.Request
    ) -> web.Response:
        channels = {str(each.id): each for each in (self._home, *self._home.threads)}
        channel = channels.get(channel_id, self._home)
        match request.method, request.path:
            case "GET", "/api/channels":  # The demo's own, for static/channels.js.
                return web.json_response(
                    [{"id": key, "name": each.name} for key, each in channels.items()]
                )
            case "POST", "/api/pages":
                async with self._one_at_a_time:
                    self._preview.channel = channel
                    return await self._show(request, {"viewer_id": viewer_id})
            case "GET", "/api/state":  # Each tab asks twice a second.
                return await self._show(request)
            case "POST", "/api/action":
                async with self._one_at_a_time:
                    await self._redraw()
                    self._preview.channel = channel
                    return await self._forward(request, await self._updated(viewer_id, request))
            case "GET", path if path.startswith("/api/assets/"):
                async with self._pictures:
                    return await self._forward(request)
            case "DELETE", _:
                self._shown.pop(request.headers.get(_TAB, ""), None)
        return await self._forward(request)

    async def _catch_up(self) -> None:
        with suppress(TimeoutError):  # The bot is still busy, and the next tick waits again.
            await fire_due_timers(self._preview.env)
        await self._redraw()

    async def _redraw(self) -> None:
        """Redraw the tabs if the bot has asked anything of Discord since the last time."""
        if len(self._preview.env.http_requests) != self._requests_shown:
            # If the preview is closed or the bot is busy, the next tick tries again.
            with suppress(simcord.SetupError, TimeoutError):
                await self._preview.refresh()
                self._requests_shown = len(self._preview.env.http_requests)

    async def _show(self, request: web.Request, body: Json | None = None) -> web.Response:
        """Forward a request for a tab's state, and hide the other viewers in the answer.

        It also notes where each control is, for `_updated`.
        """
        response = await self._forward(request, body)
        if response.status != web.HTTPOk.status_code:
            return response
        state = json.loads(response.text or "")
        state["viewers"] = [each for each in state["viewers"] if each["id"] == state["viewerId"]]
        for message in state["messages"].values():
            translate_notice(message, self._tr)
        shown = self._shown.setdefault(state["context"]["id"], {})
        shown[state["publishedRevision"]] = dict(_controls(state["messages"]))
        if len(shown) > _REVISIONS_KEPT:
            del shown[min(shown)]
        response.text = json.dumps(state)
        return response

    async def _updated(self, viewer_id: str, request: web.Request) -> Json | None:
        """Rewrite a tab's action to refer to the latest revision. `None` leaves it as it is."""
        if request.content_type != "application/json":  # An upload, which no command takes.
            return None
        action: Json = await request.json()
        if action.get("kind") == "viewer":
            return action | {"viewer_id": viewer_id}
        tab = request.headers.get(_TAB, "")
        async with self._session.get("/api/state", headers={_TAB: tab}) as response:
            response.raise_for_status()
            state = await response.json()
        latest = {"published_revision": state["publishedRevision"]}
        if action.get("kind") not in {"click", "select"}:
            return action | latest
        # A tap names a position in a message, and its button may have moved since.
        shown = self._shown.get(tab, {}).get(action["published_revision"], {})
        message = state["messages"].get(action["target_id"])
        for place, custom_id in _controls(message):
            if custom_id == shown.get(action["control_key"]):
                return action | latest | {"control_key": place}
        return action  # Its button is gone, so the preview refuses it.

    async def _forward(self, request: web.Request, body: Json | None = None) -> web.Response:
        headers = {name: request.headers[name] for name in _PASSED_ON if name in request.headers}
        data = await request.read() if body is None else json.dumps(body)
        async with self._session.request(
            request.method, request.rel_url, headers=headers, data=data or None
        ) as response:
            return web.Response(
                status=response.status,
                body=adapt(request.path, await response.read(), self._tr),
                headers={k: v for k, v in response.headers.items() if k not in _OF_ONE_HOP},
            )


def _controls(node: object) -> Iterator[tuple[str, str]]:
    """The place and custom id of each button and menu in a part of a tab's contents."""
    if isinstance(node, dict):
        if "control_key" in node and "custom_id" in node:
            yield node["control_key"], node["custom_id"]
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from _controls(child)
