import re

import pytest

from bot.i18n.localizer import ENGLISH
from tests.support.autoplay import Autoplayer, play_out
from tests.support.catalogue import messages, wording
from tests.support.members import choose_language, press, press_id, tour
from tests.support.nights import BriefNight
from tests.support.private_play import play_hand
from tests.support.screen_limits import assert_fits, readable, sent

NOT_READ = re.compile(r"<[^>]*>|https://\S+")  # Emojis, mentions, times and links.
SAME_IN_ALL = {"rams", "admin", "discord", "utc", "true", "мальцы"}
SAME_IN = {"sv": {"marker", "pass", "hand", "given", "mark", "person", "in", "miss"}, "ru": set()}


def words_in(texts):
    return set(re.findall(r"[^\W\d_]{2,}", NOT_READ.sub(" ", "\n".join(texts)).lower()))


def vocabulary(language):
    return words_in(wording(language, key) for key in messages(language))


async def refusals(admin, guest):
    await guest.slash("rams table")
    await guest.replay()
    await guest.slash("rams forget-me")
    await guest.slash("rams new", stake=5)
    await guest.slash("rams balance", season=9)
    await admin.slash("rams-admin end")
    await admin.slash("rams-admin grant", member=guest, amount=-900, reason="1")
    await admin.slash("rams-admin grant", member=guest, amount=21, reason="1")


async def evening(room, host, guest, **options):
    await host.slash("rams new", deals=2, **options)
    await guest.slash("rams new")
    await press(guest, "leave")
    await press(guest, "sit")
    await press(guest, "start")
    await guest.menu()
    for action in "add_computer", "choose_removal", "table_rules", "table_settings":
        await press(host, action, await host.menu())
    await press(host, "start")
    await host.menu()
    if options.get("markers") is False:
        await press(room.awaited, "hint", room.awaited.hand)
    await Autoplayer(room, avoid=("fold", "pass")).play_until("next_deal", "rematch")
    await guest.slash("rams table")
    await play_out(room, seed=1, stay_out=True)


async def alone_and_at_a_night(room, host, guest):
    await press(guest, "guide", await guest.rules())
    await guest.slash("rams practice")
    await play_hand(guest)
    await press(guest, "review", guest.hand)
    await guest.slash("rams daily", game="russian")
    while not guest.hand.offers("daily_result"):
        await play_hand(guest)
        if guest.hand.offers("deal_again"):
            await press(guest, "deal_again", guest.hand)
    await press(guest, "rating", await press(guest, "daily_result", guest.hand))
    night = BriefNight(room)
    night.people = [host, guest, room.member("3"), room.member("4")]
    await host.slash("rams night", game="russian", rounds=1, deals=1)
    for person in night.people:
        await press_id(person, "sign_up", night.message)
    for task in "start", "my_place", "withdraw":
        await press_id(host, task, night.message)
    for task in "pause", "resume", "cancel", "end_early", "entrants:1:0":
        await press_id(host, task, await press_id(host, "manage", night.message))
    await night.play_out()


@pytest.mark.parametrize("language", ["sv", "ru"])
async def test_an_evening_of_each_game_and_every_command_shows_no_english(room, language):
    host, guest = room.member("1", admin=True), room.member("2")
    await choose_language(host, language)
    await refusals(host, guest)
    await evening(room, host, guest, game="swedish")
    await evening(room, host, guest, game="russian", markers=False)
    await press(guest, "rematch")
    await host.slash("rams-admin end")
    await alone_and_at_a_night(room, host, guest)
    await tour(host, guest)

    screens = list(sent(room))
    assert any("attachment://" in str(screen) for screen in screens), "no summary"
    shown = words_in(text for screen in screens for text in readable(screen))
    assert len(shown) > 300
    assert shown - vocabulary(language) == set()
    assert shown & vocabulary(ENGLISH) <= SAME_IN_ALL | SAME_IN[language]
    for screen in screens:
        assert_fits(screen)
