"""The profile of a member with a long record, beside that of one who has played a single deal."""

import asyncio
import json
import sqlite3
from collections.abc import AsyncIterator
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.coach.leaks import mistakes_of
from benchmarks.load import history
from benchmarks.load.figures import Figure, ratio
from benchmarks.load.parties import RamsParty, buttons_for, seconds_until_shown, shown_by
from benchmarks.load.rig import RAMS, UNLIMITED, Stalled, errors_logged, running
from benchmarks.strength.players import easy_player
from bot.domain.coach.drills import MOST_POSITIONS, is_worth_asking
from bot.domain.coach.leaks import DEALS_REMEMBERED
from bot.storage.coach.mistakes import MISTAKE
from cogs.buttons.base import Button
from cogs.buttons.coach import DrillAnswerButton, DrillButton
from cogs.buttons.profile import DealsButton, HistoryButton, OwnReplayButton
from tests.support.fake_discord import User

# Each screen, and the buttons that lead to it from the profile. Only the last step is timed.
SCREENS: dict[str, list[type[Button]]] = {
    "the profile": [],
    "Deals": [DealsButton],
    "a replay": [DealsButton, OwnReplayButton],
    "Payments": [HistoryButton],
    "a drill's new question": [DrillButton],
}
_SECONDS_BETWEEN_ROUNDS = 0.7  # For each screen, since a member has 100 commands a minute.


async def profile(*, deals: int = 10_000, rounds: int = 20) -> AsyncIterator[Figure]:
    """The profile and the screens behind it, for a member with many deals and one with one."""
    async with running(RAMS, UNLIMITED) as rig:
        party = RamsParty(rig.fake, rig.fake.guild().channel(), Random(0))
        await party.open()
        while not rig.count("deals"):
            await party.move_on()
            await party.catch_up()
        await rig.drain()
        veteran, newcomer, *_ = party.hands
        await asyncio.to_thread(_add_record, rig.database, veteran.id, deals)
        for name, way in SCREENS.items():
            waits: dict[User, list[float]] = {veteran: [], newcomer: []}
            for _ in range(rounds):
                for user, own in waits.items():
                    own.append(await _seconds_to_open(party, user, way))
                await asyncio.sleep(_SECONDS_BETWEEN_ROUNDS)
            usual, longest = median(waits[veteran]), max(waits[veteran])
            yield Figure(f"{name}, median with {deals:,} deals", 1000 * usual, "ms")
            yield Figure(f"{name}, longest", 1000 * longest, "ms", at_most=1000)
            yield Figure(
                f"{name}, against one deal", ratio(usual, median(waits[newcomer])), "times"
            )
        yield errors_logged(rig)


async def _seconds_to_open(party: RamsParty, user: User, way: list[type[Button]]) -> float:
    tap = party.fake.slash(user, party.channel, "rams profile")
    seconds = await seconds_until_shown(tap, party.channel)
    for button_type in way:
        if not (offered := buttons_for(shown_by(tap), button_type)):
            raise Stalled(f"no button for {button_type.kind}: {shown_by(tap)}")
        tap = party.fake.click(user, shown_by(tap), custom_id=offered[0])
        seconds = await seconds_until_shown(tap, party.channel)
    if answers := buttons_for(shown_by(tap), DrillAnswerButton):  # Or it would be shown again.
        tap = party.fake.click(user, shown_by(tap), custom_id=answers[0])
        await seconds_until_shown(tap, party.channel)
    return seconds


def _add_record(database: Path, user_id: int, deals: int) -> None:
    with history.opened(database) as stored:
        history.repeat_first_deal(stored, user_id, deals - 1)
        _fill_coach(stored, user_id, deals)


def _fill_coach(stored: sqlite3.Connection, user_id: int, deals: int) -> None:
    """Give a member as many of a beginner's mistakes as the coach remembers."""
    ((pupil, game),) = stored.execute(
        "SELECT pupils.id, game FROM pupils JOIN private_players ON private_players.id = player"
        " WHERE user_id = ?",
        [user_id],
    )
    stored.execute("UPDATE pupils SET deals = ? WHERE id = ?", [deals, pupil])
    stored.execute("DELETE FROM mistakes WHERE pupil = ?", [pupil])
    played = mistakes_of(easy_player, game, seed=0, deals=min(deals, DEALS_REMEMBERED))
    made = [(deals - age, *each) for age, deal in enumerate(played) for each in deal]
    stored.executemany(
        "INSERT INTO mistakes VALUES (?, ?, ?)",
        [(pupil, deal, MISTAKE.dump_json(mistake).decode()) for deal, mistake, _ in made],
    )
    clear = [(trap, mistake) for _, mistake, trap in made if is_worth_asking(mistake)]
    stored.executemany(
        "INSERT INTO drill_positions (pupil, trap, habits, is_own) VALUES (?, ?, ?, 1)",
        [(pupil, json.dumps(trap), " ".join(each.habits)) for trap, each in clear[:MOST_POSITIONS]],
    )
