"""What a card costs in taps and in requests to Discord."""

import pytest

from tests.support.tables import (
    ALL_JOIN,
    RUSSIAN_TRICKS,
    SWEDISH_TRICKS,
    requests,
    russian,
    swedish,
    taps,
)


async def swedish_tricks(room):
    players = await swedish(room)
    await taps(room, ALL_JOIN)
    return players, SWEDISH_TRICKS.split(", ")


async def russian_tricks(room):
    players = await russian(room, hands=("AH KH AS 7C 7D", "8H 9H 7S AC AD", "6H 10H 6S 6C 6D"))
    await taps(room, "Keep, Keep, Keep, Leave trump")
    cards = RUSSIAN_TRICKS.split(", ")
    for place, card in enumerate(["6H", "10H", "6S", "6C"]):
        cards.insert(3 * place + 2, card)
    return players, cards


def kinds(room, made):
    """`answer`, `table`, the name of a hand's owner, or else the method."""
    backend = room.env.backend
    names = {player.id: player.name for player in room.players}

    def kind(request):
        if request.path.endswith("/callback"):
            return "answer"
        if request.path.endswith("@original"):
            token = request.path.split("/")[3]
            return names[backend.interactions[backend.interaction_tokens[token]].user_id]
        return "table" if request.method == "PATCH" else request.method

    return [kind(request) for request in made]


@pytest.mark.parametrize("scene", [swedish_tricks, russian_tricks])
async def test_a_card_costs_the_answer_then_the_table_and_the_next_hand(room, scene):
    players, (*cards, last) = await scene(room)
    for card in cards:
        player = room.awaited
        with requests(room) as made:
            await player.tap(card)
        first, *rest = kinds(room, made)
        following = [] if room.awaited is player else [room.awaited.name]
        assert first == "answer"
        assert sorted(rest) == [*following, "table"]

    # The last card of the fourth trick brings the fifth and the receipt, one edit to a hand.
    player = room.awaited
    with requests(room) as made:
        await player.tap(last)
    first, *rest = kinds(room, made)
    others = [other.name for other in players if other is not player]
    assert first == "answer"
    assert sorted(rest) == [*others, "table"]
    assert sum(move.startswith("play") for move in room.record["moves"]) == 15
    assert all("Next deal" in seen.labels for seen in (room.table, *(p.hand for p in players)))


async def test_a_ping_costs_one_request_to_send_and_one_to_delete(room):
    await swedish_tricks(room)
    with requests(room) as made:
        await room.wait(46)
    assert kinds(room, made) == ["POST"]
    with requests(room) as made:
        await taps(room, "AS")
    assert sorted(kinds(room, made)) == ["Bo", "DELETE", "answer", "table"]


async def test_a_waiting_hand_shows_nothing_that_goes_stale(room):
    (ann, *_), _ = await swedish_tricks(room)
    await taps(room, "AS")
    assert ann.hand.cards == {"KS", "AH", "KH", "7D", "7H", "AS"}
    assert "You played" in ann.hand.text
    assert "<t:" not in ann.hand.raw


async def chat(room, player, messages):
    for _ in range(messages):
        await player.actor.send(room.channel, "nice")


async def test_eight_messages_move_the_table_down_at_the_next_trick(room):
    (ann, *_), _ = await swedish_tricks(room)
    first = room.table.id
    await chat(room, ann, 7)
    await taps(room, "AS, 7S, 9S, KS")
    await chat(room, ann, 1)
    await taps(room, "8S")
    assert room.table.id == first

    with requests(room) as made:
        await taps(room, "10S")
    # The table and Ann's hand are each sent anew, and the old ones deleted.
    assert sorted(kinds(room, made)) == ["Ann", "DELETE", "POST", "POST", "answer"]
    assert [seen.id for seen in room.messages(ann.id)][-2:] == [room.table.id, ann.hand.id]
    assert room.message(first) is None
    second = room.table.id
    await taps(room, "AH, 9H, 9C")
    assert [seen.id for seen in room.messages()] == [second]


async def test_a_buried_receipt_moves_down_at_once(room):
    ann, *_ = await swedish(room)
    await taps(room, "Fold, Fold")
    receipt = room.table.id
    await chat(room, ann, 7)
    assert room.table.id == receipt
    await chat(room, ann, 1)
    assert room.message(receipt) is None
    assert "Next deal" in room.table.labels
