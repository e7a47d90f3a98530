"""Every screen fits Discord's limits, in every language, at its fullest."""

from dataclasses import replace
from functools import cache

import pytest

from bot.domain.members import Member
from bot.domain.tables import forecast
from bot.domain.tables.options import MAX_DEALS
from bot.domain.tables.questions import Question
from bot.domain.tables.snapshot import TableSnapshot
from bot.domain.tables.table import Departure, Exit, ShareOut, ShareReason, Stage
from bot.i18n.localizer import LANGUAGES, Localizer
from bot.images.faces import emoji_name
from cogs.buttons.tables.table import RemoveButton, Setting
from cogs.screens.renderer import Emoji, RenderContext, Renderer
from cogs.screens.tables.hand import HandExtras, hand_screen
from cogs.screens.tables.lobby import gathering, new_terms
from cogs.screens.tables.menu import heir_choice, menu, question, removal_choice
from cogs.screens.tables.settings import choices, settings
from cogs.screens.tables.table import ping, table_screen
from engine.core.cards import pack
from engine.core.views import public_view, seat_view
from engine.games.registry import GAMES
from engine.record import from_record
from tests.support.autoplay import play_deal
from tests.support.crowded import BIG, MOST_RULES, NOW, Evening
from tests.support.members import (
    AWKWARD_NAMES,
    choose_language,
    press,
    press_id,
    table_defaults,
    tour,
)
from tests.support.screen_limits import assert_fits, sent

LONGEST_ID = 2**64 - 1
FULLEST_KEPT = 12
QUESTIONS = (
    *("leave-question", "leave-confirm-cash", "leave-confirm-stake", "leave-confirm-night"),
    *("leave-final-lobby", "leave-final-cash", "leave-final-stake", "leave-final-night"),
    *("end-confirm", "remove-question", "start-without"),
)


@cache
def renderer(language):
    words = Localizer(language)
    return Renderer(words, {card: Emoji(emoji_name(words, card), LONGEST_ID) for card in pack(52)})


def context_of(table, deal, language, name):
    """All have the same name, so each also gets a number."""
    members = {account: Member(account, LONGEST_ID, name) for account in table.everyone_named}
    return RenderContext.of(TableSnapshot(table, deal, members), renderer(language))


def dialogs(context, note):
    """The Menu or Settings of each reader, with and without powers, and the pages behind them."""
    table = context.table
    page = settings if table.stage is Stage.LOBBY else menu
    for reader in table.host, table.people[-1], None:
        yield page(context, reader, False, note)
        yield page(context, reader, True, note)
    yield removal_choice(context, None)
    yield heir_choice(context)
    if table.stage is Stage.LOBBY:
        yield from (choices(context, setting) for setting in Setting)
        yield new_terms(context)
        yield gathering(context)


def screens(table, deal, language, name):
    context = context_of(table, deal, language, name)
    note = context.tr("short-until", time=str(NOW))  # The longest of the refusals.
    yield table_screen(context, deal and public_view(deal))
    if not table.is_over:
        yield from dialogs(context, note)
    if deal is None:
        return
    seat = deal.to_move or 0
    for extras in HandExtras(note, picked=deal.hands[seat]), HandExtras(bidding=True):
        yield hand_screen(context, table.lineup[seat], seat_view(deal, seat), extras)
    if table.turn:
        yield ping(context, table.turn)


@cache
def positions(game):
    return list(Evening(game, seed=0).positions())


@cache
def fullest(game):
    """Of each stage, the positions with the most to tell."""

    def weight(position):
        table, deal = position
        return len(deal.events) + 3 * len(
            table.seating.departures + table.seating.waiting
        ), table.deal_number

    lobby, *played = positions(game)
    stages = ([p for p in played if p[0].stage is stage] for stage in Stage)
    last_deal = [p for p in played if p[0].deal_number == played[-1][0].deal_number]
    return [lobby, *last_deal, *(p for s in stages for p in sorted(s, key=weight)[-FULLEST_KEPT:])]


def test_the_evenings_really_are_crowded():
    tables = [table for table, _ in positions("swedish")]
    assert len(tables[-1].sheet) == MAX_DEALS
    assert len(tables[-1].everyone_named) > 40
    assert max(table.pot.markers for table in tables) > 1_000_000
    assert any(len(table.seating.departures) == len(table.seating.waiting) == 3 for table in tables)
    assert any(forecast.coming(*position) for position in fullest("swedish"))
    assert len(positions("russian")[-1][0].sheet) == MAX_DEALS
    for game, rules in MOST_RULES.items():
        assert set(GAMES[game].rules.model_fields) - set(rules.changes()) <= {"mushka"}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_tables_hands_and_summaries_fit_with_any_name(language, game):
    for kind, name in AWKWARD_NAMES.items():
        assert len(name) == 32
        for table, deal in fullest(game)[:: 1 if kind == "longest" else 6]:
            for screen in screens(table, deal, language, name):
                assert_fits(screen)


def rams_lost_at_the_fifth_trick():
    """The longest receipt: thirty cards, a headline, and a payment to everybody."""
    hands = [f"A{suit} K{suit} Q{suit} J{suit} 10{suit}" for suit in "CSD"]
    hands = ["AH KH QH JH 6C", *hands, "9S 8S 7S 6S 9D", "9C 8C 7C 8D 7D"]
    cards = {"hands": hands, "extra": "10H 9H 8H 6H 6D", "turned": "7H"}
    markers = {"scores": [99_000_000] * 6, "pot": 40_000_000}
    record = {"format": 1, "game": "swedish", "dealer": 5, "moves": ["rams"]}
    deal = from_record(record | cards | markers)
    while not deal.finished:
        deal = deal.apply(max(deal.legal_moves(), key=lambda move: move.cards[0].rank))
    assert deal.tricks[0] == 4
    return deal


def test_the_longest_receipt_fits_above_the_longest_summary():
    deal = rams_lost_at_the_fifth_trick()
    tables = (table for table, _ in fullest("swedish") if len(table.lineup) == len(deal.hands))
    closed = [table for table in tables if table.stage is Stage.CLOSED]
    assert closed
    for table in closed:
        short = tuple(Departure(gone.player, Exit.SHORT, NOW) for gone in table.seating.departures)
        for language in LANGUAGES:
            context = context_of(
                replace(table, seating=replace(table.seating, departures=short)),
                deal,
                language,
                AWKWARD_NAMES["longest"],
            )
            assert_fits(table_screen(context, public_view(deal)))


def longest_share_outs(players, after_deal):
    """A fresh pot's, and then one for which all but the dealer pay in."""
    shares = dict.fromkeys(players, BIG)
    return (
        ShareOut(after_deal, {}, shares, reason=ShareReason.FRESH_POT),
        ShareOut(after_deal, dict.fromkeys(players[1:], 5), shares, reason=ShareReason.PLAYERS),
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_share_outs_fit_before_and_after_they_happen(language):
    longest = rams_lost_at_the_fifth_trick()
    full = [(table, deal) for table, deal in fullest("swedish") if len(table.lineup) == 6]
    assert {table.stage for table, _ in full} == {Stage.PLAYING, Stage.RESTING, Stage.CLOSED}
    for table, deal in full:
        in_play = table.stage is Stage.PLAYING
        shown = deal if in_play else longest
        fresh, last = longest_share_outs(table.lineup, table.deal_number - in_play)
        coming = replace(last, shares={}) if in_play else last  # Shares are known after the deal.
        for done, due in ((fresh,), coming), ((fresh, last), coming if in_play else None):
            shared = replace(table, pot=replace(table.pot, share_outs=done))
            context = context_of(shared, shown, language, AWKWARD_NAMES["longest"])
            context.coming_share_out = due
            assert_fits(table_screen(context, public_view(shown)))
            assert_fits(menu(context, table.host, True, ""))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_question_fits_with_the_longest_share_out(language):
    table, _ = positions("swedish")[0]
    context = context_of(table, None, language, AWKWARD_NAMES["longest"])
    _, shared = longest_share_outs(table.players, 1)
    for key in QUESTIONS:
        asked = Question(key, shared, tuple(table.players), when="later")
        assert_fits(question(context, asked, RemoveButton(table.id, table.host, asked.stamp)))


async def switch_every_rule_on(admin, game):
    editor = await press_id(admin, game, await table_defaults(admin))
    for rule in MOST_RULES[game].changes():
        while not (found := [b for b in editor.buttons if f":{rule}:" in b.custom_id]):
            editor = await admin.press(editor.buttons[-2], editor)
        editor = await admin.press(found[0], editor)


@pytest.mark.parametrize("language", LANGUAGES)
async def test_records_rules_and_replays_fit_at_their_fullest(room, language):
    name = AWKWARD_NAMES["longest"]
    admin, *members = [room.member(name, admin=True) for _ in range(11)]
    await choose_language(admin, language)
    for game in GAMES:
        await switch_every_rule_on(admin, game)
    await admin.slash("rams new", deals=1)
    for member in members[:5]:
        await press(member, "sit")
    await play_deal(room, avoid=("fold", "rams"))
    reason = "\U0001e900\U0001e944" * 50
    for member in *members, *[members[0]] * 9:
        await admin.slash("rams-admin grant", member=member, amount=1_000_000, reason=reason)
    assert (await members[0].payments()).text.count(reason) == 10
    await tour(admin, members[0])
    assert max(map(assert_fits, sent(room))) > 3000
