"""A seeded monkey whose taps and commands arrive in bursts, at the same moment."""

import asyncio
import os
from random import Random

import pytest

from bot.domain.tables.table import Stage
from tests.support.host import eventually
from tests.support.party import Party

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]

COMMANDS = "new", "new", "table", "balance", "profile", "forget-me"


def act(party, random):
    """One member's tap on anything that they can see, or now and then a command."""
    fake, user, chance = party.fake, random.choice(party.users), random.random()
    if chance < 0.45 and (choices := party.state and party.choices()):
        return party.tap(random.choice(choices))
    seen = party.channel.visible_to(user)
    buttons = [(m, b) for m in (*party.tables, *seen[-3:]) for b in m.buttons if not b.disabled]
    if chance < 0.9 and buttons:
        message, button = random.choice(buttons)
        return fake.click(user, message, custom_id=button.custom_id)
    if user.admin and chance > 0.98:
        return fake.slash(user, party.channel, f"rams-admin {random.choice(['end', 'season'])}")
    command = random.choice(COMMANDS)
    options = (
        {"game": random.choice(["swedish", "russian"]), "deals": 2} if command == "new" else {}
    )
    return fake.slash(user, party.channel, f"rams {command}", **options)


@pytest.mark.parametrize("seed", range(int(os.environ.get("MONKEYS", "3"))))
async def test_whatever_arrives_together_is_answered_and_the_books_hold(party, seed):
    random, fake = Random(seed), party.fake
    next_door = Party(party.host, party.channel.guild.channel())
    admin = fake.user("Dag", admin=True)
    next_door.users = party.users = [*party.users, admin]
    parties = party, next_door
    for _ in range(150):
        burst = [act(random.choice(parties), random) for _ in range(random.choice([1, 2, 3, 8]))]
        for tap in await asyncio.gather(*burst):
            assert "went wrong" not in tap.message.text
            assert "couldn't save" not in tap.message.text
    for each in parties:
        await eventually(lambda p=each: len(p.tables) == (p.state.stage is not Stage.CLOSED))
        await fake.slash(admin, each.channel, "rams-admin end")
        await eventually(lambda p=each: p.state.stage is Stage.CLOSED)
    held = "SELECT sum(balance) FROM accounts WHERE kind = 'pot' AND guild_id = ?"
    assert party.host.query(held, party.channel.guild.id) == [(0,)]
