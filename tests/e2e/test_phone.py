"""What a phone of 360 by 760 pixels shows without scrolling, by the positions of elements.

For a longer run with its figures: `PHONE_DEALS=4 pytest -s -m browser tests/e2e/test_phone.py`.
"""

import os
from collections import Counter
from itertools import cycle

import pytest

from tests.support.autoplay import Autoplayer, play_deal
from tests.support.members import choose_language
from tests.support.phone import phone
from tests.support.room import open_room
from tests.support.tables import requests

pytestmark = pytest.mark.browser

DEALS = int(os.environ.get("PHONE_DEALS", "1"))
NAMES = ("Grandma Ingrid", "Bo", "Cleo", "Александр", "Eva-Lena", "Finn")
STAYING_IN = ("fold", "pass", "rams")  # Avoided, so that the hand has a line for everybody.
CARDS_AND_BUTTONS = "h1 .custom-emoji, button.component-button"
WHOLE_HAND = ".text-display, button.component-button"
# The Russian game seats five at most.
TABLES = [("swedish", 3), ("swedish", 6), ("russian", 3), ("russian", 5)]


@pytest.fixture
async def room(tmp_path, language):
    async with open_room(tmp_path, card_pictures=True) as room:
        await choose_language(room.member("Admin", admin=True), language)
        yield room


@pytest.fixture
def language():
    return os.environ.get("PHONE_LANGUAGE", "en")


@pytest.mark.parametrize("chatty", [False, True], ids=["quiet", "chatty"])
@pytest.mark.parametrize(("game", "people"), TABLES)
async def test_on_their_turn_a_players_cards_and_buttons_are_in_view(room, game, people, chatty):
    players = await room.seat(*NAMES[:people], game=game, deals=DEALS)
    autoplayer, talkers = Autoplayer(room, avoid=STAYING_IN), cycle(players)
    seen, most_requests = Counter(), 0
    async with phone(room, players) as screen:
        while not room.table.offers("rematch"):
            player, button, message = autoplayer.next_tap()
            if room.state.turn:
                assert message.id == player.hand.id, "no tap is spent on finding the hand"
                await screen.look_as(player)
                seen["turns"] += 1
                seen["cards"] += await screen.shows(message, CARDS_AND_BUTTONS)
                seen["whole"] += await screen.shows(message, WHOLE_HAND)
            moves = len(room.record["moves"]) if room.record else 0
            with requests(room) as made:
                await player.press(button, message)
            if button.verb == "play":
                assert len(room.record["moves"]) > moves, "one tap plays a card"
                most_requests = max(most_requests, len(made) if room.state.turn else 0)
            if chatty:
                await next(talkers).actor.send(room.channel, "Oh, that was a good one!")
    print(game, people, "chatty" if chatty else "quiet", dict(seen), "requests", most_requests)
    assert seen["turns"] >= 3 * people
    assert seen["cards"] >= 0.98 * seen["turns"]
    if not chatty:
        assert seen["whole"] == seen["turns"]
        assert most_requests == 3


@pytest.mark.parametrize("game", ["swedish", "russian"])
async def test_at_the_end_of_a_deal_of_four_its_picture_and_next_deal_are_in_view(room, game):
    players = await room.seat(*NAMES[:4], game=game)
    async with phone(room, players) as screen:
        for _ in range(DEALS):
            await play_deal(room, avoid=STAYING_IN)
            assert room.table.offers("next_deal")
            for player in players:
                await screen.look_as(player)
                assert await screen.shows(room.table, ".component-gallery img"), player.name
                assert await screen.shows(room.table, "button.component-button"), player.name


async def test_the_short_rules_are_in_view_whole(room):
    ann = room.member("Ann")
    async with phone(room, [ann]) as screen:
        for game in "swedish", "russian":
            rules = await ann.rules(game)
            await screen.look_as(ann)
            assert await screen.shows(rules, WHOLE_HAND), game
