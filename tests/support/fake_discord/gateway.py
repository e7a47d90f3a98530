"""The websocket on which the bot logs in and hears of events. Frames are not compressed."""

from __future__ import annotations

import json
import time
from typing import TYPE_CHECKING

from aiohttp import WSMsgType, web

from tests.support.fake_discord.applications import Application
from tests.support.fake_discord.sessions import Session, Socket
from tests.support.fake_discord.wire import Json, encode

if TYPE_CHECKING:
    from tests.support.fake_discord.world import World

_HEARTBEAT, _IDENTIFY, _RESUME, _INVALID_SESSION, _HELLO, _HEARTBEAT_ACK = 1, 2, 6, 9, 10, 11
_AUTHENTICATION_FAILED = 4004
_GOODBYES = (1000, 1001)


class Gateway:
    def __init__(self, world: World, shards: int) -> None:
        self.url = ""
        self.shards = shards
        self.session_start_limit = {
            "total": 1000,
            "remaining": 1000,
            "reset_after": 24 * 60 * 60 * 1000,
            "max_concurrency": 1,
        }
        self.repeat_events = False
        self.refuses_tokens = False
        """Whether every login fails, as when a token is reset after REST has accepted it."""
        self.identifies = 0
        self.resumes = 0
        self._world = world
        self._sessions: dict[str, Session] = {}
        self._sockets: set[Socket] = set()
        self._refusing_until = 0.0

    @property
    def connected(self) -> bool:
        """Whether every shard is logged in."""
        return len({each.shard for each in self._sessions.values() if each.socket}) >= self.shards

    def drop(self, *, resumable: bool = True) -> None:
        """Cut every socket. Events from now on are replayed to a bot that resumes, if it may."""
        for socket in self._sockets:
            socket.cut()
        if not resumable:
            self._sessions.clear()

    def refuse(self, seconds: float) -> None:
        """Answer new connections with 503 for a while."""
        self._refusing_until = time.monotonic() + seconds

    def dispatch(self, guild_id: int, event: str, encoded: str) -> None:
        for session in self._sessions.values():
            if session.application is self._world.application and session.covers(guild_id):
                session.dispatch(event, encoded)
                if self.repeat_events:
                    session.dispatch(event, encoded)

    async def serve(self, request: web.Request) -> web.StreamResponse:
        if time.monotonic() < self._refusing_until:
            return web.Response(status=503)
        websocket = web.WebSocketResponse(compress=False)
        await websocket.prepare(request)
        socket = Socket(request, websocket)
        self._sockets.add(socket)
        socket.send_op(_HELLO, {"heartbeat_interval": 41_250})
        try:
            await self._listen(socket)
        finally:
            self._sockets.remove(socket)
            socket.cut()
        return websocket

    async def _listen(self, socket: Socket) -> None:
        while (frame := await socket.websocket.receive()).type is WSMsgType.TEXT:
            packet = json.loads(frame.data)
            op, data = packet["op"], packet["d"]
            if op == _HEARTBEAT:
                socket.send_op(_HEARTBEAT_ACK)
            elif op in (_IDENTIFY, _RESUME):
                application = self._world.application_with(data["token"])
                if application is None or self.refuses_tokens:
                    await socket.websocket.close(code=_AUTHENTICATION_FAILED)
                elif op == _IDENTIFY:
                    self._identify(socket, application, data)
                else:
                    self._resume(socket, data)
        if frame.type is WSMsgType.CLOSE and frame.data in _GOODBYES and socket.session:
            self._sessions.pop(socket.session.id, None)

    def _identify(self, socket: Socket, application: Application, data: Json) -> None:
        self.identifies += 1
        self.session_start_limit["remaining"] = max(0, self.session_start_limit["remaining"] - 1)
        shard, shards = data.get("shard", (0, 1))
        self._forget_abandoned(application, shard)
        session = Session(application, shard, shards, data["intents"])
        self._sessions[session.id] = session
        session.attach(socket)
        guilds = [g for g in self._world.guilds_of(application) if session.covers(g.id)]
        ready = {
            "v": 10,
            "user": application.bot.payload(),
            "application": {"id": str(application.id), "flags": 0},
            "guilds": [guild.stub() for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [shard, shards],
        }
        session.dispatch("READY", encode(ready))
        for guild in guilds:
            if guild.available:
                session.dispatch("GUILD_CREATE", guild.arrival())

    def _forget_abandoned(self, application: Application, shard: int) -> None:
        for session in list(self._sessions.values()):
            if (session.application, session.shard) == (
                application,
                shard,
            ) and session.socket is None:
                del self._sessions[session.id]

    def _resume(self, socket: Socket, data: Json) -> None:
        session = self._sessions.get(data["session_id"])
        missed = session.missed_since(data["seq"] or 0) if session else None
        if session is None or missed is None:
            socket.send_op(_INVALID_SESSION, False)
            return
        self.resumes += 1
        session.attach(socket)
        for frame in missed:
            socket.send(frame)
        session.dispatch("RESUMED", "{}")
