"""What the demo adds to simcord's page: scrolling, themes, the clock, the language and threads."""

import re
from datetime import UTC, date, datetime
from itertools import cycle, islice

import pytest

from tests.support.browser import demo_page, demo_pages

pytestmark = pytest.mark.browser

SHORT = {"width": 360, "height": 480}
MOST_ATTEMPTS = 400  # At a move, so that a night which is stuck fails the test.


def test_the_page_follows_the_channel_unless_the_reader_has_scrolled_up(tmp_path):
    with demo_pages(tmp_path, 2, "--seed", "1", viewport=SHORT) as (guest, anna):
        guest.command("rams new")
        anna.wait_for("Sit down")
        anna.buttons("Sit down").dispatch_event("click")
        guest.wait_for("Anna")
        assert guest.pixels_from_bottom == 0
        guest.buttons("Start").dispatch_event("click")  # A real click would scroll up to it.
        anna.wait_for("Your turn")  # With this seed Guest deals.
        assert guest.pixels_from_bottom == anna.pixels_from_bottom == 0

        welcome = guest.page.locator("article.channel-message").first
        welcome.scroll_into_view_if_needed()
        place = welcome.bounding_box()
        anna.tap("Join")
        guest.wait_for("Your turn")
        assert anna.pixels_from_bottom == 0
        assert guest.pixels_from_bottom > 0
        assert welcome.bounding_box() == pytest.approx(place, abs=1)


def test_a_browser_that_prefers_light_gets_it_and_no_developers_toolbar(tmp_path):
    with demo_page(tmp_path, theme="light") as demo:
        channel = demo.page.locator("#channel-layout")
        colour = channel.evaluate("it => getComputedStyle(it).backgroundColor")
        assert colour == "rgb(255, 255, 255)"
        assert channel.bounding_box()["y"] == 0


def test_a_countdown_moves_and_the_turn_times_out_with_nobody_tapping(tmp_path):
    with demo_pages(tmp_path, 2, "--seed", "1") as (guest, anna):
        today = date.fromisoformat(guest.page.locator("time").first.get_attribute("datetime")[:10])
        assert abs(today - datetime.now(UTC).date()).days <= 1
        guest.command("rams new", clock="30")
        anna.wait_for("Sit down")
        anna.tap("Sit down")
        guest.wait_for("Anna")
        guest.tap("Start")
        anna.wait_for("Your turn")  # With this seed Guest deals.
        anna.wait_for(re.compile(r"in 1\d seconds"))
        assert "Your turn" not in guest.text
        guest.wait_for("Your turn")


def test_the_commands_the_page_and_the_bot_speak_the_chosen_language(tmp_path):
    with demo_page(tmp_path, "--language", "ru") as demo:
        assert demo.page.locator("#channel-topic").inner_text() == "/rams играть"
        assert demo.page.get_by_placeholder("Написать в #rams").count() == 1
        demo.command("rams играть", deals=4)
        demo.tap("Начать")
        assert "Это видите только вы" in demo.text
        names = {"Guest", "Demo", "Rams", "rams"}
        assert set(re.findall("[A-Za-z]{2,}", demo.text)) <= names


def test_four_people_play_a_card_night_in_its_thread_and_come_back(tmp_path):
    with demo_pages(tmp_path, 4, "--seed", "1") as people:
        guest, *others = people
        guest.command("rams night", rounds=1, deals=4)
        for each in others:
            each.wait_for("Sign up")
            each.tap("Sign up")
        guest.tap("Start")
        for each in people:
            each.wait_for("#Card night")
            each.go_to("Card night")
            each.tap("My hand")
        for each in islice(cycle(people), MOST_ATTEMPTS):
            if "#rams" in guest.text:  # The table has closed, and points to the standings.
                break
            make_a_move(each)
        guest.wait_for("champion is")
        guest.go_to("rams")
        guest.wait_for("champion is")


def make_a_move(demo):
    """Folds if it may, which keeps the deals short."""
    for moves in (*map(demo.buttons, ["Fold", "Join", "Next deal"]), demo.cards):
        if moves.count():
            demo.tap(moves.last)
            return
    demo.page.wait_for_timeout(100)  # The tab may not have caught up.
