"""The disk is full, or another program has locked the database."""

import asyncio

import pytest

from bot.domain.tables.table import Stage
from tests.support.host import Host, eventually, needs_prlimit
from tests.support.party import offered

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]

TROUBLES = [Host.database_locked, pytest.param(Host.disk_full, marks=needs_prlimit)]


async def refusal(tap):
    """The private remark that follows a tap, however it was first answered."""
    await tap

    def remarks():
        return [m for m in (tap.message, *tap.follow_ups) if "couldn't save" in m.text]

    [remark] = await eventually(remarks)
    assert remark.owner is tap.user
    return remark


@pytest.mark.parametrize("trouble", TROUBLES)
async def test_a_settlement_that_cannot_be_saved_is_refused_and_can_be_made_again(party, trouble):
    await party.start()
    last = await party.play_to_the_brink()
    before = party.deal, party.payments
    with trouble(party.host):
        await refusal(party.tap(last))
        hand = (await party.tap_table(last.user, "hand")).message
    assert (party.deal, party.payments) == before
    assert last.custom_id in offered(hand, "move"), "memory has run ahead of the disk"

    await party.fake.click(last.user, hand, custom_id=last.custom_id)
    assert (party.state.stage, len(party.payments)) == (Stage.RESTING, 1 + 3)


@needs_prlimit
async def test_a_table_that_cannot_be_saved_leaves_the_channel_free(party):
    with party.host.disk_full():
        await refusal(party.fake.slash(party.users[0], party.channel, "rams new"))
    assert (party.state, party.channel.public) == (None, [])
    await party.start()


async def test_answers_that_had_to_be_deferred_stay_private_and_spare_the_table(party):
    await party.start()
    choice, table = await party.choice(), party.shown("hand")
    dag, eva = party.fake.user("Dag"), party.fake.user("Eva")
    public_texts = []
    party.fake.watch(lambda message: message.owner or public_texts.append(message.text))
    with party.host.database_locked():  # Each waits a second for the lock, one after another.
        refused = party.tap_table(dag, "sit")
        on_hand, on_table = party.tap(choice), party.tap_table(eva, "sit")
        await asyncio.gather(on_hand, on_table)
    assert (on_hand.how, on_table.how) == ("deferred", "thinking")
    await refusal(refused)
    await eventually(lambda: not on_table.message.loading)
    assert on_table.message.owner is eva
    await party.play_deal()
    assert await party.until_shown("next_deal") is table
    for private in "Your turn", "Your hand", "Your cards", "couldn't save":
        assert not any(private in text for text in public_texts)
