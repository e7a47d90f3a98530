from tests.support.autoplay import play_out
from tests.support.members import choose_preset, forge, forget
from tests.support.tables import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    SPADES,
    deal_suits,
    fold_deal,
    play_tricks,
    taps,
)


async def steps(member):
    screens = [await member.replay()]
    while "›" in screens[-1].labels:
        screens.append(await member.tap("›", screens[-1]))
    assert all(seen.private and seen.id == screens[0].id for seen in screens)
    return screens


async def shown_to(member):
    return set().union(*(seen.cards for seen in await steps(member)))


def cards(*groups):
    return set(" ".join(groups).split())


async def test_a_folded_hand_and_a_swapped_one_are_seen_only_by_their_owners(room):
    ann, bo, cleo = await deal_suits(room)
    await taps(room, "Join, Fold, Swap, Join")
    await play_tricks(room)

    public = cards("7H", HEARTS, DIAMONDS)
    assert await shown_to(ann) == await shown_to(room.member("Dag")) == public
    assert await shown_to(bo) == public | cards(SPADES)
    assert await shown_to(cleo) == public | cards(CLUBS)


async def test_an_open_swap_is_seen_by_all_but_a_folded_hand_still_is_not(room, admin):
    await choose_preset(admin, "swedish", "beginners")
    await deal_suits(room)
    await taps(room, "Fold, Fold")
    assert await shown_to(admin) == {"7H"}

    room.deck.stack(HEARTS, SPADES, CLUBS, turned="7H", stock=DIAMONDS)
    await room.host.tap_table("Next deal")
    await taps(room, "Swap, Join, Fold, Fold")
    assert await shown_to(admin) == cards("7H", SPADES, DIAMONDS)


async def test_a_failed_rams_keeps_the_unplayed_cards_hidden(room):
    ann, bo, cleo = await deal_suits(room)
    await taps(room, "Join, Rams!, Confirm, AS, 10C, 10H")

    public = cards("7H AS 10C 10H")
    assert await shown_to(room.member("Dag")) == public
    for player, hand in (ann, HEARTS), (bo, SPADES), (cleo, CLUBS):
        assert await shown_to(player) == public | cards(hand)


async def test_russian_discards_and_a_passed_hand_are_seen_only_by_their_owners(room):
    ann, bo, cleo = await room.seat("Ann", "Bo", "Cleo", game="russian")
    hands = "AH KH QS 6C 7C", "AS KS 9D 8D 7D", "AC KC QC 6D 8S"
    room.deck.stack(*hands, turned="7H", stock="AD KD", dealer=2)
    await ann.tap_table("Start")
    await taps(room, "6C, 7C, Exchange, Pass, Keep, 6D, Take trump")
    await play_tricks(room)

    public = cards("7H AH KH QS AD KD AC KC QC 8S")
    assert await shown_to(room.member("Dag")) == public
    assert await shown_to(ann) == public | cards("6C 7C")
    assert await shown_to(bo) == public | cards(hands[1])
    assert await shown_to(cleo) == public | cards("6D")


async def test_the_deal_in_hand_cannot_be_replayed(room):
    ann, *_ = await deal_suits(room)
    assert "No deal has been finished" in (await ann.replay()).text


async def test_the_buttons_reach_every_step_and_every_deal_of_this_channel_alone(room):
    ann, *_ = await room.seat("Ann", "Bo", "Cleo", deals=2)
    await play_out(room, avoid=("fold", "rams"))
    first, *_, before_last, last = screens = await steps(ann)
    assert len(screens) == 7
    assert "deal 2" in first.text
    assert "Later deal" not in first.labels

    assert (await ann.tap("‹", last)).text == before_last.text
    assert (await ann.tap("«", before_last)).text == first.text
    assert (await ann.tap("»", first)).text == last.text
    await room.restart()
    earlier = await ann.tap("Earlier deal", last)
    assert "deal 1" in earlier.text
    assert "Earlier deal" not in earlier.labels
    assert (await ann.tap("Later deal", earlier)).text == first.text
    assert "No deal" in (await room.next_door().visit(ann).replay()).text


async def test_a_forgotten_player_is_nameless_and_a_spectator_of_their_old_deals(room):
    ann, bo, _ = await deal_suits(room, deals=1)
    await taps(room, "Fold, Fold")
    await forget(bo)
    assert await shown_to(bo) == {"7H"}
    assert not any("Bo" in seen.text for seen in await steps(ann))


async def test_an_old_last_deal_button_shows_the_deal_of_its_own_table(room):
    ann, bo, _ = await deal_suits(room, deals=2)
    await taps(room, "Join, Fold, Fold")
    await ann.tap_table("Next deal")
    button = (await bo.menu()).offers("last_deal")
    await fold_deal(room)
    await deal_suits(room, "Dag", "Eva", "Finn", deals=1)
    await taps(room, "Join, Fold, Fold")

    receipt = await forge(bo, button.custom_id)
    assert "deal 2/2" in receipt.text
    assert "Ann" in receipt.text
    assert "Dag" not in receipt.text
