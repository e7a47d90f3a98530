"""Checks that challenges can be played, and that their results are those of their games."""

import sqlite3
from collections.abc import Iterator

from bot.domain.learning.challenges import result_of
from bot.storage.learning import challenges, private_games
from bot.storage.transaction import UNREADABLE
from engine.record import from_json


def faults(database: sqlite3.Connection) -> Iterator[str]:
    yield from _challenge_faults(database)
    yield from _attempt_faults(database)


def _challenge_faults(database: sqlite3.Connection) -> Iterator[str]:
    for record, seat, has_deadline, *row in database.execute(
        "SELECT record, seat, EXISTS (SELECT 1 FROM timers WHERE kind = 'challenge'"
        f" AND timers.guild_id = challenges.guild_id AND item_id = id), {challenges.COLUMNS}"
        " FROM challenges"
    ):
        try:
            challenge, deal = challenges.load(row), from_json(record)
            if deal.moves or deal.rules.game != challenge.game or seat not in deal.order:
                yield f"challenge {row[0]}: its deal cannot be played from its seat"
        except UNREADABLE:
            yield f"challenge {row[0]}: it cannot be read"
        if not has_deadline:
            yield f"challenge {row[0]}: it has no deadline, and would be kept for ever"


def _attempt_faults(database: sqlite3.Connection) -> Iterator[str]:
    for challenge, account in database.execute(
        "SELECT challenge, account FROM challenge_attempts JOIN challenges ON id = challenge"
        " LEFT JOIN members USING (account) WHERE members.guild_id IS NOT challenges.guild_id"
    ):
        yield f"challenge {challenge}: account {account} is no member of its server"
    for challenge, account, result, *row in database.execute(
        f"SELECT challenge, account, result, {private_games.COLUMNS} FROM challenge_attempts"
        " JOIN private_games ON id = game_id WHERE result NOT NULL"
    ):
        try:
            game = private_games.load(row)
        except UNREADABLE:
            continue  # The check of the private games reports it.
        if not game.deal.finished or result_of(game.deal, game.seat) != result:
            yield f"challenge {challenge}: the result of account {account} is not that of its game"
