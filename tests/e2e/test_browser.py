import pytest

from tests.support.browser import DESKTOP, PHONE, demo_page, demo_pages

pytestmark = pytest.mark.browser


def play_tricks(demo, until):
    """Returns how many cards were tapped."""
    taps = 0
    while not demo.buttons(until).count():
        assert demo.cards.first.locator("img").evaluate("picture => picture.decode().then(() => 1)")
        demo.tap(demo.cards.first)
        taps += 1
    return taps


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_swedish_deal_is_played_to_its_receipt_and_the_leaderboard(tmp_path, viewport):
    with demo_page(tmp_path, "--seed", "1", viewport=viewport) as demo:
        demo.command("rams new", markers="False")
        demo.tap("Start")
        demo.tap("Join")
        assert play_tricks(demo, until="Next deal") == 4
        assert "Result of deal 1/12" in demo.text
        demo.tap("Menu")
        demo.tap("End")
        demo.tap("Confirm")
        assert demo.buttons("Rematch").count() == 2, "on the summary and on the hand"
        demo.command("rams balance")
        assert "Leaderboard" in demo.text
    assert not list(tmp_path.iterdir()), "the demo keeps nothing"


def test_a_russian_deal_is_played_for_a_stake(tmp_path):
    # With this seed the computer deals, and a dealer may not pass.
    with demo_page(tmp_path, "--seed", "0") as demo:
        demo.command("rams new", game="Russian", deals=1)
        demo.tap("Start")
        demo.tap(demo.cards.last)
        demo.tap("Exchange")
        assert play_tricks(demo, until="Rematch") == 4
        assert "wins 20 markers" in demo.text


def private_messages(demo):
    """The ids of the messages that only this person should see."""
    messages = demo.page.locator("article.channel-message").filter(has_text="Only you can see")
    return set(messages.evaluate_all("all => all.map(each => each.dataset.messageId)"))


def test_two_people_see_each_others_moves_unasked_but_not_each_others_hands(tmp_path):
    with demo_pages(tmp_path, 2, "--seed", "1") as (guest, anna):
        anna.wait_for("/rams new")
        draft = anna.page.locator("#channel-composer-input")
        draft.press_sequentially("half a")
        guest.command("rams new")
        anna.wait_for("seats are free")
        anna.page.keyboard.type(" thought")
        anna.tap("Sit down")
        guest.wait_for("Anna")
        guest.tap("Start")

        anna.wait_for("Your turn")  # With this seed Guest deals.
        assert "Your turn" not in guest.text
        anna.tap("Join")
        guest.wait_for("Your turn")
        assert "Your turn" not in anna.text
        guest.tap("Join")
        anna.wait_for("Your turn")

        assert "unavailable" not in guest.text + anna.text, "every card has its picture"
        assert private_messages(guest)
        assert private_messages(anna)
        assert not private_messages(guest) & private_messages(anna)
        assert draft.input_value() == "half a thought"


def test_taps_count_though_made_at_once_in_tabs_that_have_not_caught_up(tmp_path):
    with demo_pages(tmp_path, 3) as (guest, *others):
        guest.command("rams new")
        for each in others:
            each.wait_for("seats are free")
            each.page.route("**/api/state", lambda route: route.abort())
        for each in others:
            each.buttons("Sit down").dispatch_event("click")
        guest.wait_for("Anna")
        guest.wait_for("Boris")
