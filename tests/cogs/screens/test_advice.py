"""The words of hints and reviews, for the expert's own answers."""

import re

import pytest

from bot.i18n.localizer import LANGUAGES, Localizer
from cogs.buttons.learning import ReviewFiguresButton
from cogs.screens.learning.review import review
from cogs.screens.renderer import Renderer
from cogs.screens.tables.hand import hint
from engine.ai import expert
from engine.ai.advice import Advice, Ground, Value, Why
from engine.ai.report import ReviewSoFar
from engine.ai.review import review_further
from engine.core.moves import parse_move
from engine.core.views import public_view
from tests.support import deals
from tests.support.bare_table import russian_table, swedish_table
from tests.support.messages import walk
from tests.support.positions import turn_of
from tests.support.screen_limits import readable

ENGLISH = Renderer(Localizer(), {})


def hint_for(deal):
    return hint(ENGLISH, public_view(deal), expert.advise(turn_of(deal))).replace("**", "")


def anns_review(table):
    ended = public_view(table.deal)
    so_far = ReviewSoFar()
    while not so_far.is_done:
        so_far = review_further(table.deal, 0, so_far)
    figures = ReviewFiguresButton(1, table.deal_number)
    return review(ENGLISH, ended, table.deal_number, so_far.report, str, figures, None)


def text_of(screen):
    return "\n".join(readable(screen))


def test_a_fold_is_explained_by_what_joining_costs():
    table = swedish_table(("AS KS AH KH 7D", "9S 10S AD 8D 9C", "7S 8S 9D 7C 8C"))
    table.play("join, swap, join")
    words = r"Fold\W+joining loses about \d\.\d\smarkers, as .* no trick\.\n.*Next best: \W*Join"
    assert re.search(words, hint_for(table.deal))


def test_five_of_a_suit_is_the_reason_to_keep_it():
    table = russian_table(("QS 10S 9S 7S 6S", "8H 9H 8C AC AD"))
    assert re.search(r"Keep\W+you write off 5 \(five of a suit\)\.", hint_for(table.deal))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_ground_for_a_hint_has_words_of_its_own(language):
    look, public = Renderer(Localizer(language), {}), public_view(deals.russian())
    values = Value(parse_move("keep"), 0.5), Value(parse_move("pass"), 0.25, cost=0.25)
    for figure in 0, 0.7, 1:
        whys = [Why(ground, figure, figure, "jack_pair", 5) for ground in Ground]
        hints = {hint(look, public, Advice(values, why)) for why in whys}
        assert len(hints) == len(Ground)
        assert all("hint-" not in text and "{" not in text for text in hints)
        assert all(re.search("much worse|mycket sämre|намного хуже", text) for text in hints)
        assert not any(re.search("percentage|procentenhet|процентн", text) for text in hints)


def test_good_play_is_told_so():
    table = swedish_table(("AH KH QH JH 10H", "7S 8S 9H 7C 8C", "9S 10S AD 8D 9C"))
    table.play("rams")
    table.play_deal()
    screen = anns_review(table)
    assert "Well played" in text_of(screen)
    assert [part["label"] for part in walk(screen) if "label" in part] == ["Done", "Figures"]


def test_nobody_is_praised_for_a_deal_that_could_change_nothing():
    hands = "7C 8C 9D 7S 8S", "AH KH QH JH AS"
    table = russian_table(hands, deals=3)
    table.play_deal()
    for _ in range(2):
        table.next_deal(*hands)
        table.play_deal()
        text = text_of(anns_review(table))
        assert "Well played" not in text
    assert "all but decided" in text
