"""**Challenge** and **Play it**."""

import json
import re

import pytest

from bot.domain.learning import challenges
from tests.support.database import audit, execute, traces
from tests.support.managers import bar
from tests.support.members import AWKWARD_NAMES, choose_language, forge, forget, join, press
from tests.support.mentions import record_pings
from tests.support.private_play import fold_daily, in_dm, play_hand, record_of
from tests.support.room import open_room
from tests.support.screen_limits import assert_fits
from tests.support.secrecy import assert_shows_only, knowledge
from tests.support.tables import (
    SWEDISH_HANDS,
    fold_deal,
    play_tricks,
    requests,
    russian,
    swedish,
    taps,
)
from tests.support.trouble import DAY, HOUR, bot_down, delete_channel, deny

COUNTED = "ledger", "ratings", "statistics", "deals_to_judge", "season_scores", "dailies"


def posted(room):
    """The challenges' messages, oldest first."""
    return [seen for seen in room.messages() if "⚔️" in seen.text]


def listed(room):
    return re.findall(r"^\d+\\\. (.*) · (\S+)$", posted(room)[-1].text, re.MULTILINE)


async def post(member):
    """Make a challenge of the deal that has just ended. Returns the answer, if there is one."""
    return await member.tap("Challenge", await member.tap("Review"))


async def anns_challenge(room):
    """Ann holds four top cards, and takes the pot when Bo and Cleo fold."""
    players = await swedish(room)
    await taps(room, "Join, Fold, Fold")
    await post(players[0])
    return players


async def play_it(member):
    return await press(member, "play_challenge", posted(member.room)[-1])


async def fold_it(member):
    await play_it(member)
    return await member.tap("Fold")


async def test_others_play_the_same_seat_once_and_the_message_lists_how_each_did(room):
    pings = record_pings(room)
    ann, *_ = await anns_challenge(room)
    pings.clear()
    (message,) = posted(room)
    assert "A challenge from Ann" in message.text
    assert listed(room) == [("Ann", "+5")]
    before = [room.query(f"SELECT * FROM {table}") for table in COUNTED]

    zoe, yan = room.member("Zoe"), room.member("Yan")
    hand = await play_it(zoe)
    assert hand.private
    assert hand.cards == {*SWEDISH_HANDS[0].split(), "7H"}
    assert "Hint" not in hand.labels
    assert listed(room) == [("Ann", "+5")], "an attempt is listed when it is finished"
    await play_hand(zoe)
    record = record_of(room, "challenge")
    assert zoe.hand.labels == ["Practice", "Review"]
    await fold_it(yan)

    change = re.search(r"Zoe · 100 → (\d+)", zoe.hand.text)[1]
    assert dict(listed(room)) == {"Ann": "+5", "Zoe": f"+{int(change) - 100}", "Yan": "0"}
    assert listed(room)[-1][0] == "Yan"
    assert [each.id for each in posted(room)] == [message.id]
    assert (await play_it(zoe)).labels == ["Practice", "Review"], "no second attempt"
    assert "your own challenge" in (await play_it(ann)).text
    records = room.query("SELECT record FROM private_games WHERE kind = 'challenge'")
    assert [json.loads(each)["hands"] for (each,) in records] == [record["hands"]] * 2
    assert [room.query(f"SELECT * FROM {table}") for table in COUNTED] == before
    assert pings == []


@pytest.mark.parametrize("game", ["swedish", "russian"])
async def test_it_gives_away_no_card_that_its_reader_should_not_see(room, game):
    if game == "swedish":
        ann, *_ = await swedish(room)
        await taps(room, "Join, Fold, Join")
    else:
        hands = "AH KH AS 7C 7D", "QD JD 10D 9S 8S", "8H 9H 7S AC AD"
        ann, *_ = await russian(room, hands=hands)
        await taps(room, "Keep, Pass, Keep, Leave trump")
    await play_tricks(room)
    real = room.record
    await post(ann)
    assert_shows_only(room, posted(room)[0])
    zoe = room.member("Zoe")

    def check():
        public, held = knowledge(record_of(room, "challenge"))
        assert_shows_only(room, zoe.hand, public | held[0])
        assert_shows_only(room, posted(room)[0])

    await play_it(zoe)
    check()
    await play_hand(zoe, after_move=check)
    public, held = knowledge(dealt := record_of(room, "challenge"))
    assert_shows_only(room, await zoe.tap("Review"), public | held[0])
    own, folded, played = (
        [set(record["hands"][seat].split()) for record in (real, dealt)] for seat in range(3)
    )
    assert own[0] == own[1]
    assert played[0] == played[1]
    assert len(folded[0] & folded[1]) < 4, "nobody ever saw Bo's cards"


async def test_a_practice_deal_is_sent_as_it_was_and_only_from_a_server(room):
    ann = room.member("Ann")
    await ann.slash("rams practice")
    await play_hand(ann)
    await post(ann)
    await play_it(room.member("Zoe"))
    assert record_of(room, "challenge")["hands"] == record_of(room)["hands"]
    alone = in_dm(ann)
    await alone.slash("rams practice")
    await play_hand(alone)
    assert "Challenge" not in (await alone.tap("Review")).labels


async def test_an_attempt_goes_on_after_a_restart_and_after_another_challenge(room):
    _, bo, _ = await anns_challenge(room)
    zoe = room.member("Zoe")
    await play_it(zoe)
    midway = await zoe.tap("Join")
    await post(bo)
    await fold_it(zoe)
    with requests(room) as made:
        await room.restart()
    assert not [each for each in made if any(str(m.id) in each.path for m in posted(room))]
    assert (await press(zoe, "play_challenge", posted(room)[0])).text == midway.text
    await play_hand(zoe)
    assert all("Zoe" in each.text for each in posted(room))


async def test_a_result_that_was_never_shown_is_shown_after_a_restart(room):
    await anns_challenge(room)
    room.env.inject_error(
        "PATCH", f"/channels/*/messages/{posted(room)[0].id}", status=403, code=50001, times=1
    )
    await fold_it(room.member("Zoe"))
    assert listed(room) == [("Ann", "+5")]
    await room.restart()
    assert listed(room) == [("Ann", "+5"), ("Zoe", "0")]


async def test_it_closes_after_a_week_and_is_then_deleted_but_for_its_message(room):
    await anns_challenge(room)
    zoe, stale = room.member("Zoe"), posted(room)[0]
    await play_it(zoe)
    async with bot_down(room):
        await room.wait(challenges.OPEN_FOR + HOUR)
    assert posted(room)[0].buttons == []
    assert "closed" in posted(room)[0].text
    assert "is over" in (await room.member("Yan").tap_stale("Play it", stale)).text
    await zoe.tap("Fold")
    assert listed(room) == [("Ann", "+5")]
    assert room.query("SELECT * FROM challenges") == []
    assert room.query("SELECT * FROM challenge_attempts") == []
    assert room.query("SELECT * FROM timers WHERE kind = 'challenge'") == []
    assert room.query("SELECT * FROM live_messages WHERE kind = 'challenge'") == []


async def test_one_whose_message_cannot_be_closed_is_deleted_a_day_later(room):
    await anns_challenge(room)
    await deny(room, "view_channel")
    await room.wait(challenges.OPEN_FOR + HOUR)
    assert room.query("SELECT is_closed FROM challenges") == [(1,)]
    await room.wait(DAY)
    assert room.query("SELECT * FROM challenges") == []


@pytest.mark.parametrize("noticed", [True, False])
async def test_deleting_its_message_ends_it(room, noticed):
    await anns_challenge(room)
    zoe = room.member("Zoe")
    await play_it(zoe)
    if not noticed:
        await room.restart()
    room.env.backend.delete_message(room.channel.id, posted(room)[0].id)
    await room.env.settle()
    await zoe.tap("Fold")
    assert posted(room) == []
    assert room.query("SELECT * FROM challenges") == []


async def test_deleting_its_channel_ends_it(room):
    await anns_challenge(room)
    await delete_channel(room)
    assert room.query("SELECT * FROM challenges") == []


async def test_barred_unlisted_and_erased_members_leave_the_message(room, admin):
    ann = room.member("Annika")
    await ann.slash("rams practice")
    await play_hand(ann)
    await post(ann)
    zoe, yan = room.member("Zoe"), room.member("Yan")
    for member in zoe, yan:
        await play_it(member)
        await play_hand(member)
    assert len(listed(room)) == 3
    await bar(admin, zoe)
    assert "barred" in (await play_it(zoe)).text
    await admin.slash("rams-admin unlist", member=yan)
    assert [name for name, _ in listed(room)] == ["Annika"]
    await bar(admin, zoe, undo=True)
    await forget(ann)
    assert [name for name, _ in listed(room)] == ["Zoe"]
    assert "Annika" not in posted(room)[0].text
    assert not traces(room, ann.id, "Annika")
    assert room.query("SELECT challenger, source FROM challenges") == [(None, None)]


async def test_a_deal_is_posted_once_and_a_member_posts_three_a_day(room, monkeypatch):
    ann, bo, _ = await anns_challenge(room)
    assert "already" in (await post(ann)).text
    for _ in range(challenges.MOST_A_DAY):
        await ann.slash("rams practice")
        while not ann.hand.offers("review"):
            await play_hand(ann)
        review = await ann.tap("Review")
        answer = await ann.tap("Challenge", review)
        await ann.tap("Next deal")
    assert "3 challenges a day" in answer.text
    assert len(posted(room)) == challenges.MOST_A_DAY
    monkeypatch.setattr(challenges, "MOST_A_DAY_IN_A_SERVER", 3)
    assert "A server can have 3" in (await post(bo)).text
    await room.wait(DAY + 10)
    await play_hand(ann)
    await post(ann)
    assert len(posted(room)) == challenges.MOST_A_DAY + 1


async def test_it_needs_leave_to_post_for_both_the_member_and_the_bot(room):
    ann, *_ = await swedish(room)
    await fold_deal(room)
    review = await ann.tap("Review")
    await deny(room, "send_messages", member=ann)
    assert "may not post" in (await ann.tap("Challenge", review)).text
    await deny(room, member=ann)
    room.env.inject_error("POST", "/channels/*/messages", status=403, code=50001, times=1)
    assert "won't let me post" in (await ann.tap("Challenge", review)).text
    assert room.query("SELECT * FROM challenges") == []
    await ann.tap("Challenge", review)
    assert len(posted(room)) == 1


async def test_nobody_posts_anothers_deal_or_plays_one_from_elsewhere(room):
    ann, *_ = await anns_challenge(room)
    send, play = (await ann.tap("Review")).button("Challenge"), posted(room)[0].button("Play it")
    zoe = room.member("Zoe")
    assert "did not play" in (await forge(zoe, send.custom_id)).text
    for elsewhere in room.next_door().visit(zoe), join(room.other_server(), zoe):
        assert "is over" in (await forge(elsewhere, play.custom_id)).text
    assert len(posted(room)) == 1


@pytest.mark.parametrize(("unfinished", "hours"), [(False, 24), (True, 48)])
async def test_a_dailys_deal_waits_until_nobody_anywhere_can_play_it(tmp_path, unfinished, hours):
    async with open_room(tmp_path, starts_at="2026-06-01 12:00") as room:
        ann = room.member("Ann")
        if unfinished:
            await room.member("Bo").slash("rams daily")
        review = await ann.tap("1", await fold_daily(ann))
        await room.wait((hours - 1) * HOUR)
        assert "can still play that daily" in (await ann.tap("Challenge", review)).text
        await room.wait(2 * HOUR)
        await ann.tap("Challenge", review)
        assert len(posted(room)) == 1


async def test_a_second_try_at_a_dailys_deal_is_no_way_round_that(room):
    ann = room.member("Ann")
    await fold_daily(ann)
    ((daily_id,),) = room.query("SELECT id FROM dailies")
    moves = json.loads(room.query("SELECT record FROM daily_deals WHERE number = 1")[0][0])
    await forge(ann, f"rams:retry:{daily_id}:1:{(-moves['dealer'] - 1) % 4 + 1}")
    ann.hand_id = ann.messages[-1].id
    await play_hand(ann)
    assert "Challenge" not in (await ann.tap("Review")).labels
    ((retry_id,),) = room.query("SELECT id FROM private_games WHERE kind = 'retry'")
    assert "no longer works" in (await forge(ann, f"rams:challenge:{retry_id}:1")).text
    assert posted(room) == []


async def test_ten_are_named_whatever_their_names_and_the_rest_are_counted(room, admin):
    await anns_challenge(room)
    for number in range(11):
        await fold_it(room.member([*AWKWARD_NAMES.values(), "@everyone"][number % 6]))
    assert len(listed(room)) == challenges.MOST_LISTED
    assert "and 2 more" in posted(room)[0].text
    assert posted(room)[0].pinged == []
    assert_fits(room.stored(posted(room)[0].id).components)


async def test_it_is_in_the_servers_language(room, admin):
    ann, *_ = await swedish(room)
    await fold_deal(room)
    review = await ann.tap("Review")
    await choose_language(admin, "ru")
    await ann.tap("Challenge", review)
    assert "Ann бросает вызов" in posted(room)[0].text


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        ("UPDATE challenges SET record = '{}'", "challenge 1: it cannot be read"),
        ("UPDATE challenges SET seat = 7", "cannot be played from its seat"),
        ("DELETE FROM timers", "it has no deadline"),
        ("UPDATE challenge_attempts SET result = 9", "is not that of its game"),
    ],
)
async def test_the_audit_finds_damage(room, damage, fault):
    await anns_challenge(room)
    await fold_it(room.member("Zoe"))
    room.audited = False
    execute(room.settings.database, damage)
    assert [each for each in audit(room.settings.database) if fault in each]


async def test_the_first_turn_names_the_house_rules_of_the_deal(room):
    ann, *_ = await swedish(room, rules={"duty": "beat", "open_swap": True})
    await taps(room, "Join, Fold, Fold")
    await post(ann)
    hand = await room.member("Zoe").tap("Play it", posted(room)[-1])
    assert "House rules: Beat if you can · Open swap" in hand.text
    assert (await room.players[-1].tap("Fold")).text.startswith("### Challenge\n")


async def test_an_attempt_ends_by_comparing_it_with_a_challenger_who_is_listed(room, admin):
    ann, bo, _ = await anns_challenge(room)
    zoe, yan = room.member("Zoe"), room.member("Yan")
    assert "⚔️" not in (await play_it(zoe)).text
    assert "Ann did better.\n-# Ann: +5 markers" in (await zoe.tap("Fold")).text
    assert "Ann did better" in (await play_it(zoe)).text
    await admin.slash("rams-admin unlist", member=ann)
    assert "Ann" not in (await play_it(zoe)).text

    await post(bo)  # He folded.
    assert "just as well as Bo" in (await fold_it(yan)).text
    worse = "UPDATE challenge_attempts SET result = -1 WHERE game_id IS NULL"
    execute(room.settings.database, worse)
    assert "You beat Bo!" in (await play_it(yan)).text
