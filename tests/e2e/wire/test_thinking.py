"""The real thinking process: the bot leaves all thinking to it, and copes when it stands still."""

import sys

import psutil
import pytest

from tests.support.database import execute
from tests.support.host import eventually
from tests.support.party import Party, offered

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="reads maps")]


def thinking_process(host):
    children = psutil.Process(host.process.pid).children()
    (found,) = (child for child in children if "spawn_main" in " ".join(child.cmdline()))
    return found


def has_numpy(process):
    return any("numpy" in mapped.path for mapped in process.memory_maps())


async def play_daily(party):
    """Returns the message with its result."""
    fake, user = party.fake, party.users[0]
    hand = (await fake.slash(user, party.channel, "rams daily")).message
    await eventually(lambda: hand.buttons)  # The answer may have been deferred.
    while not offered(hand, "share"):
        moves = offered(hand, "move")
        folds = [each for each in moves if each.endswith("fold")]
        onward = offered(hand, "deal_again") or offered(hand, "daily_result")
        tap = await fake.click(user, hand, custom_id=(folds or moves or onward)[0])
        await eventually(lambda tap=tap: tap.message.changed_at > tap.sent_at)
    return hand


async def test_the_bots_own_process_never_loads_the_networks(host):
    async with host.running():
        party = Party(host)
        await party.start()
        await party.play_deal()
        await play_daily(party)
        await eventually(lambda: not host.query("SELECT 1 FROM deals_to_judge"))
        assert has_numpy(thinking_process(host))
        assert not has_numpy(psutil.Process(host.process.pid))


async def test_a_kill_while_a_deal_is_being_judged_loses_no_verdict(host):
    counted = "SELECT sum(json_array_length(skill, '$.deals')) FROM ratings"
    async with host.running():
        party = Party(host)
        await party.start(game="russian")
        await party.play_deal()
        await eventually(lambda: not host.query("SELECT 1 FROM deals_to_judge"))
        ((before,),) = host.query(counted)
        (worker := thinking_process(host)).suspend()
        await party.tap_table(party.users[0], "next_deal")
        await party.play_deal()
        assert host.query("SELECT count(*) FROM deals_to_judge") == [(1,)]
    worker.kill()

    async with host.running():
        await eventually(lambda: not host.query("SELECT 1 FROM deals_to_judge"))
        assert before < host.query(counted)[0][0] <= before + len(party.users)
    host.assert_sound()


async def test_a_share_that_must_wait_says_so_in_private_only(host):
    async with host.running():
        party = Party(host)
        result = await play_daily(party)
    execute(host.database, "UPDATE dailies SET marks = 'x'")  # The expert must mark it again.
    async with host.running():
        user = party.users[0]
        table = Party(host)
        await table.start()
        await table.play_deal()
        await eventually(lambda: not host.query("SELECT 1 FROM deals_to_judge"))
        (worker := thinking_process(host)).suspend()
        share = await party.fake.click(user, result, "Share")
        await eventually(lambda: share.follow_ups and share.message.deleted)
        worker.kill()
    assert "try again in a moment" in share.follow_ups[0].encoded
    assert party.channel.public == []
    execute(host.database, "UPDATE dailies SET marks = NULL, score = NULL")  # For the audit.
