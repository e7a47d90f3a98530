"""What the demo adds to simcord's page: scrolling, themes, the clock, the language and threads."""

import pytest

from tests.support.browser import demo_page, demo_pages

pytestmark = pytest.mark.browser

SHORT = {"width": 360, "height": 480}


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
