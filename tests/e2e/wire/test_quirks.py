"""Discord at its most awkward, and a bot that has run out of requests."""

import asyncio

import pytest

from bot.domain.tables.table import Stage
from bot.images.faces import faces
from tests.support.host import eventually
from tests.support.party import Party

pytestmark = pytest.mark.slow


async def play_as_told(party):
    """Each moves only when their hand or a ping says so. Returns the time-outs that befell them."""
    timeouts = 0
    while (table := party.state).stage is not Stage.CLOSED:
        timeouts += sum(seat.timeouts for seat in table.seats)
        if party.choices():
            await party.tap(await party.choice())
        elif table.stage is Stage.RESTING and party.shown("next_deal"):
            await party.tap_table(party.users[0], "next_deal")
        elif table.turn and (user := party.user_of(table.turn.player)):
            for ping in party.pings:
                if str(user.id) in ping.content:
                    await party.fake.click(user, ping, "My hand")
        await asyncio.sleep(0.2)
    return timeouts


async def test_four_tables_of_one_server_finish_with_every_quirk_on(host):
    fake = host.fake
    async with host.running(RAMS_CARD_PICTURES="true", RAMS_REQUESTS_PER_SECOND="45"):
        await eventually(lambda: len(fake.world.emojis) >= len(faces()))
        guild = fake.guild()
        parties = [Party(host, guild.channel()) for _ in range(4)]
        for party, game in zip(parties, ["swedish", "russian"] * 2, strict=True):
            await party.start(game=game, deals=2, clock=30)
        fake.limits.enabled = True
        fake.quirks.all_on()
        assert await asyncio.gather(*map(play_as_told, parties)) == [0] * 4
        for party in parties:
            await party.until_shown("rematch")
            assert party.state.ending in ("played_out", "won")
    met = {(each.route, each.status) for each in fake.traffic.failures}
    assert met >= {("edit_original", 429), ("edit", 400), ("callback", 400)}


async def crowded(host):
    """Tables that are started, at a bot that may make two requests a second."""
    parties = [Party(host, names=("Ann", "Bo", "Cleo")) for _ in range(4)]
    for party in parties:
        await party.start()
    await asyncio.sleep(1.5)
    host.fake.traffic.clear()
    return parties


async def all_move(parties):
    await asyncio.gather(*[party.tap(await party.choice()) for party in parties])
    boards = [party.shown("manage") for party in parties]
    await eventually(lambda: all("joined" in b.text or "swapped" in b.text for b in boards))


async def test_a_taps_token_redraws_the_table_only_when_the_limit_is_tight(host):
    async with host.running(RAMS_REQUESTS_PER_SECOND="2"):
        lone, *others = await crowded(host)
        await all_move([lone])
        assert host.fake.traffic.count("edit") == 1
        await all_move(others)
        assert host.fake.traffic.count("edit") <= 2


@pytest.mark.parametrize("trouble", ["dead", "throttled"])
async def test_the_channel_serves_when_a_token_does_not(host, trouble):
    async with host.running(RAMS_REQUESTS_PER_SECOND="2"):
        parties = await crowded(host)
        if trouble == "dead":
            host.fake.expire_tokens()
        else:
            host.fake.faults.throttle("edit_original", 60, times=None)
        await all_move(parties)
        assert host.fake.traffic.count("edit") == 4
