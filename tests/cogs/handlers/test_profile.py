"""`/rams profile`: the page, who sees what of it, and a member's own deals."""

import re

import pytest

from tests.support.autoplay import play_out
from tests.support.database import audit, tamper
from tests.support.managers import bar
from tests.support.members import forge, forget, grant, join
from tests.support.private_play import fold_daily, play_daily, play_hand
from tests.support.released import reopen
from tests.support.tables import CLUBS, SPADES, deal_suits, play_tricks, taps
from tests.support.trouble import DAY


async def one_deal(room):
    """Ann takes five tricks, Bo folds, and Cleo takes none."""
    players = await deal_suits(room, deals=1)
    await taps(room, "Join, Fold, Join")
    await play_tricks(room)
    return players


def crown(room, member, *seasons):
    for number in seasons:
        tamper(
            room.settings.database,
            f"REPLACE INTO seasons SELECT guild_id, {number}, 0, 0, 0, NULL, NULL, NULL, 1, 1,"
            f" account, 10 FROM members WHERE user_id = {member.id}",
        )
    room.audited = False


async def test_the_commands_are_nine(room):
    names = [command.name for command in room.env.bot.tree.get_command("rams").commands]
    assert " ".join(names) == "new table practice daily night balance profile help forget-me"


async def test_a_newcomers_profile_has_the_starting_balance_and_stores_nothing(room):
    ann = room.member("Ann")
    page = await ann.profile()
    assert "100 markers" in page.text
    assert "No deals yet" in page.text
    assert "None are kept" in (await ann.tap("Deals", page)).text
    assert room.query("SELECT * FROM members") == []


async def test_a_newcomer_is_led_to_a_game_and_has_more_once_they_have_played(room):
    ann = room.member("Ann")
    page = await ann.profile()
    assert page.labels == ["Play", "Learn to play", "Drill", "Deals", "Payments", "Preferences"]
    assert "Lesson 1" in (await ann.tap("Learn to play", page)).text
    assert "You have a seat" in (await ann.tap("Play", page)).text
    await fold_daily(ann)
    page = await ann.profile()
    assert page.labels == ["Drill", "Deals", "Payments", "Rating", "Preferences", "Share"]


async def test_ones_own_is_private_and_anothers_has_nothing_private(room, admin):
    ann, bo, _ = await one_deal(room)
    await grant(admin, ann, 20, reason="a secret")
    own = await ann.slash("rams profile", member=ann)
    assert own.private
    assert "127 markers · rank 1" in own.text
    assert {"Deals", "Payments", "Preferences"} <= set(own.labels)
    for public in await bo.slash("rams profile", member=ann), await ann.tap("Share", own):
        assert not public.private
        assert "127 markers · rank 1" in public.text
        assert "secret" not in public.text
        assert not public.buttons
        assert not public.cards


@pytest.mark.parametrize("label", ["Deals", "Payments", "Preferences"])
async def test_each_part_takes_the_profiles_place_and_leads_back(room, label):
    ann, *_ = await one_deal(room)
    page = await ann.profile()
    part = await ann.tap(label, page)
    assert part.id == page.id
    assert (await ann.tap("Back", part)).text == page.text


async def test_dailies_are_counted_and_a_streak_ends_with_a_missed_day(room):
    ann = room.member("Ann")
    for _ in range(2):
        await room.wait(DAY)
        await fold_daily(ann)
    await room.restart()
    text = (await ann.profile()).text
    for line in "Deals: 10 ", "Dailies finished: 2", "days running: 2", "100 markers":
        assert line in text
    assert "Net markers" not in text
    await room.wait(DAY)
    assert "days running: 2" in (await ann.profile()).text
    await ann.slash("rams daily")
    assert "days running: 2" in (await ann.profile()).text
    await room.wait(3 * DAY)
    assert "days running" not in (await ann.profile()).text


async def test_a_dailys_deals_count_once_and_only_when_all_are_played(room):
    ann = room.member("Ann")
    await ann.slash("rams daily")
    await play_hand(ann)
    daily = ann.hand.offers("deal_again").custom_id.split(":")[2]
    for custom_id in f"show:{daily}", f"rules:{daily}", f"call:{daily}:1":
        await forge(ann, f"rams:{custom_id}")
    assert "Deals:" not in (await ann.profile()).text, "it would tell others how the deal went"
    await play_daily(ann)
    await ann.slash("rams daily")
    assert "Deals: 5 " in (await ann.profile()).text


@pytest.mark.parametrize("how", ["unlist", "bar"])
async def test_somebody_off_the_lists_shows_others_no_rank_or_title(room, admin, how):
    ann, bo, _ = await one_deal(room)
    crown(room, ann, 1, 3)
    assert "Champion of seasons 1, 3" in (await bo.slash("rams profile", member=ann)).text
    await admin.slash(f"rams-admin {how}", member=ann)
    text = (await bo.slash("rams profile", member=ann)).text
    assert "Not on the leaderboards" in text
    assert not re.search("rank|Champion|barred", text)


async def test_a_barred_member_can_still_stop_pings(room, admin):
    ann = room.member("Ann")
    await ann.prefer("ping_at_once")
    await bar(admin, ann)
    refusal = await ann.profile()
    assert "You are barred" in refusal.text
    assert "Ping: Off" in (await ann.tap("Ping: On", await ann.tap("Preferences", refusal))).labels


async def test_a_deal_of_another_channel_is_replayed_and_reviewed_by_its_players_alone(room):
    _, bo, _ = await one_deal(room)
    elsewhere = room.next_door()
    bo, dag = elsewhere.visit(bo), elsewhere.member("Dag")
    listed = await bo.profile("deals")
    assert "0 markers · folded" in listed.text
    replay = await bo.tap("1", listed)
    assert set(SPADES.split()) <= replay.cards
    assert not set(CLUBS.split()) & replay.cards
    review = await bo.tap("Review", replay)
    assert review.offers("review_figures")
    assert (await bo.tap("Back", await bo.tap("»", replay))).text == listed.text

    for stranger in dag, join(room.other_server(), bo):
        for button in listed.offers("own_replay"), replay.offers("review"):
            assert not (await forge(stranger, button.custom_id)).cards


async def test_a_dailys_deals_are_listed_only_once_it_is_finished(room):
    ann = room.member("Ann")
    await ann.slash("rams daily")
    await play_hand(ann)
    daily = ann.hand.offers("deal_again").custom_id.split(":")[2]
    assert not (await ann.profile("deals")).offers("own_replay")
    assert not (await forge(ann, f"rams:own_replay:{daily}:1:0:0:open")).cards
    await play_daily(ann)
    assert (await ann.profile("deals")).labels[:5] == list("12345")
    replay = await ann.profile("deals", "own_replay")
    assert "deal 5" in replay.text
    assert "Your hand" in replay.text
    assert (await ann.tap("Review", replay)).cards


async def test_the_pages_hold_every_deal_once_and_the_newest_first(room):
    ann, *_ = await room.seat("Ann", "Bo", "Cleo", deals=4)
    await play_out(room, stay_out=True)
    await room.wait(60)
    await fold_daily(ann)
    await room.wait(60)
    await ann.tap_table("Rematch")
    await play_out(room, stay_out=True)
    page, seen = await ann.profile("deals"), []
    while True:
        seen += [where[0] + number for where, number in re.findall(r"(\w+) · deal (\d)", page.text)]
        if "Older" not in page.labels:
            break
        page = await ann.tap("Older", page)
    assert " ".join(seen) == "R4 R3 R2 R1 d5 d4 d3 d2 d1 R4 R3 R2 R1"
    for number in -1, 2**63 - 1:
        assert "Newer" not in (await forge(ann, f"rams:deals:{number}")).labels


async def test_erasure_empties_the_list_and_the_audit_notices_a_gap(room, tmp_path):
    ann, bo, _ = await one_deal(room)
    await forget(ann)
    assert room.query("SELECT count(*) FROM deal_players") == [(2,)]
    assert "Former player" in (await bo.profile("deals", "own_replay")).text
    room.query("VACUUM INTO ?", str(copy := tmp_path / "copy.db"))
    tamper(copy, "DELETE FROM deal_players")
    assert "is not listed for the members who played it" in audit(copy)[0]


async def test_an_upgrade_brings_old_deals_and_dailies_into_the_profile(room):
    channels = await reopen(room, 6)
    _, ann, *_ = channels["closed"].players
    assert (await ann.profile("deals")).text.count("· deal ") == 2
    (vera,) = channels["alone"].players
    assert "Dailies finished: 1" in (await vera.profile()).text
    assert (await vera.profile("deals", "own_replay")).cards
