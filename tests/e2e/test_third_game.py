"""A game is added without an edit to the source."""

import json
import re
from random import Random

import pytest

from engine.core.record import Record
from engine.games.registry import GAMES, shuffle_and_deal
from tests.support import ROOT
from tests.support.autoplay import play_deal, play_out
from tests.support.tables import set_rules
from tests.support.toy_game import Toy, ToyRules, toy_registered


@pytest.fixture(autouse=True)
def toy():
    with toy_registered():
        yield


async def test_it_is_played_by_buttons_restarted_exported_and_replayed(room, rams, rams_on):
    ann, bo = await room.seat("Ann", "Bo", game="toy", deals=3)
    await set_rules(ann, double=True)
    await ann.tap_table("Add computer")
    assert "Toy Rams" in room.table.text
    assert "Playing costs two" in (await bo.rules()).text
    await play_deal(room, avoid=("pass",))
    assert "−2 entry" in room.table.text
    assert "+5 last trick" in room.table.text
    await play_out(room, after_move=room.restart)
    assert room.state.ending == "played_out"
    assert "Toy Rams" in (await ann.replay()).text
    assert "entry" in (await ann.payments()).text

    records = [json.loads(line) for line in rams("export", room.state.id).out.splitlines()]
    assert [(each["game"], each["pot"]) for each in records] == [("toy", 0), ("toy", 1), ("toy", 1)]
    *_, last = rams_on("replay", records, "--json").replies
    (shared,) = room.state.share_outs
    for seat, account in enumerate(room.state.lineup[:2]):
        assert room.balance(room.player_of(account)) == last["scores"][seat] + shared.net(account)
    assert rams_on("replay", records).out.count("Toy Rams") == 3
    assert rams_on("advise", [records[0] | {"moves": []}]).replies == [{"move": "join"}]


async def test_its_practice_table_says_why_a_move_is_illegal_and_offers_no_hint(room):
    (ann,) = await room.seat("Ann", game="toy", markers=False)
    room.deck.first_dealer = 0
    await ann.tap_table("Start")
    assert "must follow suit" in ann.hand.text  # The dealer's only choice, to join, made itself.
    assert ann.hand.choices == []


def test_a_game_whose_record_would_lose_the_pot_cannot_be_dealt():
    GAMES["toy"] = type("Forgetful", (Toy,), {"record": Record})()
    with pytest.raises(ValueError, match="would lose the pot"):
        shuffle_and_deal(ToyRules(), Random(0), dealer=0, scores=[9, 9], pot=1)


def test_no_source_file_but_a_games_own_and_the_registry_names_it():
    naming = {
        path.relative_to(ROOT).as_posix()
        for package in ("bot", "cogs", "engine")
        for path in (ROOT / package).rglob("*.py")
        if re.search(r"""["'.](swedish|russian)\b""", path.read_text("utf-8"))
    }
    others = {path for path in naming if not re.match("engine/games/(swedish|russian)/", path)}
    assert others == {"engine/games/registry.py"}
