"""The words of hints and reviews, for the expert's own answers."""

import re
from random import Random

import pytest

from bot.i18n.localizer import LANGUAGES, Localizer
from cogs.screens.learning.review import Reviewed, review, review_figures
from cogs.screens.renderer import Renderer
from cogs.screens.tables.hand import hint
from cogs.screens.tables.hand_controls import as_shown
from engine.ai import coaching
from engine.ai.advice import Advice, Ground, Value, Why
from engine.ai.report import THRESHOLDS, Fault, Grade, Report, ReviewSoFar
from engine.ai.review import review_further
from engine.core.moves import Move, Verb, parse_move
from engine.core.views import public_view, seat_view
from engine.games.registry import GAMES, rules_for, shuffle_and_deal
from tests.support import deals
from tests.support.bare_table import russian_table, swedish_table
from tests.support.messages import walk
from tests.support.positions import turn_of
from tests.support.screen_limits import assert_fits, readable

ENGLISH = Renderer(Localizer(), {})


def hint_for(deal):
    return hint(ENGLISH, public_view(deal), coaching.advise(turn_of(deal))).replace("**", "")


def reviewed(deal, seat=0):
    so_far = ReviewSoFar()
    while not so_far.is_done:
        so_far = review_further(deal, seat, so_far)
    return Reviewed(1, 1, public_view(deal), so_far.report)


def anns_review(table):
    return review(ENGLISH, reviewed(table.deal), 0, None)


def text_of(screen):
    return "\n".join(readable(screen))


def test_a_fold_is_explained_by_what_joining_costs():
    table = swedish_table(("AS KS AH KH 7D", "9S 10S AD 8D 9C", "7S 8S 9D 7C 8C"))
    table.play("join, swap, join")
    words = r"Fold: .* no trick .*\n.*Join would be worse"
    assert re.search(words, hint_for(table.deal))


def test_a_hint_on_the_turned_card_compares_taking_it_with_leaving_it():
    """Giving up another card is nearly as good, but leaving the ace is not."""
    hands = "8H 9H 8C AC 7S", "KC QC 7D 8D KS"
    deal = deals.russian("keep, keep", hands, turned="AD")
    best, other = hint_for(deal).splitlines()
    assert best.startswith("💡 Take `A♦")
    assert re.search(r"\d", best.partition(":")[2]), "the reason has a figure"
    assert other == "-# Leave trump would be worse."


def test_the_cards_of_an_exchange_are_named_in_the_order_of_the_hand():
    table = russian_table(("AS JH 8H KC 9C", "7S 8S 9D 7C 8C"))
    view = seat_view(table.deal, 0)
    named = ENGLISH.adviser(view.public).move(Move.of(Verb.EXCHANGE, *view.hand))
    assert named == f"**Exchange** {ENGLISH.cards(as_shown(view))}"


def test_five_of_a_suit_is_the_reason_to_keep_it():
    table = russian_table(("QS 10S 9S 7S 6S", "8H 9H 8C AC AD"))
    assert re.search(r"Keep\W+you write off 5 \(five of a suit\)\.", hint_for(table.deal))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_ground_for_a_hint_has_words_of_its_own(language):
    look, public = Renderer(Localizer(language), {}), public_view(deals.russian())
    rival = Value(parse_move("pass"), 0.25, cost=0.25)
    for figure in 0, 0.7, 1:
        whys = [Why(ground, figure, figure, "jack_pair", 5) for ground in Ground]
        advice = [Advice(parse_move("keep"), why, rival, rival_is_worse=True) for why in whys]
        hints = {hint(look, public, each) for each in advice}
        assert len(hints) == len(Ground)
        assert all("hint-" not in text and "{" not in text for text in hints)
        assert all(re.search("would be worse|vore sämre|— хуже", text) for text in hints)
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


def figures_in(text):
    return [float(each) for each in re.findall(r"−(\d+\.\d)\*\*$", text, re.MULTILINE)]


@pytest.mark.parametrize("count", [3, pytest.param(25, marks=pytest.mark.slow)])
@pytest.mark.parametrize("game", GAMES)
def test_grades_figures_and_headline_agree_and_the_worst_comes_first(game, count):
    random, rules, graded = Random(game), rules_for(game, {}), 0
    scale = 1 if game == "swedish" else 100
    least = dict(zip(Grade, THRESHOLDS[GAMES[game].scoring], strict=True))
    for _ in range(count):
        deal = shuffle_and_deal(rules, random, dealer=2, scores=[25] * 3)
        while not deal.finished:
            staying = [m for m in deal.legal_moves() if m.verb not in ("fold", "pass", "rams")]
            deal = deal.apply(random.choice(staying))
        own = reviewed(deal)
        words = text_of(review(ENGLISH, own, 0, None))
        split, _, items = text_of(review_figures(ENGLISH, own)).partition("What your decisions")
        costs, grades = figures_in(items), re.findall(r"· a (slip|mistake|blunder) ·", items)
        for grade, cost in zip(grades, costs, strict=False):
            assert grade == [each for each in Grade if cost >= round(scale * least[each], 1)][-1]
        total = sum(figures_in(re.search(r"Your decisions.*", split)[0]))
        assert total == pytest.approx(sum(costs))
        assert costs[: len(grades)] == sorted(costs[: len(grades)], reverse=True)
        assert re.findall(r": a (slip|mistake|blunder)", words) == grades
        assert ("Well played" in words) == (total == 0)
        assert words.count("❗") == (len(grades) > 1)
        assert all(
            float(said) == total
            for said in re.findall(r"decisions cost about (\S+) markers", words)
        )
        graded += len(grades)
    assert graded >= count / 3


def test_close_calls_that_add_up_are_not_praised():
    own = Reviewed(1, 1, public_view(deals.swedish()), Report(decisions=3, cost=0.6))
    words = text_of(review(ENGLISH, own, 0, None))
    assert "Well played" not in words
    assert re.search(r"No clear mistake.* cost about 0\.6\smarkers", words)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_review_with_a_blunder_at_every_decision_fits(language):
    deal, made = deals.russian(), Value(parse_move("exchange 10C 10D 10H 10S AS"), 0, cost=0.5)
    why = Why(Ground.WRITE_OFF, 0.5, 0.1, "jack_pair", 5)
    faults = [Fault(number, turn_of(deal), Grade.BLUNDER, made, made, why) for number in range(7)]
    own = Reviewed(1, 1, public_view(deal), Report(7, tuple(faults), cost=4))
    for answered in 0, 127:
        assert_fits(review(Renderer(Localizer(language), {}), own, answered, None))
