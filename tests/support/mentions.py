"""A record of every message that notifies somebody, including those that are deleted later."""

from typing import NamedTuple


class Ping(NamedTuple):
    at: float
    channel_id: int
    user_ids: list[int]
    text: str


def record_pings(room, on_ping=lambda ping: None):
    """Returns a list that grows from now on. A role or everybody counts as that role's id."""
    backend, pings = room.env.backend, []

    def note(event, payload):
        if event != "MESSAGE_CREATE":
            return
        sent = backend.messages[int(payload["channel_id"])][int(payload["id"])]
        everybody = [room.guild.id] if payload["mention_everyone"] else []
        notified = [*sent.ping_user_ids, *sent.ping_role_ids, *everybody]
        if notified and sent.author_id == backend.bot_user.id:
            pings.append(Ping(room.env.now().timestamp(), sent.channel_id, notified, sent.content))
            on_ping(pings[-1])

    backend.subscribers.insert(0, note)
    return pings
