"""Pupils: the row for one person and game, from which all that the coach keeps hangs."""

from typing import NamedTuple

from bot.domain.members import Owner
from bot.storage.learning import private_games
from bot.storage.transaction import Reader, Transaction

_IN_A_PIECE = 10


class Pupil(NamedTuple):
    """The first three parameters of any statement that uses `PUPIL`."""

    guild_id: int
    user_id: int
    game: str


PUPIL = f"(SELECT id FROM pupils WHERE player = {private_games.PLAYER} AND game = ?3)"


def touch(tx: Transaction, pupil: Pupil, now: float) -> None:
    """Make a pupil's row if it is missing, and note that they are still playing."""
    private_games.add_player(tx, Owner(pupil.guild_id, pupil.user_id))
    tx.write(
        f"INSERT INTO pupils (player, game, touched_at) VALUES ({private_games.PLAYER}, ?3, ?4)"
        " ON CONFLICT (player, game) DO UPDATE SET touched_at = ?4",
        *pupil,
        now,
    )


async def exists(reader: Reader, pupil: Pupil) -> bool:
    return await reader.rows(f"SELECT {PUPIL}", *pupil) != [(None,)]


async def games_played(reader: Reader, owner: Owner) -> list[str]:
    """The games in which a person has played a deal or a drill, the latest first."""
    sql = f"SELECT game FROM pupils WHERE player = {private_games.PLAYER} ORDER BY touched_at DESC"
    return [game for (game,) in await reader.rows(sql, *owner)]


async def prune(tx: Transaction, touched_before: float) -> bool:
    """Delete some pupils who have long been away. Returns whether there were any."""
    sql = "SELECT id, player FROM pupils WHERE touched_at <= ? LIMIT ?"
    old = await tx.rows(sql, touched_before, _IN_A_PIECE)
    for pupil, player in old:
        tx.write("DELETE FROM pupils WHERE id = ?", pupil)
        private_games.drop_player_if_unused(tx, player)
    return bool(old)
