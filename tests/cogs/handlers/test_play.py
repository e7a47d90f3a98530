"""**Play** leads to a seat, also in a server that has set nothing up."""

from tests.support.members import forge
from tests.support.trouble import deny


async def play(player):
    return await forge(player, "rams:play")


async def test_with_no_table_it_opens_one_and_a_second_tap_opens_no_other(room):
    ann = room.member("Ann")
    await play(ann)
    await play(ann)
    assert room.host.id == ann.id
    assert room.query("SELECT count(*) FROM tables") == [(1,)]


async def test_it_shows_the_terms_of_this_channels_table_before_a_seat_is_taken(room):
    await room.seat("Ann")
    bo = room.member("Bo")
    offer = await play(bo)
    assert "markers" in offer.text.lower()
    assert (offer.labels, len(room.state.people)) == (["Sit down", "New table"], 1)
    await bo.tap("Sit down", offer)
    assert len(room.state.people) == 2


async def test_it_links_to_a_table_in_another_channel(room):
    (ann,) = await (other := room.next_door()).seat("Ann")
    link = f"<#{other.channel.id}>"
    offer = await play(room.member("Bo"))
    assert link in offer.raw
    assert offer.labels == ["New table"]
    own = await play(room.visit(ann))
    assert link in own.raw
    assert "Your seat" in own.text


async def test_it_passes_over_a_table_that_is_hidden_from_the_member(room):
    await (other := room.next_door()).seat("Ann")
    await deny(other, "view_channel", member=(bo := room.member("Bo")))
    await play(bo)
    assert room.host.id == bo.id
