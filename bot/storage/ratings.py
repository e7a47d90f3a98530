"""Members' ratings, and a server's list of them."""

import json
import logging
from collections.abc import Collection, Mapping

from pydantic import TypeAdapter

from bot.domain.ratings import ANCHORS, GameRating, JudgedDeal, Rated, RatingList, Skill
from bot.storage.lists import on_the_lists
from bot.storage.transaction import UNREADABLE, Reader, Transaction

Filed = tuple[int | None, int | None, float]  # The rating, its low end and when it lapses.

_SKILL = TypeAdapter(Skill)
_MOST_LISTED = 10
_BEST_FIRST = "ORDER BY low_end DESC, rating DESC"
_LISTED = (
    "FROM ratings WHERE guild_id = ?1 AND game = ?2 AND rating NOT NULL AND lapses_at > ?3"
    f" AND {on_the_lists('account')}"
)

log = logging.getLogger(__name__)


def load(stored: str, game: str) -> tuple[Skill, Filed]:
    """Parse a stored skill, and return it with its row's figures. Raises one of `UNREADABLE`."""
    skill = _SKILL.validate_json(stored)
    if skill.game != game:
        raise ValueError("it is another game's")
    return skill, _filed(skill)


async def add(
    tx: Transaction, game: str, deals: Mapping[int, JudgedDeal], replacing: str, now: float
) -> None:
    """Update each account's rating with one judged deal."""
    if game not in ANCHORS or not deals:
        return
    for account, before in (await _skills(tx, game, deals)).items():
        skill = before.after(deals[account], replacing, now)
        tx.write(
            "REPLACE INTO ratings SELECT account, ?, guild_id, ?, ?, ?, ? FROM members"
            " WHERE account = ?",
            game,
            _SKILL.dump_json(skill).decode(),
            *_filed(skill),
            account,
        )


async def listing(reader: Reader, guild_id: int, game: str, focus: int, now: float) -> RatingList:
    """Return a server's best ratings, and that of the account `focus`.

    Provisional ratings come last and have no rank, and those that have lapsed are left out. Equal
    low ends share a rank.
    """

    async def lines(choice: str, parameter: int) -> list[Rated]:
        above = f"SELECT count(*) {_LISTED} AND low_end > shown.low_end"
        rows = await reader.rows(
            f"SELECT account, name, rating, low_end, iif(low_end NOT NULL, 1 + ({above}), NULL)"
            f" FROM (SELECT account, rating, low_end {_LISTED} {choice}) AS shown"
            f" JOIN members USING (account) {_BEST_FIRST}, account",
            guild_id,
            game,
            now,
            parameter,
        )
        return [Rated(*row) for row in rows]

    best = await lines(f"{_BEST_FIRST} LIMIT ?4", _MOST_LISTED)
    rank = next((each.rank for each in await lines("AND account = ?4", focus)), None)
    skill = (await _skills(reader, game, [focus]))[focus]
    return RatingList(best, GameRating(skill, rank, has_lapsed=skill.lapses_at <= now))


def _filed(skill: Skill) -> Filed:
    return skill.rating, skill.low_end, skill.lapses_at


async def _skills(reader: Reader, game: str, accounts: Collection[int]) -> dict[int, Skill]:
    skills = dict.fromkeys(accounts, Skill(game))
    for account, stored in await reader.rows(
        "SELECT account, skill FROM ratings"
        " WHERE account IN (SELECT value FROM json_each(?)) AND game = ?",
        json.dumps(list(accounts)),
        game,
    ):
        try:
            skills[account], _ = load(stored, game)
        except UNREADABLE:
            log.error("The rating of account %d is damaged, and begins afresh", account)
    return skills
