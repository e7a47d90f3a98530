"""Seeded random play of both games, with every pair of house rules and at every table size."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise, product
from random import Random

import pytest

from engine.core.cards import pack, parse_card
from engine.core.deal import Phase, Stance
from engine.core.events import Drew, Paid, Played, Scored
from engine.core.moves import IllegalMove, Move, Verb
from engine.core.views import public_view, seat_view
from engine.games.registry import GAMES, shuffle_and_deal, start
from engine.record import from_record, to_record
from tests.support.catalogue import deal_messages, deal_reasons
from tests.support.positions import with_a_rare_hand

CHOICES = {
    "duty": ("follow", "trump", "beat"),
    "walkover": ("pot", "five"),
    "payout": ("one", "fifth"),
    "deck": (36, 32, 52),
    "start": (None,),  # No deal reads it: the scores are drawn at random below.
    "party_call": ("manual", "auto"),
    "four_aces": ("wins", "fifty"),
}
DEALS = {"swedish": 500, "russian": 1500}
each_game = pytest.mark.parametrize("game", GAMES)


def values_of(game):
    return {name: CHOICES.get(name, (False, True)) for name in GAMES[game].rules.model_fields}


def random_rules(game, random):
    while True:
        with suppress(ValueError):
            return GAMES[game].rules(**{k: random.choice(v) for k, v in values_of(game).items()})


def random_deal(rules, players, random):
    swedish = rules.game == "swedish"
    scores = (10, 15, 25, 40, 100) if swedish else (1, 2, 3, 5, 6, 12, 25, 100)
    return shuffle_and_deal(
        rules,
        random,
        dealer=random.randrange(players),
        scores=random.choices(scores, k=players),
        pot=random.choice((0, 5, 30)) if swedish else 0,
        passes=() if swedish else random.choices(range(3), k=players),
    )


def random_move(deal, random):
    """The verb is drawn first, or 31 ways to exchange would crowd out the rest."""
    moves = list(deal.candidates())
    if deal.phase is Phase.CHOOSING:
        verbs = sorted({move.verb for move in moves})
        wish = random.choices(verbs, [5 if verb is Verb.JOIN else 1 for verb in verbs])[0]
        first = moves.index(random.choice([move for move in moves if move.verb is wish]))
    else:
        first = random.randrange(len(moves))
    for move in moves[first:] + moves[:first]:
        if deal.violation(move) is None:
            return move
    pytest.fail(f"no legal move in {to_record(deal)}")


@cache
def last_positions(game):
    random, deals = Random(game), []
    for _ in range(DEALS[game]):
        rules = random_rules(game, random)
        deal = random_deal(rules, random.choice(rules.seats), random)
        if random.random() < 0.2:
            deal = with_a_rare_hand(deal, random)
        while not deal.finished:
            deal = deal.apply(random_move(deal, random))
        deals.append(deal)
    return deals


@pytest.fixture(scope="module", autouse=True)
def deals_forgotten_afterwards():
    yield
    last_positions.cache_clear()


def positions(last):
    deals = [start(last.setup)]
    for move in last.moves:
        deals.append(deals[-1].apply(move))
    return deals


def some(game, count):
    """For the checks that cost too much to run on every mix."""
    return Random(count).sample(last_positions(game), count)


@each_game
def test_a_legal_move_exists_until_the_deal_ends_under_every_pair_of_rules(game):
    deals = last_positions(game)
    mixes = {(deal.rules, len(deal.hands)) for deal in deals}
    met = {(*pair, players) for rules, players in mixes for pair in combinations(rules, 2)}
    settings = ([(name, v) for v in values] for name, values in values_of(game).items())
    pairs = {pair for two in combinations(settings, 2) for pair in product(*two)}
    pairs.discard((("aces", True), ("mushka", True)))
    assert met == {(*pair, players) for pair in pairs for players in GAMES[game].rules.seats}
    assert all(deal.to_move is None and not deal.legal_moves() for deal in deals)


def test_random_play_meets_every_move_and_every_reason_to_pay():
    deals = [*last_positions("swedish"), *last_positions("russian")]
    assert {move.verb for deal in deals for move in deal.moves} == set(Verb)
    reasons = {event.reason for deal in deals for event in deal.events if hasattr(event, "reason")}
    assert reasons == deal_reasons()


@each_game
def test_no_card_is_lost_or_doubled(game):
    for deal in last_positions(game):
        setup = deal.setup
        draws = [event for event in deal.events if isinstance(event, Drew)]
        now = [*sum(deal.hands, ()), *deal.stock, *(card for draw in draws for card in draw.given)]
        now += [event.card for event in deal.events if isinstance(event, Played)]
        if Verb.TAKE not in (move.verb for move in deal.moves):
            now.append(setup.turned)
        dealt = {*sum(setup.hands, ()), *setup.stock, setup.turned}
        assert len(now) == len(dealt)
        assert set(now) == dealt <= set(pack(deal.rules.pack_size(len(deal.hands))))


def test_markers_are_conserved_and_no_balance_falls_below_zero():
    for last in last_positions("swedish"):
        for deal in positions(last):
            assert sum(deal.scores) + deal.pot == sum(last.setup.scores) + last.setup.pot
            assert min(*deal.scores, deal.pot) >= 0
        assert last.pot % 5 == 0
        assert all(event.amount > 0 for event in last.events if isinstance(event, Paid))


def test_no_swedish_seat_loses_more_than_was_said_to_be_at_risk():
    for last in last_positions("swedish"):
        for before, after in pairwise(positions(last)):
            for seat, markers in enumerate(before.scores):
                at_risk = before.markers_at_risk(seat)
                assert markers - last.scores[seat] <= at_risk <= markers
                assert after.markers_at_risk(seat) <= at_risk


def score_by_the_book(deal, seat):
    """A seat's change after five tricks, worked out without the engine's clauses."""
    rules, tricks = deal.rules, deal.tricks[seat]
    if deal.stances[seat] is Stance.OUT:
        return 0
    held = {str(e.card) for e in deal.events if isinstance(e, Played) and e.seat == seat}
    priced = {"AS": 5, "AC": 10, "AD": 15, "AH": 20} if rules.aces else {}
    worth = sum(priced.get(card, 0) for card in held) + 5 * (rules.queen_of_spades and "QS" in held)
    change = -tricks - worth if tricks else 5 + worth
    if not rules.mushka:
        return change - 5 * ({"JC", "JS"} <= held) - 5 * ({"JD", "JH"} <= held)
    leads = [e for e in deal.events if isinstance(e, Played)][:: len(deal.contenders)]
    led_it = Played(seat, parse_card("AS")) in leads
    return change - led_it * (10 if deal.trump == "S" else 5)


def test_a_russian_deal_played_to_the_end_scores_by_the_book():
    deals = [
        deal
        for deal in last_positions("russian")
        if sum(deal.tricks) == 5
        and deal.moves[-1].verb is not Verb.PARTY
        and (deal.rules.party_call == "manual" or deal.winner is None)
    ]
    assert len(deals) > DEALS["russian"] / 3
    for deal in deals:
        for seat, before in enumerate(deal.setup.scores):
            fines = 5 * deal.events.count(Scored(seat, 5, "missed_call"))
            assert deal.scores[seat] == before + score_by_the_book(deal, seat) + fines


def test_a_russian_game_goes_on_only_while_every_score_is_above_zero():
    for deal in last_positions("russian"):
        if deal.winner is None:
            assert min(deal.scores) > 0
        elif "four_jacks" not in (reasons := {getattr(e, "reason", 0) for e in deal.events}):
            assert deal.scores[deal.winner] == min(deal.scores) <= 0 or "four_aces" in reasons


@each_game
def test_a_record_replays_to_the_same_state(game):
    random = Random(1)
    for last in some(game, 80):
        for deal in last, random.choice(positions(last)):
            assert from_record(to_record(deal)) == deal


@each_game
def test_a_move_is_refused_exactly_when_it_is_not_listed_as_legal(game):
    random, verdicts = Random(2), Counter()
    for deal in (deal for last in some(game, 40) for deal in positions(last)):
        listed = deal.legal_moves()
        assert len(set(listed)) == len(listed)
        cards = [*deal.hands[deal.to_move or 0], deal.setup.turned]
        for verb, count in product(Verb, (0, 1, random.randint(2, 6))):
            move = Move.of(verb, *random.choices(cards, k=count))
            verdicts[move in listed] += 1
            assert (deal.violation(move) is None) == (move in listed)
        if move not in listed:
            with pytest.raises(IllegalMove):
                deal.apply(move)
    assert min(verdicts[True], verdicts[False]) > 100


def with_other_hidden_cards(deal, seat, random):
    """The same position to `seat`, with every card that it has not seen put elsewhere."""
    setup = deal.setup
    seen = {setup.turned, *(() if seat is None else setup.hands[seat])}
    for event in deal.events:
        if isinstance(event, Played):
            seen.add(event.card)
        elif isinstance(event, Drew) and (event.shown or event.seat == seat):
            seen.update(event.given + event.taken)
        elif hasattr(event, "cards"):
            seen.update(event.cards)
    hidden = sorted(set(pack(deal.rules.pack_size(len(deal.hands)))) - seen)
    places = dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True))

    def moved(cards):
        return tuple(places.get(card, card) for card in cards)

    return replace(
        deal,
        setup=replace(setup, hands=tuple(map(moved, setup.hands)), stock=moved(setup.stock)),
        hands=tuple(map(moved, deal.hands)),
        stock=moved(deal.stock),
        moves=tuple(Move.of(move.verb, *moved(move.cards)) for move in deal.moves),
        events=tuple(
            replace(e, given=moved(e.given), taken=moved(e.taken)) if isinstance(e, Drew) else e
            for e in deal.events
        ),
    )


@each_game
def test_changing_hidden_cards_changes_no_view(game):
    random = Random(3)
    for deal in (deal for last in some(game, 40) for deal in positions(last)):
        seat = random.choice([random.randrange(len(deal.hands)), deal.to_move or 0])
        other = with_other_hidden_cards(deal, seat, random)
        assert other != deal or deal.phase is not Phase.CHOOSING
        assert seat_view(other, seat) == seat_view(deal, seat)
        assert public_view(with_other_hidden_cards(deal, None, random)) == public_view(deal)


def test_every_reason_why_a_move_is_illegal_has_a_sentence_and_every_sentence_a_reason():
    random, found = Random(4), set()
    for deal in (deal for game in GAMES for last in some(game, 120) for deal in positions(last)):
        cards = [*deal.hands[deal.to_move or 0], deal.setup.turned]
        odd = (Move.of(verb, *random.sample(cards, random.randint(0, 1))) for verb in Verb)
        found |= {deal.violation(move) for move in (*deal.candidates(), *odd)}
    assert found - {None} == deal_messages("refusal-")
