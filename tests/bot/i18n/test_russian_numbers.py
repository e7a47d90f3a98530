import pytest

from bot.i18n.localizer import Localizer
from tests.support.autoplay import play_deal
from tests.support.members import choose_language, press

PICTURES = True
COUNTS = (1, 2, 5, 11, 21)
MARKERS = "1 фишка, 2 фишки, 5 фишек, 11 фишек, 21 фишка"
MARKERS_AS_OBJECT = "1 фишку, 2 фишки, 5 фишек, 11 фишек, 21 фишку"
TRICKS = "1 взятка, 2 взятки, 5 взяток, 11 взяток, 21 взятка"
POINTS = "1 очко, 2 очка, 5 очков, 11 очков, 21 очко"
DEALS = "1 раздача, 2 раздачи, 5 раздач, 11 раздач, 21 раздача"


def counted(forms):
    return zip(COUNTS, forms.split(", "), strict=True)


@pytest.fixture
async def admin(room):
    admin = room.member("Анна", admin=True)
    await choose_language(admin, "ru")
    return admin


@pytest.mark.parametrize(
    ("key", "variable", "frame", "forms"),
    [
        ("markers", "markers", "{}", MARKERS),
        ("terminal-markers", "count", "{}", MARKERS),
        ("summary-prize", "markers", "🏆 выигрывает {}", MARKERS_AS_OBJECT),
        ("tricks", "count", "{}", TRICKS),
        ("for-tricks", "count", "за {}", "1 взятку, 2 взятки, 5 взяток, 11 взяток, 21 взятку"),
        ("points", "points", "{}", POINTS),
        ("terminal-points", "count", "{}", POINTS),
        ("rule-start-about", "value", "Каждому нужно списать {}.", POINTS),
        ("terms-deals", "deals", "{}", DEALS),
        (
            "terms-most-deals",
            "deals",
            "не больше {}",
            "1 раздачи, 2 раздач, 5 раздач, 11 раздач, 21 раздачи",
        ),
    ],
)
def test_a_noun_agrees_with_its_number(key, variable, frame, forms):
    for count, form in counted(forms):
        assert Localizer("ru")(key, **{variable: count}) == frame.format(form)


async def test_markers_agree_in_grants_and_on_the_leaderboard(room, admin):
    for (count, held), (_, given) in zip(counted(MARKERS), counted(MARKERS_AS_OBJECT), strict=True):
        member = room.member("Борис")
        await admin.slash("rams-admin grant", member=member, amount=-100, reason="1")
        answer = await admin.slash("rams-admin grant", member=member, amount=count, reason="1")
        assert f"Борис получает {given}." in answer.text
        assert f": {held}. " in (await member.slash("rams balance")).text


async def test_deals_agree_in_the_lobby(room, admin):
    for count, deals in counted(DEALS):
        await admin.slash("rams new", deals=count)
        assert f"На фишки (игровые деньги) · {deals}\n" in room.table.text
        await press(admin, "leave")


async def test_tricks_and_points_agree_in_a_receipt_and_a_summary(room, admin):
    await admin.slash("rams new", game="russian", deals=1, stake=1)
    await press(room.member("Борис"), "sit")
    room.deck.stack("AH KH QH JH 6C", "7S 8S 9S 7D AC", turned="7H", dealer=1)
    await press(admin, "start")
    for verb in "keep", "keep", "leave":
        hand = room.awaited.hand
        await room.awaited.press(next(b for b in hand.buttons if b.verb == verb), hand)
    for card in "6C", "AC":
        await room.awaited.tap(card)
    assert "1 взятка" in room.table.text
    await play_deal(room)
    for phrase in "−4 за 4 взятки", "−1 за 1 взятку", "21 очко · 🏆 выигрывает 2 фишки", "24 очка":
        assert phrase in room.table.text
