"""`Listeners`: passes the events of a step to the features that have subscribed to them."""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable
from typing import Any, TypeVar

from bot.domain.events import TableEvent
from bot.storage.transaction import Transaction

E = TypeVar("E", bound=TableEvent)
Listener = Callable[[Transaction, E], Awaitable[None]]


class Listeners:
    """The subscriptions, which tables and private games share."""

    def __init__(self) -> None:
        self._by_kind: defaultdict[type, list[Listener[Any]]] = defaultdict(list)

    def add(self, kind: type[E], listener: Listener[E]) -> None:
        self._by_kind[kind].append(listener)

    async def notify(self, tx: Transaction, events: Iterable[TableEvent]) -> None:
        """Call each event's listeners in the transaction that caused it."""
        for event in events:
            for listener in self._by_kind[type(event)]:
                await listener(tx, event)
