"""The profile of a member with a long record, beside that of one who has played a single deal."""

import asyncio
from collections.abc import AsyncIterator
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.load import history
from benchmarks.load.figures import Figure, ratio
from benchmarks.load.parties import RamsParty, buttons_for, seconds_until_shown, shown_by
from benchmarks.load.rig import RAMS, UNLIMITED, Stalled, errors_logged, running
from cogs.buttons.base import Button
from cogs.buttons.profile import DealsButton, HistoryButton, OwnReplayButton
from tests.support.fake_discord import User

# Each screen, and the buttons that lead to it from the profile. Only the last step is timed.
SCREENS: dict[str, list[type[Button]]] = {
    "the profile": [],
    "Deals": [DealsButton],
    "a replay": [DealsButton, OwnReplayButton],
    "Payments": [HistoryButton],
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
    return seconds


def _add_record(database: Path, user_id: int, deals: int) -> None:
    with history.opened(database) as stored:
        history.repeat_first_deal(stored, user_id, deals - 1)
