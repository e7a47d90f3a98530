"""Which language applies when."""

import re

import pytest

from bot.i18n.localizer import Localizer
from bot.images.faces import faces
from engine.core.cards import parse_cards
from tests.support.members import choose_language, press, set_locales

PICTURES = True


@pytest.fixture
def friends(room):
    ann, boris, chloe = room.member("Ann", admin=True), room.member("Boris"), room.member("Chloe")
    set_locales(room, {ann: "sv-SE", boris: "ru", chloe: "fr"})
    return ann, boris, chloe


async def seat(host, *guests):
    await host.slash("rams new")
    for guest in guests:
        await press(guest, "sit")


async def deal(host):
    hands = "AS KS QS JS 10S", "AH KH QH JH 10H", "AC KC QC JC 10C"
    host.room.deck.stack(*hands, turned="AD", dealer=2)
    await press(host, "start")


async def test_until_a_server_chooses_a_table_speaks_as_its_host_and_a_hand_as_its_reader(
    room, friends
):
    ann, boris, chloe = friends
    await seat(ann, boris, chloe)
    assert "Svensk rams" in room.table.text
    assert "только ведущий" in (await press(boris, "table_settings")).text

    await deal(ann)  # The guests' hands are pushed, with no tap of theirs to go by.
    assert "Hand" in room.table.labels
    assert "Din tur" in ann.hand.text
    assert "Ваши карты" in boris.hand.text
    assert "Your cards" in chloe.hand.text


async def test_a_table_keeps_its_language_over_a_restart_whoever_taps(room, friends):
    ann, boris, chloe = friends
    await seat(boris, ann)
    await room.restart()
    await press(chloe, "sit")
    assert "Chloe" in room.table.text
    assert "Русский рамс" in room.table.text


async def test_a_servers_choice_applies_to_all_and_can_be_withdrawn(room, friends):
    ann, boris, chloe = friends
    await seat(ann, boris, chloe)
    assert "Язык: Русский" in (await choose_language(ann, "ru")).text
    assert "Шведский рамс" in room.table.text
    await deal(ann)
    assert all("Козырь" in player.hand.text for player in friends)
    assert "Рейтинг" in (await chloe.slash("rams balance")).text
    stranger = room.other_server().member("Dag")
    assert "Leaderboard" in (await stranger.slash("rams balance")).text

    assert "Språk: Varje spelares eget" in (await choose_language(ann, "auto")).text
    assert "Svensk rams" in room.table.text
    assert "Leaderboard" in (await chloe.slash("rams balance")).text


async def test_each_reader_sees_card_pictures_with_their_own_rank_letters(room, friends):
    await seat(*friends)
    await deal(friends[0])
    uploaded = {e.id: faces()[e.name] for e in room.env.backend.application_emojis.values()}

    def ranks(seen):
        return " ".join(uploaded[int(n)][0] for n in re.findall(r"<:\w+:(\d+)>", seen.raw))

    trump_then_hand = [ranks(player.hand) for player in friends]
    assert trump_then_hand == ["E E K D Kn 10", "Т Т К Д В 10", "A A K Q J 10"]
    assert ranks(room.table) == "E E"


@pytest.mark.parametrize(("language", "letters"), [("sv", "E K D Kn 10"), ("ru", "Т К Д В 10")])
def test_cards_as_text_use_the_rank_letters_too(language, letters):
    written = map(Localizer(language).card, parse_cards("AS KS QS JS 10S"))
    assert list(written) == [f"{rank}♠\ufe0e" for rank in letters.split()]
