"""Luck and costs are words, with their figures one tap away. Equal results share a place."""

import re

import pytest

from bot.domain.places import places
from bot.i18n.localizer import LANGUAGES, Localizer
from bot.storage.tables import tables
from cogs.screens.renderer import RenderContext, Renderer
from cogs.screens.tables.summary import chart_picture
from tests.support.members import forge, grant
from tests.support.private_play import play_hand
from tests.support.tables import (
    ALL_JOIN,
    BOTH_KEEP,
    RUSSIAN_TRICKS,
    SWEDISH_TRICKS,
    deal_suits,
    russian,
    swedish,
    taps,
)


async def test_a_summary_has_words_and_its_figures_outlast_a_restart(room):
    await russian(room, deals=1)
    await taps(room, f"{BOTH_KEEP}, {RUSSIAN_TRICKS}")
    summary = room.table.text
    assert "good cards for Ann" in summary
    assert "percentage" not in summary
    await room.restart()

    figures = await room.member("Passer-by").tap_table("Figures")

    assert all("percentage" not in seen.text for seen in room.messages())
    assert re.search(r"Ann · \+\d+\.\d · (very )?good cards", figures.text)
    assert "percentage points" in figures.text
    assert "Ann: 25 › 22" in figures.text
    assert room.table.text == summary


async def test_a_finished_practice_game_has_figures_for_its_owner_alone(room):
    ann = room.member("Ann")
    await ann.slash("rams practice")
    while "Rematch" not in ann.hand.labels:
        await (ann.tap("Next deal") if "Next deal" in ann.hand.labels else play_hand(ann))
    assert "🍀 Luck:" in ann.hand.text
    ((game_id,),) = room.query("SELECT id FROM private_games")
    assert re.search(r"Ann · [+−]?\d+\.\d", (await forge(ann, f"rams:figures:{game_id}")).text)
    assert "That game is over" in (await forge(room.member("Bo"), f"rams:figures:{game_id}")).text


async def test_an_open_table_shows_no_figures_and_a_deleted_one_says_so(room):
    ann, *_ = await deal_suits(room, deals=2)
    await taps(room, "Fold, Fold")
    for table_id in (room.open_table.id, 999):
        assert "no longer kept" in (await forge(ann, f"rams:figures:{table_id}")).text


async def test_a_review_has_words_and_its_figures_are_a_tap_away(room):
    ann, _ = await russian(room, deals=1)
    await taps(room, "Pass")
    review = await ann.tap("Review")
    assert re.search("You were dealt (very )?good cards", review.text)
    assert "You chose Pass: a blunder." in review.text
    assert "percentage" not in review.text
    await room.restart()

    figures = (await ann.tap("Figures", review)).text

    assert "in percentage points" in figures
    assert re.search(r"The cards you were dealt: \+\d", figures)
    assert re.search(r"Before the tricks · Pass · a blunder · −\d", figures)


async def test_a_russian_hint_says_its_cost_in_words(room):
    ann, _ = await russian(room, hands=("AH KH QH AS 7C", "8H 9H 7S AC AD"), markers=False)
    hint = (await ann.tap("Hint")).text
    assert "would be worse." in hint, hint
    assert "percentage" not in hint


def test_equal_results_share_a_place():
    assert places([9, 4, 4, 1]) == (1, 2, 2, 4)


async def test_a_matchs_winner_stays_first_and_those_level_behind_share_second(room):
    hands = "7C 8C 7D 9D 8S", "8H 9H 7S AC AD", "AH KH AS KC KD"
    _, bo, _ = await russian(room, hands=hands, deals=1)
    await taps(room, "Pass, Pass")
    listed = re.findall(r"(\d)\\?\. (\w+)", room.table.text)
    assert listed == [("1", "Cleo"), ("2", "Ann"), ("2", "Bo")]
    assert re.search(r"2\\?\. Bo", bo.hand.text)


async def test_the_history_counts_markers_not_tricks_and_writes_numbers_one_way(room):
    _, _, cleo = await swedish(room)
    await taps(room, f"{ALL_JOIN}, {SWEDISH_TRICKS}")
    await grant(room.member("Admin", admin=True), cleo, 1234)
    history = (await cleo.payments()).text
    assert "+1 for tricks" in history
    assert re.search(r"\+1234 .* → 1330", history)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_message_writes_a_large_number_without_separators(language):
    assert Localizer(language)("markers", markers=12345).startswith("12345 ")


async def test_the_chart_has_a_short_label_for_an_erased_player_and_shared_places(room):
    hands = "7C 8C 7D 9D 8S", "8H 9H 7S AC AD", "AH KH AS KC KD"
    await russian(room, hands=hands, deals=1)
    await taps(room, "Pass, Pass")
    ((state,),) = room.query("SELECT state FROM tables")
    ctx = RenderContext(tables.load(state), {}, Renderer(Localizer(), {}))
    lines, numbers = chart_picture(ctx).draw.args
    assert ([line.label for line in lines], numbers) == (["Ex-player"] * 3, (1, 2, 2))
