"""A replay tells its reader no more than they saw in the deal."""

from random import Random

import pytest

from bot.domain.reports import DealListing
from bot.domain.tables.actions import Start
from bot.domain.tables.replay import frame_of
from bot.i18n.localizer import Localizer
from cogs.screens.renderer import Renderer
from cogs.screens.replay import picture_of, replay
from engine.games.registry import GAMES
from engine.record import to_record
from tests.support.bare_table import ANN, BO, CLEO, lobby
from tests.support.secrecy import cards_in, knowledge
from tests.support.stacked_deck import StackedDeck

ENGLISH = Renderer(Localizer(), {})


def random_deal(game, preset, seed):
    """Each kind of move is as likely as another, or exchanges would crowd out the rest."""
    random = Random(seed)
    rules = GAMES[game].rules.presets[preset]
    table = lobby(ANN, BO, CLEO, game=game, rules=rules, deck=StackedDeck(seed))
    table.submit(ANN, Start())
    while table.awaited:
        legal = table.deal.legal_moves()
        verb = random.choice(sorted({move.verb for move in legal}))
        move = random.choice([move for move in legal if move.verb is verb])
        table.submit(table.awaited, table.move(move))
    return table.deal


def cards_replayed(deal, reader):
    """In every step's text, buttons and description of its picture."""
    listing, cards = DealListing(1, 1, (ANN, BO, CLEO), 0, None, None), set()
    for step in range(frame_of(listing, deal, 0, reader).steps):
        frame = frame_of(listing, deal, step, reader)
        description = picture_of(ENGLISH, frame, {}).description
        cards |= cards_in([replay(ENGLISH, frame, {}, [], None), description])
    return cards


@pytest.mark.parametrize("game", GAMES)
def test_no_step_of_a_random_deal_shows_a_card_that_its_reader_did_not_see(game):
    for seed, preset in enumerate([*GAMES[game].rules.presets] * 2):
        deal = random_deal(game, preset, seed)
        public, held = knowledge(to_record(deal))
        assert cards_replayed(deal, None) <= public
        for reader, own in zip((ANN, BO, CLEO), held, strict=True):
            assert own <= cards_replayed(deal, reader) <= public | own
