"""Private games, each of which only its own player can reach, and only where they began it."""

import logging

from bot.domain.private_games import YOU, Kind, PrivateGame
from bot.domain.table import Stage
from bot.storage import deals, tables
from bot.storage.transaction import UNREADABLE, Reader, Row, Transaction

Owner = tuple[int, int]  # The server's id, or 0, and the person's.

_PLAYER = "(SELECT id FROM private_players WHERE guild_id = ?1 AND user_id = ?2)"
_GAMES = f"SELECT id, kind, state, record, news_from FROM private_games WHERE player = {_PLAYER}"
_IN_A_PIECE = 100

log = logging.getLogger(__name__)


async def find(reader: Reader, owner: Owner, game_id: int) -> PrivateGame | None:
    rows = await reader.rows(f"{_GAMES} AND id = ?3", *owner, game_id)
    return _load(rows[0]) if rows else None


async def of_kind(reader: Reader, owner: Owner, kind: Kind) -> list[PrivateGame]:
    """The latest first."""
    rows = await reader.rows(f"{_GAMES} AND kind = ?3 ORDER BY touched_at DESC", *owner, kind)
    return list(filter(None, map(_load, rows)))


def save(tx: Transaction, owner: Owner, game: PrivateGame, now: float) -> None:
    """It takes the place of the player's earlier game of its kind."""
    table = game.table
    tx.write("INSERT OR IGNORE INTO private_players (guild_id, user_id) VALUES (?, ?)", *owner)
    tx.write(
        f"REPLACE INTO private_games VALUES (?3, {_PLAYER}, ?4, ?5, ?6, ?7, ?8, ?9)",
        *(*owner, table.id, game.kind, table.game.name, tables.dump(table)),
        *(deals.dump(game.deal), game.news_from, now),
    )


async def has_played(reader: Reader, owner: Owner) -> bool:
    return await reader.rows(f"SELECT {_PLAYER}", *owner) != [(None,)]


def erase(tx: Transaction, owner: Owner) -> None:
    tx.write("DELETE FROM private_players WHERE guild_id = ? AND user_id = ?", *owner)


async def prune(tx: Transaction, touched_before: float) -> bool:
    """Delete some old games, and players left with none. Returns whether there were any."""
    sql = "SELECT id, player FROM private_games WHERE touched_at <= ? LIMIT ?"
    old = await tx.rows(sql, touched_before, _IN_A_PIECE)
    for game_id, _ in old:
        tx.write("DELETE FROM private_games WHERE id = ?", game_id)
    for _, player in old:
        tx.write(
            "DELETE FROM private_players WHERE id = ?1"
            " AND NOT EXISTS (SELECT 1 FROM private_games WHERE player = ?1)",
            player,
        )
    return bool(old)


def _load(row: Row) -> PrivateGame | None:
    """Nothing rides on a private game, so a damaged one is as good as gone."""
    game_id, kind, state, record, news_from = row
    try:
        game = PrivateGame(Kind(kind), tables.load(state), deals.load(record), int(news_from))
        table, deal = game.table, game.deal
        agree = (table.id, len(table.lineup), len(table.seats)) == (game_id, *[len(deal.hands)] * 2)
        on_turn = deal.finished or table.lineup[deal.on_turn] == YOU
        if (
            agree
            and on_turn
            and YOU in table.lineup
            and deal.finished != (table.stage is Stage.PLAYING)
        ):
            return game
    except UNREADABLE:
        pass
    log.error("Private game %d is damaged; its player can begin another", game_id)
    return None
