import re

from tests.support.members import close_season, grant, rename
from tests.support.tables import CLUBS, HEARTS, SPADES, deal_suits, play_tricks, taps

FIGURES = {
    "Deals": "deals",
    "tricks": "tricks",
    "Folded or passed": "folded",
    "Rams bid": "bid",
    "made": "made",
    "Russian games won": "won",
    "biggest win": "pot",
    "Net markers": "net",
}


def _number(text):
    return int(text.replace("−", "-").replace(",", ""))


async def payments(member):
    """Each change with the balance after it, oldest first."""
    history = await member.payments()
    assert history.private
    found = re.findall(r"^([+−][\d,]+) .* ([\d,]+)$", history.text, re.MULTILINE)
    return [(_number(change), _number(balance)) for change, balance in reversed(found)]


async def statistics(member):
    """Those that are not zero."""
    figures = re.findall(rf"({'|'.join(FIGURES)}): ([+−]?\d+)", (await member.profile()).text)
    return {FIGURES[label]: _number(n) for label, n in figures if _number(n)}


async def test_history_gives_each_payment_its_reason_and_the_balance_after_it(room, admin):
    ann, _, cleo = await deal_suits(room)
    await taps(room, "Join, Fold, Join")
    await play_tricks(room)
    await grant(admin, cleo, -20, reason="for the coffee")

    assert await payments(ann) == [(100, 100), (5, 105)]
    assert await payments(cleo) == [(100, 100), (-10, 90), (-20, 70)]
    text = (await cleo.payments()).text
    for phrase in (
        "starting balance",
        "−5 as dealer",
        "no trick",
        "deal 1",
        "Admiral",
        "for the coffee",
    ):
        assert phrase in text


async def test_a_long_history_shows_the_latest_ten_with_true_balances(room, admin):
    ann, expected, balance = room.member("Ann"), [], 100
    for amount in 3, -7, 20, -1, -2, -3, 40, 5, -6, 8, 9, -10:
        await grant(admin, ann, amount)
        expected.append((amount, balance := balance + amount))
    assert await payments(ann) == expected[-10:]


async def test_statistics_follow_the_cards(room):
    ann, bo, cleo = await deal_suits(room, deals=3)
    await taps(room, "Join, Fold, Join")  # Ann takes 5; Cleo's 5 for no trick stay in the pot.
    await play_tricks(room)
    room.deck.stack(CLUBS, HEARTS, SPADES, turned="7H")
    await ann.tap_table("Next deal")
    await taps(room, "Rams!, Confirm")  # Bo wins the pot of 10, and 5 from each.
    await play_tricks(room)
    room.deck.stack(HEARTS, CLUBS, SPADES, turned="7H")
    await ann.tap_table("Next deal")
    await taps(room, "Rams!, Confirm")  # Cleo pays 5 to the pot and to each; the 10 are shared.
    await play_tricks(room)

    nets = [room.balance(player) - 100 for player in (ann, bo, cleo)]
    assert nets == [3, 23, -26]
    assert await statistics(ann) == {"deals": 3, "tricks": 6, "pot": 5, "net": 3}
    rams = {"tricks": 5, "bid": 1, "made": 1, "pot": 10}
    assert await statistics(bo) == {"deals": 3, "folded": 33, "net": 23} | rams
    assert await statistics(cleo) == {"deals": 3, "bid": 1, "net": -26}


async def test_a_russian_game_counts_once_for_its_winner(room):
    ann, bo = await room.seat("Ann", "Bo", game="russian", stake=7, deals=1)
    room.deck.stack(HEARTS, "AS KS QS 9C 8D", turned="7H", dealer=1)
    await ann.tap_table("Start")
    await taps(room, "Keep, Keep, Leave trump")  # Five trumps are claimed without play.
    assert await statistics(ann) == {"deals": 1, "won": 1, "pot": 14, "net": 7}
    assert await statistics(bo) == {"deals": 1, "net": -7}


async def test_grants_and_seasons_leave_statistics_alone(room, admin):
    ann, *_ = await deal_suits(room, deals=1)
    await taps(room, "Fold, Join, Fold")
    await grant(admin, ann, 50)
    await close_season(admin)
    assert await statistics(ann) == {"deals": 1, "folded": 100}
    assert "Ann" in (await admin.slash("rams profile", member=ann)).text


async def test_records_can_be_read_under_a_new_name_while_nothing_can_be_written(room, admin):
    await grant(admin, admin, 5)
    await rename(admin, "Commodore")
    room.query("CREATE TRIGGER full BEFORE UPDATE ON members BEGIN SELECT raise(FAIL, 'full'); END")
    assert await payments(admin) == [(100, 100), (5, 105)]
    room.query("DROP TRIGGER full")


async def test_history_is_paged(room, admin):
    for amount in range(1, 25):
        await grant(admin, admin, amount)
    page, seen = await admin.payments(), []
    assert page.labels == ["Older", "Back"]
    while True:
        seen += map(int, re.findall(r"^\+(\d+) ", page.text, re.MULTILINE))
        if "Older" not in page.labels:
            break
        page = await admin.tap("Older", page)
    assert seen == [*range(24, 0, -1), 100]


async def test_a_deal_played_by_stand_ins_alone_counts_in_nobodys_statistics(room, admin):
    ann, *_ = await deal_suits(room)
    await admin.slash("rams-admin end")
    assert room.query("SELECT count(*) FROM deals") == [(1,)]
    assert "No deals" in (await ann.profile()).text
