import pytest

from tests.support.browser import DESKTOP, PHONE, demo_page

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
        demo.command("rams new", practice="True")
        demo.tap("Start")
        demo.tap("Join")
        assert play_tricks(demo, until="Next deal") == 4
        assert "Result of deal 1/12" in demo.text
        demo.tap("End")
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
