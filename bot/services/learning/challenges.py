"""Posting a challenge, playing it, and closing it."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import ceil
from random import Random

from bot.domain.deadlines import Appointment, Wait
from bot.domain.items import CHALLENGE, Item
from bot.domain.learning import challenges, private_games
from bot.domain.learning.challenges import Board, Challenge
from bot.domain.learning.own_deals import OwnDeal
from bot.domain.learning.private_games import PrivateGame
from bot.domain.members import Owner, Person
from bot.domain.tables.clock import DAY
from bot.domain.tables.players import is_person
from bot.errors import Refused
from bot.runtime.listeners import Listeners
from bot.services.expert import ExpertService
from bot.services.guilds import GuildService
from bot.services.learning.private_games import PrivateGameService
from bot.services.scheduler import Scheduler
from bot.storage import members
from bot.storage.database import Database
from bot.storage.learning import challenges as stored
from bot.storage.learning import private_games as stored_games
from bot.storage.transaction import UNREADABLE, Reader, Transaction

_CLOSING, _RETIRING = "closing", "retiring"
_SEED_BITS = 48

log = logging.getLogger(__name__)


@dataclass
class ChallengeService:
    """Keeps challenges. Each attempt is a private game."""

    _database: Database
    _guilds: GuildService
    _games: PrivateGameService
    _expert: ExpertService
    _scheduler: Scheduler
    _now: Callable[[], float]
    _random: Random

    def __post_init__(self) -> None:
        self.changed: Listeners[int] = Listeners()  # Told a server whose boards may have changed.
        self.deleted: Listeners[int] = Listeners()  # Told the id of a challenge.
        self.servers: set[int] = set()  # Those that have had a challenge since the start.
        self._games.challenge_finished.add(self.note_change)
        self._scheduler.on_due(CHALLENGE, _CLOSING, self._close)
        self._scheduler.on_due(CHALLENGE, _RETIRING, self._delete)

    async def load(self) -> None:
        self.servers = await stored.servers(self._database)

    def note_change(self, guild_id: int) -> None:
        """Have a server's boards looked at, since a result or who is on the lists has changed."""
        if guild_id in self.servers:
            self.changed.tell(guild_id)

    async def add(
        self, guild_id: int, channel_id: int, person: Person, language: str, own: OwnDeal
    ) -> Challenge:
        """Make a challenge of a deal, with its challenger's result as the first on the list."""
        people = [seat for seat, player in enumerate(own.lineup) if is_person(player)]
        seed = self._random.getrandbits(_SEED_BITS)
        to_play = await self._expert.deal_for_others(
            person.user_id, own.deal, own.seat, people, seed
        )

        async def work(tx: Transaction) -> Challenge:
            await self._guilds.ensure(tx, guild_id)
            account = (await members.enrol(tx, guild_id, person)).account
            if await stored.is_sent(tx, account, own):
                raise Refused("challenge-sent-before")
            await self._check_limits(tx, guild_id, account)
            game = own.deal.rules.game
            new = Challenge(0, guild_id, channel_id, language, game, self._now(), is_closed=False)
            added = await stored.add(tx, new, account, own, to_play)
            result = challenges.result_of(own.deal, own.seat)
            stored.add_attempt(tx, added.id, account, None, result)
            self._scheduler.set(tx, added.item, _CLOSING, Appointment(added.closes_at))
            tx.after_commit(partial(self.servers.add, guild_id))
            return added

        return await self._database.transaction(guild_id, work, gives_way=True)

    async def play(
        self, guild_id: int, channel_id: int, person: Person, challenge_id: int
    ) -> PrivateGame:
        """Begin a member's one attempt, or return it as it stands if they have begun."""
        owner = Owner(guild_id, person.user_id)
        async with self._games.turn(owner):
            await _require_open(self._database, challenge_id, channel_id)
            if begun := await self._attempt_of(owner, challenge_id):
                return begun
            try:
                deal, seat = await stored.deal_of(self._database, challenge_id)
                dealt = private_games.challenge(self._games.new_id(), deal, seat)
            except UNREADABLE:
                log.error("Challenge %d is damaged, and cannot be played", challenge_id)
                raise Refused("challenge-over") from None
            game = await self._games.after_thinking(owner, dealt)

            async def save(tx: Transaction) -> None:
                await _require_open(tx, challenge_id, channel_id)
                await self._guilds.ensure(tx, guild_id)
                account = (await members.enrol(tx, guild_id, person)).account
                stored_games.add(tx, owner, game, self._now())
                stored.add_attempt(tx, challenge_id, account, game.table.id, None)
                self._games.note_challenge(tx, guild_id, game)

            await self._database.transaction(guild_id, save, gives_way=True)
            return game

    async def board(self, challenge_id: int) -> Board | None:
        """What a challenge's message should show. None if the challenge is gone or damaged."""
        return await stored.board(self._database, challenge_id)

    async def outdated(self, guild_id: int) -> list[Challenge]:
        """A server's challenges whose messages do not show what they should."""
        shown = await stored.checksums_shown(self._database, guild_id)
        boards = filter(None, [await self.board(challenge_id) for challenge_id in shown])
        return [each.challenge for each in boards if each.checksum != shown[each.challenge.id]]

    async def note_shown(self, board: Board) -> None:
        write = partial(stored.note_shown, board=board)
        await self._database.write(board.challenge.guild_id, write, gives_way=True)
        self.note_change(board.challenge.guild_id)  # It may have changed back meanwhile.

    async def delete(self, item: Item) -> None:
        """Delete a challenge and its list. Attempts that are under way can still be finished."""
        await self._database.transaction(item.guild_id, partial(self._delete, item=item))

    async def _attempt_of(self, owner: Owner, challenge_id: int) -> PrivateGame | None:
        member = await members.find(self._database, *owner)
        account = member.account if member else 0
        for game_id in await stored.attempts_by(self._database, challenge_id, account):
            if game_id is None:
                raise Refused("challenge-own")
            return await self._games.get(owner, game_id)
        return None

    async def _check_limits(self, tx: Transaction, guild_id: int, account: int) -> None:
        now = self._now()
        recent = await stored.posted_between(tx, guild_id, now - DAY, now)
        own = [posted_at for posted_at, challenger in recent if challenger == account]
        for times, most, refusal in (
            (own, challenges.MOST_A_DAY, "challenge-too-many"),
            ([at for at, _ in recent], challenges.MOST_A_DAY_IN_A_SERVER, "challenge-server-full"),
        ):
            if len(times) >= most:
                raise Refused(refusal, most=most, time=str(ceil(times[-most] + DAY)))

    async def _close(self, tx: Transaction, item: Item) -> None:
        """Close a challenge. It is deleted once its message says so, or else a day later."""
        if await stored.close(tx, item.id):
            self._scheduler.set(tx, item, _RETIRING, Wait(DAY))
            tx.after_commit(partial(self.note_change, item.guild_id))

    async def _delete(self, tx: Transaction, item: Item) -> None:
        stored.delete(tx, item.id)
        for deadline in _CLOSING, _RETIRING:
            self._scheduler.cancel(tx, item, deadline)
        tx.after_commit(partial(self.deleted.tell, item.id))


async def _require_open(reader: Reader, challenge_id: int, channel_id: int) -> None:
    """Refuse a challenge that is over, or was posted where the member may not be able to see."""
    challenge = await stored.find(reader, challenge_id)
    if challenge is None or challenge.is_closed or challenge.channel_id != channel_id:
        raise Refused("challenge-over")
