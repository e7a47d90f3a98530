"""What a check has made in public, and the clearing away of it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial

from cogs.delivery.api import Api
from cogs.delivery.failures import Failure, attempt_request, failure_kind

_GONE = (Failure.MESSAGE_GONE, Failure.CHANNEL_GONE)


@dataclass
class Leftovers:
    """The messages and threads that are still to go, and a count of those that would not."""

    _api: Api
    may_delete_threads: bool
    messages: dict[int, int] = field(default_factory=dict)
    """The channel of each message, by the message's id."""
    threads: set[int] = field(default_factory=set)
    stuck_messages: int = 0
    stuck_threads: int = 0
    archived_threads: set[int] = field(default_factory=set)

    async def archive(self, thread_id: int) -> None:
        """Raises if Discord refuses."""
        await self._api.archive_thread(thread_id)
        self.archived_threads.add(thread_id)

    async def clear(self, *, keep: int | None = None) -> None:
        """Remove everything but the message `keep`. What is refused is not asked for again."""
        for message_id in [each for each in self.messages if each != keep]:
            # Two calls can overlap, so each takes a message off the list before it waits.
            if (channel_id := self.messages.pop(message_id, None)) is not None:
                deleted = await _succeeds(partial(self._api.delete, channel_id, message_id))
                self.stuck_messages += not deleted
        while self.threads:
            await self._clear_thread(self.threads.pop())

    async def _clear_thread(self, thread_id: int) -> None:
        if self.may_delete_threads and await _succeeds(partial(self._api.delete_thread, thread_id)):
            self.archived_threads.discard(thread_id)
        elif thread_id not in self.archived_threads:
            archived = await _succeeds(partial(self.archive, thread_id))
            self.stuck_threads += not archived


async def _succeeds(request: Callable[[], Awaitable[object]]) -> bool:
    """Whether a removal worked, or somebody else had already made it."""
    error = await attempt_request(request)
    return error is None or failure_kind(error) in _GONE
