from dataclasses import replace
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageColor

from bot.domain.reports import DealListing
from bot.domain.tables.replay import frame_of
from bot.i18n.localizer import LANGUAGES, Localizer
from bot.images.inks import BLACK, INKS, RED, DeckColours
from cogs.screens.pictures import receipt_picture, replay_picture
from cogs.screens.renderer import Renderer
from engine.core.cards import pack, parse_card
from engine.core.events import Drew, Played, Showed
from engine.core.moves import IllegalMove, Move
from engine.core.views import public_view
from engine.games.registry import GAMES, rules_for, shuffle_and_deal, start
from tests.support.deals import MIDDLING, STRONG, WEAK, played_out, russian, swedish

EN = Localizer()
NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Bot 1 🤖"]
AWKWARD = ["W" * 5000, "漢" * 32, "a\nb\0\u202e\ud800c", "Z" + "\u0301\u0316" * 15, "", "م" * 32]
TABLES = [(name, players) for name, game in GAMES.items() for players in game.rules.seats]


def random_deal(game, players, seed, avoid=()):
    random = Random(seed)
    rules = rules_for(game, {"deck": (32, 36, 52)[seed % 3]} if game == "russian" else {})
    deal = shuffle_and_deal(rules, random, dealer=seed % players, scores=[60] * players)
    while not deal.finished:
        moves = [move for move in deal.legal_moves() if move.verb not in avoid]
        verb = random.choice(sorted({move.verb for move in moves}))
        deal = deal.apply(random.choice([move for move in moves if move.verb == verb]))
    return deal


def receipt(deal, tr=EN, names=NAMES, colours=DeckColours.FOUR):
    changes = [now - before for now, before in zip(deal.scores, deal.setup.scores, strict=True)]
    return receipt_picture(Renderer(tr, {}, colours=colours), public_view(deal), names, changes)


def frame(deal, step, reader=None):
    listing = DealListing(1, 1, tuple(range(len(deal.hands))), 0, None, None)
    return frame_of(listing, deal, step, reader)


def replay(deal, step, reader=None, tr=EN, names=NAMES, colours=DeckColours.FOUR):
    return replay_picture(Renderer(tr, {}, colours=colours), frame(deal, step, reader), names)


def seen(picture):
    return picture.filename, picture.description, picture.draw()


def known_cards(deal, reader):
    """What a seat, or with `None` a spectator, has seen by the end of the deal."""
    known = {deal.setup.turned, *(() if reader is None else deal.setup.hands[reader])}
    for event in deal.events:
        match event:
            case Played(_, card):
                known.add(card)
            case Showed(_, cards):
                known.update(cards)
            case Drew(seat, _, taken) if seat == reader:
                known.update(taken)
    return known


def with_other_secrets(deal, reader=None):
    """The same moves, made with the cards that the reader never saw exchanged for others."""
    setup = deal.setup
    secret = sorted(set(pack(deal.rules.pack_size(len(deal.hands)))) - known_cards(deal, reader))
    for seed in range(300):
        other = dict(zip(secret, Random(seed).sample(secret, len(secret)), strict=True))

        def swapped(cards, other=other):
            return tuple(other.get(card, card) for card in cards)

        hands = tuple(map(swapped, setup.hands))
        twin = start(replace(setup, hands=hands, stock=swapped(setup.stock)))
        try:
            for move in deal.moves:
                twin = twin.apply(Move.of(move.verb, *swapped(move.cards)))
        except IllegalMove:
            continue
        if twin.scores == deal.scores and twin.setup != setup:
            return twin
    raise AssertionError("no other deal allows these moves")


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_a_receipt_is_the_same_whatever_the_hidden_cards(game, players):
    for seed in range(3):
        deal = random_deal(game, players, seed)
        assert seen(receipt(deal)) == seen(receipt(with_other_secrets(deal)))


@pytest.mark.parametrize("reader", [None, 1])
@pytest.mark.parametrize(("game", "players"), [("swedish", 4), ("russian", 3), ("russian", 5)])
def test_a_replay_is_the_same_whatever_its_reader_never_saw(game, players, reader):
    deal = random_deal(game, players, players, avoid=["rams"])
    twin = with_other_secrets(deal, reader)
    for step in range(frame(deal, 0).steps):
        assert seen(replay(deal, step, reader)) == seen(replay(twin, step, reader))


@pytest.mark.parametrize("reader", [None, 0])
def test_a_step_does_not_show_what_others_play_later(reader):
    one = played_out(swedish("join, join, join"))
    other = played_out(swedish("join, join, join", (STRONG, MIDDLING, WEAK)))
    for step in 0, 1:
        assert seen(replay(one, step, reader)) == seen(replay(other, step, reader))
    assert replay(one, 2, reader).draw() != replay(other, 2, reader).draw()


def test_a_card_that_is_shown_changes_the_picture_and_its_words():
    one = played_out(swedish("join, join, join"))
    other = played_out(swedish("join, join, join", (STRONG.replace("10H", "9H"), WEAK, MIDDLING)))
    for a, b in (receipt(one), receipt(other)), (replay(one, 0, 0), replay(other, 0, 0)):
        assert a.draw() != b.draw()
        assert a.description != b.description


@pytest.mark.parametrize(
    ("deal", "words"),
    [
        (swedish("fold, fold"), "All others folded. Trump: seven of hearts. Ann"),
        (swedish("fold, fold"), "Bo, ±0, folded. Cy, ±0: 5 face down."),
        (played_out(swedish("rams")), "Ann, +15, bid rams: ace of"),
        (played_out(swedish("rams")), "king of hearts (took the trick)"),
        (russian("keep, keep, leave", ("6C 7C 8C 9C AC", MIDDLING)), "Five of a suit."),
        (russian("keep, keep, leave", ("6C 7C 8C 9C AC", MIDDLING)), "Ann, −5: six of clubs"),
    ],
)
def test_the_alt_text_tells_how_the_deal_went(deal, words):
    assert words in receipt(deal).description
    assert receipt(deal).draw()
    assert replay(deal, 9, 0).draw()


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_a_full_table_of_awkward_names_fits_a_phone_and_discords_limits(game, players):
    deal = random_deal(game, players, 1, avoid=["fold", "pass", "rams"])
    tr = Localizer(LANGUAGES[players % len(LANGUAGES)])
    for picture in receipt(deal, tr, AWKWARD), replay(deal, 2, 0, tr, AWKWARD):
        png = picture.draw()
        image = Image.open(BytesIO(png))
        assert image.format == "PNG"
        assert picture.filename[-4:] == ".png"
        assert len(png) < 150_000
        assert image.height <= 1.15 * image.width + 1
        assert len(picture.description.encode("utf-16-le")) // 2 <= 1024


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_a_receipt_is_low_enough_to_share_a_phones_screen_whoever_folded(game, players):
    deals = [random_deal(game, players, seed, avoid=["rams"]) for seed in range(12)]
    deals.append(random_deal(game, players, 1, avoid=["fold", "pass", "rams"]))
    by_stances = {public_view(deal).stances: deal for deal in deals}
    for deal in by_stances.values():
        image = Image.open(BytesIO(receipt(deal).draw()))
        assert image.height / image.width <= (0.9 if players <= 5 else 1.02)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_names_push_no_card_out_of_the_alt_text(language):
    tr, deal = Localizer(language), random_deal("swedish", 6, 2, avoid=["fold", "rams"])
    description = receipt(deal, tr, ["x\u0301" * 32] * 6).description
    assert all(tr.card_in_words(card) in description for card in known_cards(deal, None))
    assert description.endswith(".")


@pytest.mark.parametrize(
    ("colours", "inks"), [(DeckColours.FOUR, set(INKS)), (DeckColours.RED_AND_BLACK, {RED, BLACK})]
)
def test_pictures_are_drawn_in_the_inks_of_the_deck(colours, inks):
    deal = played_out(swedish("join, join, join"))
    steps = [replay(deal, step, 0, colours=colours) for step in range(7)]
    for pictures in [receipt(deal, colours=colours)], steps:
        images = (Image.open(BytesIO(each.draw())).convert("RGB") for each in pictures)
        used = {colour for image in images for area, colour in image.getcolors() if area > 200}
        assert {ink for ink in INKS if ImageColor.getrgb(ink) in used} == inks


def test_a_name_that_cannot_be_drawn_becomes_the_seats_number():
    deal = swedish("fold, fold")
    numbered = receipt(deal, names=["Player 1", "Player 2", "Cy"])
    picture = receipt(deal, names=["ሰላም", "🔥", "Cy"])
    assert picture.draw() == numbered.draw()
    assert "ሰላም" in picture.description


def test_a_replay_keeps_its_height_from_step_to_step():
    deal = played_out(swedish("join, fold, join"))
    sizes = {Image.open(BytesIO(replay(deal, step, 0).draw())).size for step in range(7)}
    assert len(sizes) == 1


@pytest.mark.parametrize(
    ("language", "words"), [("en", "ace of spades"), ("sv", "spader ess"), ("ru", "туз пик")]
)
def test_every_card_has_words_of_its_own(language, words):
    tr = Localizer(language)
    assert tr.card_in_words(parse_card("AS")) == words
    assert len(set(map(tr.card_in_words, pack(52)))) == 52
