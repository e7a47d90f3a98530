"""A gateway session, which outlives the sockets that carry it."""

import asyncio
from collections import deque
from contextlib import suppress

from aiohttp import web

from tests.support.fake_discord.applications import Application
from tests.support.fake_discord.wire import encode, snowflake

_GUILD_MESSAGES_INTENT = 1 << 9
_REPLAYABLE_EVENTS = 5000


class Socket:
    """A websocket that is written to, in order, without waiting."""

    def __init__(self, request: web.Request, websocket: web.WebSocketResponse) -> None:
        self.websocket = websocket
        self.session: Session | None = None
        self._transport = request.transport
        self._outbox: asyncio.Queue[str] = asyncio.Queue()
        self._writer = asyncio.create_task(self._write())

    def send(self, frame: str) -> None:
        self._outbox.put_nowait(frame)

    def send_op(self, op: int, data: object = None) -> None:
        self.send(encode({"op": op, "d": data}))

    def cut(self) -> None:
        """End the connection with no closing handshake, as a failing network does."""
        self._writer.cancel()
        if self.session and self.session.socket is self:
            self.session.socket = None
        if self._transport:
            self._transport.abort()

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while True:
                await self.websocket.send_str(await self._outbox.get())


class Session:
    def __init__(self, application: Application, shard: int, shards: int, intents: int) -> None:
        self.id = str(snowflake())
        self.application = application
        self.shard = shard
        self.socket: Socket | None = None
        self._shards = shards
        self._intents = intents
        self._sequence = 0
        self._recent: deque[str] = deque(maxlen=_REPLAYABLE_EVENTS)

    def covers(self, guild_id: int) -> bool:
        return (guild_id >> 22) % self._shards == self.shard

    def attach(self, socket: Socket) -> None:
        self.socket, socket.session = socket, self

    def dispatch(self, event: str, encoded: str) -> None:
        if event.startswith("MESSAGE_") and not self._intents & _GUILD_MESSAGES_INTENT:
            return
        self._sequence += 1
        frame = f'{{"op":0,"t":"{event}","s":{self._sequence},"d":{encoded}}}'
        self._recent.append(frame)
        if self.socket:
            self.socket.send(frame)

    def missed_since(self, sequence: int) -> list[str] | None:
        """The frames after that one, or None if they are no longer all kept."""
        first = len(self._recent) - (self._sequence - sequence)
        return list(self._recent)[first:] if 0 <= first <= len(self._recent) else None
