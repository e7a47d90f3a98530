"""Private games, each of which only its own player can reach, and only where they began it."""

import logging
from typing import NamedTuple

from pydantic import TypeAdapter

from bot.domain.learning.private_games import Kind, PrivateGame, SecondTry
from bot.domain.members import Owner
from bot.domain.tables.table import Stage
from bot.storage.tables import tables
from bot.storage.transaction import UNREADABLE, Reader, Row, Transaction
from engine.record import from_json, to_json

PLAYER = "(SELECT id FROM private_players WHERE guild_id = ?1 AND user_id = ?2)"
COLUMNS = "id, kind, state, record, second_try"
_GAMES = f"SELECT {COLUMNS} FROM private_games WHERE player = {PLAYER}"
_SECOND_TRY = TypeAdapter(SecondTry)
_IN_A_PIECE = 100

log = logging.getLogger(__name__)


class Saved(NamedTuple):
    """A game, and the row that it was written as."""

    game: PrivateGame
    row: Row


async def find(
    reader: Reader, owner: Owner, game_id: int, known: Saved | None = None
) -> PrivateGame | None:
    """Load a game, or return None if it is missing or damaged.

    If the row still equals that of `known`, its game is returned without replaying the record.
    """
    rows = await reader.rows(f"{_GAMES} AND id = ?3", *owner, game_id)
    if known and rows == [known.row]:
        return known.game
    return _unless_damaged(rows[0]) if rows else None


async def of_kind(reader: Reader, owner: Owner, kind: Kind) -> list[PrivateGame]:
    """Load the owner's games of one kind, most recently played first."""
    rows = await reader.rows(f"{_GAMES} AND kind = ?3 ORDER BY touched_at DESC", *owner, kind)
    return list(filter(None, map(_unless_damaged, rows)))


def add(tx: Transaction, owner: Owner, game: PrivateGame, now: float) -> Saved:
    """Store a new game, replacing the owner's earlier game of the same kind and slot."""
    row = _row(game)
    add_player(tx, owner)
    tx.write(
        f"REPLACE INTO private_games (player, {COLUMNS}, game, touched_at)"
        f" VALUES ({PLAYER}, ?3, ?4, ?5, ?6, ?7, ?8, ?9)",
        *owner,
        *row,
        game.slot,
        now,
    )
    return Saved(game, row)


def update(tx: Transaction, game: PrivateGame, now: float) -> Saved:
    """Store a game's new state. One that has been erased meanwhile stays erased."""
    row = _row(game)
    tx.write(
        "UPDATE private_games SET kind = ?2, state = ?3, record = ?4, second_try = ?5,"
        " touched_at = ?6 WHERE id = ?1",
        *row,
        now,
    )
    return Saved(game, row)


def add_player(tx: Transaction, owner: Owner) -> None:
    tx.write("INSERT OR IGNORE INTO private_players (guild_id, user_id) VALUES (?, ?)", *owner)


def drop_player_if_unused(tx: Transaction, player: int) -> None:
    """Delete a player who has no game left, and of whom the coach keeps nothing."""
    tx.write(
        "DELETE FROM private_players WHERE id = ?1"
        " AND NOT EXISTS (SELECT 1 FROM private_games WHERE player = ?1)"
        " AND NOT EXISTS (SELECT 1 FROM pupils WHERE player = ?1)",
        player,
    )


async def has_played(reader: Reader, owner: Owner) -> bool:
    return await reader.rows(f"SELECT {PLAYER}", *owner) != [(None,)]


def erase(tx: Transaction, owner: Owner) -> None:
    tx.write("DELETE FROM private_players WHERE guild_id = ? AND user_id = ?", *owner)


async def prune(tx: Transaction, touched_before: float) -> bool:
    """Delete some old games, and players left with none. Returns whether there were any."""
    sql = "SELECT id, player FROM private_games WHERE touched_at <= ? LIMIT ?"
    old = await tx.rows(sql, touched_before, _IN_A_PIECE)
    for game_id, _ in old:
        tx.write("DELETE FROM private_games WHERE id = ?", game_id)
    for _, player in old:
        drop_player_if_unused(tx, player)
    return bool(old)


def load(row: Row) -> PrivateGame:
    """Build a game from a row of `COLUMNS`. Raises one of `UNREADABLE` if it is damaged."""
    game_id, kind, state, record, stored_try = row
    second_try = _SECOND_TRY.validate_json(stored_try) if stored_try else None
    game = PrivateGame(Kind(kind), tables.load(state), from_json(record), second_try)
    table, deal = game.table, game.deal
    seats_agree = len(table.lineup) == len(table.seats) == len(deal.hands)
    waits = table.stage is Stage.PLAYING
    if table.id != game_id or not seats_agree or (deal.to_move == game.seat) != waits:
        raise ValueError("its parts disagree")
    if not (waits or deal.finished):
        raise ValueError("it rests in the middle of a deal")
    return game


def _row(game: PrivateGame) -> Row:
    second_try = _SECOND_TRY.dump_json(game.second_try).decode() if game.second_try else None
    return game.table.id, game.kind, tables.dump(game.table), to_json(game.deal), second_try


def _unless_damaged(row: Row) -> PrivateGame | None:
    """Load a game, or log and return None. A private game has no markers at stake."""
    try:
        return load(row)
    except UNREADABLE:
        log.error("Private game %d is damaged; its player can begin another", row[0])
        return None
