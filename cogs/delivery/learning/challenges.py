"""The live messages of challenges."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.domain.learning.challenges import Board, Challenge
from bot.errors import StorageError
from bot.services.learning.challenges import ChallengeService
from bot.services.scheduler import Scheduler
from cogs.delivery.api import Outgoing
from cogs.delivery.live.message import LiveMessage
from cogs.delivery.live.registry import LiveMessages
from cogs.delivery.live.source import StationarySource
from cogs.delivery.renderers import Renderers
from cogs.screens.learning.challenge import challenge_screen


class ChallengePublisher(StationarySource):
    """Shows a challenge in a message that stays where it was posted. Deleting that ends it."""

    def __init__(
        self, challenge: Challenge, challenges: ChallengeService, renderers: Renderers
    ) -> None:
        super().__init__(challenge.item, challenge.channel_id)
        self._challenges = challenges
        self._renderers = renderers
        self._board = Board(challenge, challenger=None, best=[], finishers=0)

    async def prepare(self) -> None:
        board = await self._challenges.board(self.item.id)
        if board is None:  # It has just been deleted, so take its button away.
            board = self._board._replace(challenge=self._board.challenge._replace(is_closed=True))
        self._board = board

    def draw(self) -> Outgoing:
        tr = self._renderers.get(self.item.guild_id, self._board.challenge.language).tr
        return Outgoing(challenge_screen(tr, self._board))

    def ends_when_deleted(self) -> bool:
        return True

    async def on_visibility(self, is_visible: bool) -> None:
        # If the database fails, the message is only edited once more than it needs.
        with suppress(StorageError):
            if is_visible and self._board.challenge.is_closed:
                await self._challenges.delete(self.item)
            elif is_visible:
                await self._challenges.note_shown(self._board)

    async def on_channel_gone(self) -> None:
        with suppress(StorageError):  # Its deadline deletes it later.
            await self._challenges.delete(self.item)


@dataclass
class ChallengeMessages:
    """Redraws the challenges whose boards have changed.

    One becomes a live message only at its first change in this run, so a start edits no other.
    """

    _challenges: ChallengeService
    _messages: LiveMessages
    _renderers: Renderers
    _scheduler: Scheduler

    def __post_init__(self) -> None:
        self._live: dict[int, LiveMessage] = {}  # By the challenge's id.
        self._challenges.changed.add(self._look_at)
        self._challenges.deleted.add(self._drop)
        for guild_id in self._challenges.servers:
            self._look_at(guild_id)

    def show(self, challenge: Challenge, *, is_new: bool = False) -> LiveMessage:
        """Have a challenge's message posted, or brought up to date."""
        if challenge.id not in self._live:
            publisher = ChallengePublisher(challenge, self._challenges, self._renderers)
            self._live[challenge.id] = self._messages.add(publisher, is_new=is_new)
        self._live[challenge.id].redraw()
        return self._live[challenge.id]

    def _look_at(self, guild_id: int) -> None:
        refresh = partial(self._refresh, guild_id)
        self._scheduler.run_after(("challenges", guild_id), 0, refresh, needs=guild_id)

    async def _refresh(self, guild_id: int) -> None:
        for challenge in await self._challenges.outdated(guild_id):
            self.show(challenge)

    def _drop(self, challenge_id: int) -> None:
        if message := self._live.pop(challenge_id, None):
            self._messages.remove(message.source.item)
