"""Cards as application emojis, and as text while Discord has none or refuses them."""

import re

import pytest

from bot.images.cards import card_png
from bot.images.faces import faces
from tests.support.members import table_defaults
from tests.support.room import open_room
from tests.support.tables import ALL_JOIN, live_cards, requests, swedish, taps

BAD_EMOJI = {"status": 400, "code": 50035, "message": "In components.1.emoji.id: Invalid emoji"}
EMOJIS = "/applications/*/emojis"


@pytest.fixture
async def room(tmp_path):
    """A bot that has had to upload every card emoji itself."""
    async with open_room(tmp_path, card_pictures=True) as opened:
        yield opened


def uploads(made):
    return [
        request.json["name"]
        for request in made
        if request.path.endswith("/emojis") and request.json
    ]


def has_pictures(seen):
    return "<:" in seen.raw or any("emoji" in part for part in seen.parts)


async def lose_pictures(room, *cards):
    """Delete card emojis, and restart while Discord refuses to take them again."""
    emojis = room.env.backend.application_emojis
    lost = [emoji for emoji in emojis.values() if not cards or emoji.name.startswith(cards)]
    for emoji in lost:
        del emojis[emoji.id]
    room.env.inject_error("POST", EMOJIS, status=503)
    await room.restart()
    return sorted(emoji.name for emoji in lost)


async def test_pictures_are_uploaded_once_and_used(room):
    assert sorted(uploads(room.env.http_requests)) == sorted(faces())
    with requests(room) as made:
        await room.restart()
    assert uploads(made) == []
    ann, *_ = await swedish(room)
    await taps(room, ALL_JOIN)
    assert has_pictures(room.table)
    assert [button.label for button in ann.hand.card_buttons] == [""] * 5


async def test_text_serves_until_there_are_pictures(room):
    await lose_pictures(room)
    _, bo, _ = await swedish(room)
    await taps(room, f"{ALL_JOIN}, AS")
    assert not has_pictures(room.table)
    assert not has_pictures(bo.hand)
    assert room.table.cards == {"7H", "AS"}
    assert live_cards(bo.hand) == {"7S", "8S"}


async def test_an_interrupted_upload_goes_on_where_it_stopped(room):
    lost = await lose_pictures(room, "AS_", "7D_")
    ann, *_ = await swedish(room)
    await taps(room, ALL_JOIN)
    assert {button.card for button in ann.hand.card_buttons if button.label} == {"AS", "7D"}
    with requests(room) as made:
        await room.wait(3600)
    assert sorted(uploads(made)) == lost


async def test_a_hand_whose_pictures_are_refused_is_sent_again_as_text(room):
    ann, bo, _ = await swedish(room)
    await taps(room, ALL_JOIN)
    room.env.inject_error("POST", "/interactions/*/callback", **BAD_EMOJI)
    hand = await ann.tap("AS")
    assert room.record["moves"][-1] == "play AS"
    assert live_cards(hand) == {"KS", "AH", "KH", "7D"}
    assert all(button.label for button in hand.buttons)
    assert [button.label for button in bo.hand.card_buttons] == [""] * 5
    assert has_pictures(room.table)


async def test_a_refused_chart_costs_nobody_their_card_pictures(room):
    await swedish(room, deals=1)
    await taps(room, "Fold")
    room.env.inject_error("PATCH", "/channels/*/messages/*", status=400, code=50035)
    await taps(room, "Fold")
    assert room.table.offers("rematch")
    assert room.table.attachments == []
    ann, *_ = await swedish(there := room.other_server())
    await taps(there, ALL_JOIN)
    assert [button.label for button in ann.hand.card_buttons] == [""] * 5


async def test_emojis_that_were_deleted_are_uploaded_again_after_a_refusal(room):
    ann, *_ = await swedish(room, clock=43200, thread=False)
    await taps(room, ALL_JOIN)
    room.env.backend.application_emojis.clear()
    room.env.inject_error("POST", "/interactions/*/callback", **BAD_EMOJI)
    await ann.tap("AS")
    await room.wait(700)
    assert len(room.env.backend.application_emojis) == len(faces())


def red_and_black(seen):
    """The cards that are shown with an emoji of the red and black deck's own."""
    on_buttons = [part["emoji"]["name"] for part in seen.parts if "emoji" in part]
    names = [*re.findall(r"<:(\w+):", seen.raw), *on_buttons]
    return {name.split("_")[0] for name in names if name.endswith("_rb")}


def test_the_red_and_black_deck_adds_only_its_clubs_and_diamonds_and_comes_last():
    names = list(faces())
    default, added = names[:80], names[80:]
    assert {"AS_en1", "7D_en1", "JC_sv1", "QH_ru1"} <= set(default)
    assert added == [f"{name}_rb" for name in default if faces()[name][1] in "CD"]
    assert len({card_png(*face) for face in faces().values()}) == len(names)
    assert max(map(len, names)) <= 32


async def test_a_server_chooses_its_deck_for_good_and_only_for_itself(room, admin):
    ann, *_ = await swedish(room)
    await taps(room, ALL_JOIN)
    assert "Four colours" in (await table_defaults(admin)).text
    assert "Red and black" in (await admin.slash("rams-admin settings", deck="red_and_black")).text
    await room.restart()
    assert red_and_black(await ann.tap("AS")) == {"7D"}
    other, *_ = await swedish(there := room.other_server())
    await taps(there, ALL_JOIN)
    assert "7D" in other.hand.cards
    assert red_and_black(other.hand) == set()


async def test_four_colours_serve_until_the_red_and_black_deck_is_whole(room, admin):
    await admin.slash("rams-admin settings", deck="red_and_black")
    await lose_pictures(room, "2C_en1_rb")
    ann, *_ = await swedish(room, clock=43200, thread=False)
    await taps(room, ALL_JOIN)
    assert [button.label for button in ann.hand.card_buttons] == [""] * 5
    assert red_and_black(ann.hand) == set()
    await room.wait(3600)
    assert red_and_black(await ann.tap("AS")) == {"7D"}
