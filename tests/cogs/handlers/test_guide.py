"""The guided first deals."""

import re

import pytest

from bot.storage import schema
from cogs.buttons.learning import GuideButton
from tests.support.database import execute
from tests.support.members import forge
from tests.support.private_play import record_of

LESSONS = {
    "swedish": ["Fold", "Join, AS, KD, 9H, QH", "Swap, Join", "Rams!, Confirm, AH, KH, QH, JH"],
    "russian": [
        "6C, 7C, Exchange, AS, 8D, 9H, KH",
        "Keep, 6C, Take trump, JC, 8D, JS, 7H",
        "6D, Exchange",
        "Keep, AH, Partiya!",
    ],
}
# What is taught, and what the receipts then show to have happened.
TOPICS = {
    "swedish": [
        "card turned up",
        "That is free",
        "+5 all others folded",
        "+15 rams made",
        "−5 for another's rams",
    ],
    "russian": ["the turned card", "−5 pair of jacks", "−5 five of a suit", "You have won"],
}


async def open_guide(member, game):
    return await forge(member, GuideButton(game).custom_id)


@pytest.mark.parametrize("game", LESSONS)
async def test_it_teaches_each_tap_and_every_rule_and_leads_to_practice(room, game):
    ann, read = room.member("Ann"), ""
    await open_guide(ann, game)
    for name in ", Next deal, ".join(LESSONS[game]).split(", "):
        assert re.search(r"Lesson \d of 4\n.*Example cards", ann.hand.text)
        assert not re.search("Your turn|Sit this deal out|know the game", ann.hand.text)
        read += ann.hand.text
        assert "⚠️" not in (await ann.tap(name)).text
    assert "know the game" in ann.hand.text
    assert [topic for topic in TOPICS[game] if topic not in read + ann.hand.text] == []
    await ann.tap("Practice")
    assert record_of(room)["game"] == game
    assert "Lesson 1 of 4" in (await open_guide(ann, game)).text


async def test_the_first_lesson_says_what_markers_and_the_pot_are(room):
    ann = room.member("Ann")
    lesson = (await open_guide(ann, "swedish")).text.partition("Lesson 1")[2]
    assert lesson.index("markers, which are play money") < lesson.index("pay 5")
    assert "Each dealer puts 5 markers in the pot" in (await ann.tap("Fold")).text


async def test_it_goes_on_where_it_was_left_in_each_game(room):
    ann = room.member("Ann")
    await open_guide(ann, "swedish")
    for name in "Fold", "Next deal", "Join", "AS":
        left_at = await ann.tap(name)
    assert "Lesson 1 of 4" in (await open_guide(ann, "russian")).text
    await room.restart()
    assert (await open_guide(ann, "swedish")).text == left_at.text
    assert "⚠️" not in (await ann.tap("KD")).text


async def test_a_last_lesson_from_before_the_guide_grew_is_still_the_last(room):
    ann = room.member("Ann")
    await open_guide(ann, "swedish")
    for name in ", Next deal, ".join([*LESSONS["swedish"][:3], "Rams!"]).split(", "):
        await ann.tap(name)
    now = room.query("SELECT json(state) FROM private_games")
    (migration,) = (each for each in schema.MIGRATIONS if each.name.endswith("_challenges.sql"))
    as_before = "json_set(state, '$.options.deals', 3, '$.deal_number', 3)"
    upgrade = migration.read_text("utf-8").partition("-- Each guide")[2].partition("\n")[2]
    execute(room.settings.database, f"UPDATE private_games SET state = {as_before}; {upgrade}")
    assert room.query("SELECT json(state) FROM private_games") == now


async def test_a_wrong_tap_changes_nothing_and_can_be_tried_again(room):
    (ann,) = await room.seat("Ann")
    seat = ann.hand
    await ann.tap("Learn to play")
    assert "Not that one" in (await ann.tap("Join")).text
    assert record_of(room, "guide")["moves"] == []
    assert "Hint" not in ann.hand.labels
    assert "Folding cost you nothing" in (await ann.tap("Fold")).text
    assert room.message(seat.id).parts == seat.parts
