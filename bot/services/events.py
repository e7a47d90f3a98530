"""`Events`: passes what has happened to the features that subscribe, in the same transaction."""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable
from typing import Any, TypeVar

from bot.storage.transaction import Transaction

E = TypeVar("E")
Subscriber = Callable[[Transaction, E], Awaitable[None]]


class Events:
    """The subscriptions, by kind of event. Tables, private games and nights all publish here."""

    def __init__(self) -> None:
        self._by_kind: defaultdict[type, list[Subscriber[Any]]] = defaultdict(list)

    def subscribe(self, kind: type[E], subscriber: Subscriber[E]) -> None:
        """Act on each such event. If the subscriber raises, what caused the event is undone."""
        self._by_kind[kind].append(subscriber)

    async def publish(self, tx: Transaction, events: Iterable[object]) -> None:
        for event in events:
            for subscriber in self._by_kind[type(event)]:
                await subscriber(tx, event)
