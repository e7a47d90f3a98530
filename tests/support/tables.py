"""StackedDeck deals, and short ways to bring a table to the point under test."""

import re
from contextlib import contextmanager

from bot.domain.tables.clock import RULES_NOTICE_SECONDS
from bot.domain.tables.formats import house_rules_of

HEARTS, SPADES, CLUBS, DIAMONDS = (f"A{s} K{s} Q{s} J{s} 10{s}" for s in "HSCD")
TRIO = ("Ann", "Bo", "Cleo")
SWEDISH_HANDS = ("AS KS AH KH 7D", "7S 8S 9H 7C 8C", "9S 10S AD 8D 9C")
EXTRA_HAND = "AC KC QC JC 10C"
ALL_JOIN = "Join, Join, Join"
# Ann takes four tricks, Cleo one and Bo none.
SWEDISH_TRICKS = "AS, 7S, 9S, KS, 8S, 10S, AH, 9H, 9C, 7D, 7C, AD"

RUSSIAN_HANDS = ("AH KH AS 7C 7D", "8H 9H 7S AC AD")
BOTH_KEEP = "Keep, Keep, Leave trump"
# Ann takes three tricks and Bo two.
RUSSIAN_TRICKS = "AH, 8H, KH, 9H, AS, 7S, 7C, AC"


async def swedish(room, *, hands=SWEDISH_HANDS, rules=None, names=TRIO, **options):
    """Hearts are trump, the last seat deals, and Ann is to speak."""
    players = await room.seat(*names, **options)
    return await deal(room, players, hands, EXTRA_HAND, rules)


async def russian(room, *, hands=RUSSIAN_HANDS, stock="", rules=None, names=None, **options):
    """Hearts are trump, the last seat deals, and Ann is to speak."""
    players = await room.seat(*names or TRIO[: len(hands)], game="russian", **options)
    return await deal(room, players, hands, stock, rules)


async def deal_suits(room, *names, **options):
    """Start a table of three. The first holds five trumps and speaks first; the third deals."""
    players = await room.seat(*names or ("Ann", "Bo", "Cleo"), **options)
    room.deck.stack(HEARTS, SPADES, CLUBS, turned="7H", stock=DIAMONDS, dealer=2)
    await players[0].tap_table("Start")
    return players


async def play_tricks(room):
    """Everybody plays their first legal card, until the deal is over."""
    while player := room.awaited:
        await player.tap(next(b.card for b in player.hand.buttons if b.card and b.enabled))


async def deal(room, players, hands, stock="", rules=None):
    if rules:
        await set_rules(players[0], **rules)
    room.deck.stack(*hands, turned="7H", stock=stock, dealer=len(hands) - 1)
    await players[0].tap_table("Start")
    return players


async def taps(room, names):
    """Each label or card is tapped on the hand of whoever is on turn."""
    for name in names.split(", "):
        await room.awaited.tap(name)


async def fold_deal(room):
    """Everybody folds until the deal is over."""
    while room.awaited:
        await room.awaited.tap("Fold")


async def set_rules(host, preset=None, **rules):
    """Through the lobby's editor. Returns it as it stands afterwards."""
    editor = await host.tap_table("House rules")
    if preset:
        editor = await host.tap(preset, editor)
    for rule, value in rules.items():
        for _ in range(30):
            current = house_rules_of(host.room.state.options).value(rule)
            if current == value:
                break
            editor = await host.press(_towards(editor, rule, current, value), editor)
        assert house_rules_of(host.room.state.options).value(rule) == value
    await host.room.wait(RULES_NOTICE_SECONDS)
    return editor


def rule_button(editor, rule):
    return next((b for b in editor.buttons if f":{rule}:" in b.custom_id), None)


def _towards(editor, rule, current, wanted):
    if rule_button(editor, rule) is None:
        return editor.buttons[-2]  # The next page.
    if rule != "start":
        return rule_button(editor, rule)
    sign = "+" if wanted > current else "−"
    return editor.button(f"{sign}{5 if abs(wanted - current) >= 5 else 1}")


async def end_by_admin(room):
    await room.member("Admin", admin=True).slash("rams-admin end")


def balances(room, players):
    return [room.balance(player) for player in players]


def seated(room):
    """Names by seat, a computer being `None`."""
    players = (room.player_of(seat.player) for seat in room.state.seats)
    return [player and player.name for player in players]


def live_cards(hand):
    return {button.card for button in hand.buttons if button.card and button.enabled}


def figures(text):
    """The numbers in a text, with their signs, leaving out cards and times."""
    bare = re.sub(r"\[\w+\]|<[^>]*>", "", text).replace("−", "-")
    return [int(number) for number in re.findall(r"[-+]?\d+", bare)]


def seconds_until(room, text):
    """To the first relative time in a text."""
    moment = int(re.search(r"<t:(\d+):R>", text)[1])
    return round(moment - int(room.env.now().timestamp()))


@contextmanager
def requests(room):
    """Collects the bot's requests to Discord, which can be read once the block is over."""
    made, first = [], len(room.env.http_requests)
    yield made
    made.extend(room.env.http_requests[first:])


async def refused(room, tap, phrase):
    """The tap is answered in private with this phrase, and no table or balance changes."""
    everything = "SELECT state, record, (SELECT count(*) FROM ledger) FROM tables"
    before, public = room.query(everything), [seen.parts for seen in room.messages()]
    answer = await tap
    assert answer.private
    assert phrase.lower() in answer.text.lower()
    assert room.query(everything) == before
    assert [seen.parts for seen in room.messages()] == public
    return answer
