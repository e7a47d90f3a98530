"""Members' ratings, and a server's list of them."""

import json
import logging
from collections.abc import Collection, Mapping

from pydantic import TypeAdapter

from bot.domain.ratings import ANCHORS, JudgedDeal, Rated, RatingList, Skill
from bot.storage.lists import on_the_lists
from bot.storage.transaction import UNREADABLE, Reader, Transaction

_SKILL = TypeAdapter(Skill)
_MOST_LISTED = 10
_LISTED = (
    "FROM ratings WHERE guild_id = ?1 AND game = ?2 AND rating NOT NULL"
    f" AND {on_the_lists('account')}"
)

log = logging.getLogger(__name__)


def load(stored: str, game: str) -> tuple[Skill, int | None]:
    """Parse a stored skill, and return it with its rating. Raises one of `UNREADABLE`."""
    skill = _SKILL.validate_json(stored)
    if skill.game != game:
        raise ValueError("it is another game's")
    return skill, skill.rating


async def add(
    tx: Transaction, game: str, deals: Mapping[int, JudgedDeal], replacing: str = ""
) -> None:
    """Update each account's rating with one judged deal."""
    if game not in ANCHORS or not deals:
        return
    for account, before in (await _skills(tx, game, deals)).items():
        skill = before.after(deals[account], replacing)
        tx.write(
            "REPLACE INTO ratings SELECT account, ?, guild_id, ?, ?, ? FROM members"
            " WHERE account = ?",
            game,
            _SKILL.dump_json(skill).decode(),
            skill.is_sure,
            skill.rating,
            account,
        )


async def listing(reader: Reader, guild_id: int, game: str, focus: int) -> RatingList:
    """Return a server's best ratings, and that of the account `focus`.

    Provisional ratings come last and have no rank. Equal ratings share a rank.
    """

    async def lines(choice: str, parameter: int) -> list[Rated]:
        above = f"SELECT count(*) {_LISTED} AND sure = 1 AND rating > shown.rating"
        rows = await reader.rows(
            f"SELECT account, name, rating, iif(sure, 1 + ({above}), NULL)"
            f" FROM (SELECT account, sure, rating {_LISTED} {choice}) AS shown"
            " JOIN members USING (account) ORDER BY sure DESC, rating DESC, account",
            guild_id,
            game,
            parameter,
        )
        return [Rated(*row) for row in rows]

    best = await lines("ORDER BY sure DESC, rating DESC LIMIT ?3", _MOST_LISTED)
    own = await lines("AND account = ?3", focus)
    skills = await _skills(reader, game, [focus])
    return RatingList(best, skills[focus], own[0] if own else None)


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
