"""`/rams daily`: the same five deals for everybody, once."""

import json
import multiprocessing
import re

import pytest

from tests.support.database import execute
from tests.support.members import forge, forget, join, set_locales
from tests.support.panels import mornings_in
from tests.support.private_play import fold_daily, play_daily
from tests.support.room import open_room
from tests.support.secrecy import assert_shows_only, has_card_faces
from tests.support.tables import requests, seconds_until
from tests.support.trouble import DAY, HOUR, MINUTE, bot_down, deny, let_weeks_pass, remove_bot


def deals_of(room, player):
    sql = "SELECT record FROM daily_deals JOIN dailies ON id = daily JOIN members m USING (account)"
    rows = room.query(
        f"{sql} WHERE user_id = ? AND m.guild_id = ? ORDER BY day, number", player.id, room.guild.id
    )
    return [json.loads(record) for (record,) in rows]


def cards(deals):
    return [(deal["hands"], deal["turned"], deal["dealer"]) for deal in deals]


@pytest.mark.parametrize("game", ["swedish", "russian"])
async def test_all_get_the_same_cards_and_the_same_moves_meet_the_same_replies(room, game):
    ann, bo, cleo = map(room.member, ("Ann", "Bo", "Cleo"))
    first = await play_daily(ann, game=game)
    await ann.tap("1")  # A review starts the thinking process.
    for process in multiprocessing.active_children():
        process.kill()
    await room.restart()
    second = await play_daily(bo, game=game)
    await play_daily(cleo, seed=1, game=game)

    assert deals_of(room, ann) == deals_of(room, bo) != deals_of(room, cleo)
    assert cards(deals_of(room, ann)) == cards(deals_of(room, cleo))
    assert second.text == first.text.replace("Ann", "Bo").replace("1 of 1", "1 of 2")
    assert room.query("SELECT * FROM ledger") == []
    abroad = join(room.other_server(), ann)
    assert (await abroad.slash("rams daily", game=game)).cards != {
        *deals_of(room, ann)[0]["hands"][0].split()
    } | {deals_of(room, ann)[0]["turned"]}


async def test_there_is_no_second_attempt_by_a_stale_button_another_device_or_erasure(room):
    ann = room.member("Ann")
    start = await ann.slash("rams daily")
    assert (await room.next_door().visit(ann).slash("rams daily")).parts == start.parts
    assert not (
        await forge(ann, start.button("Rules").custom_id.replace("rules", "review") + ":1")
    ).cards
    result = await fold_daily(ann)
    played = deals_of(room, ann)
    await ann.press(start.offers("move"), start)
    assert (await ann.slash("rams daily")).text == result.text
    assert deals_of(room, ann) == played

    await forget(ann)
    assert room.query("SELECT id FROM dailies UNION SELECT daily FROM daily_deals") == []
    await room.restart()
    assert "had today's attempt" in (await ann.slash("rams daily")).text
    await room.wait(DAY + MINUTE)
    assert (await ann.slash("rams daily")).cards


async def test_share_posts_the_result_once_and_gives_no_card_away(room):
    ann, bo = room.member("Ann"), room.member("Bo")
    result = await fold_daily(ann)
    shared = await ann.tap("Share", result)
    assert not shared.private
    assert_shows_only(room, shared)
    assert_shows_only(room, result)
    assert shared.attachments == []  # The chart would tell which hands the expert plays.
    assert result.attachments
    assert "Expert" in shared.text
    assert (await ann.tap("Share", result)).private
    assert (await bo.tap("Play the daily", shared)).private
    await deny(room, "send_messages", member=bo)
    assert "may not post" in (await bo.tap("Share", await fold_daily(bo))).text
    assert len(room.messages()) == 1


async def test_the_check_for_secrecy_finds_the_cards_of_a_review(room):
    ann = room.member("Ann")
    result = await fold_daily(ann)
    review = await ann.press(result.offers("review"), result)
    assert has_card_faces(room.env.backend.cdn.get(review.attachments[0]["url"]))
    with pytest.raises(AssertionError, match="shown in"):
        assert_shows_only(room, review)


async def test_a_share_that_did_not_arrive_can_be_tried_again(room):
    ann = room.member("Ann")
    result = await fold_daily(ann)
    room.env.inject_error("POST", "/interactions/*", status=404, code=10062, times=1)
    await ann.actor.click(room.handle(result), custom_id=result.button("Share").custom_id)
    assert room.messages() == []
    assert not (await ann.tap("Share", result)).private
    assert (await ann.tap("Share", result)).private


async def test_one_begun_before_midnight_counts_for_its_day_and_keeps_the_streak(room):
    ann = room.member("Ann")
    await room.wait_until("2026-01-01 23:58")
    begun = await ann.slash("rams daily")
    await room.wait(5 * MINUTE)
    resumed = await ann.slash("rams daily")
    assert resumed.buttons == begun.buttons
    assert ["yesterday's deals" in seen.text for seen in (begun, resumed)] == [False, True]
    yesterdays = await fold_daily(ann)
    assert "2026-01-01" in yesterdays.text
    assert "New deals" not in yesterdays.text
    todays = await ann.tap("Today's daily", yesterdays)
    assert todays.offers("move")
    assert "yesterday" not in todays.text
    result = await fold_daily(ann)
    assert "Today's daily" not in result.labels
    assert "2026-01-02" in result.text
    assert "days running: 2" in result.text
    await room.wait(2 * DAY)
    assert "days running: 1" in (await fold_daily(ann)).text


async def test_the_day_turns_in_the_servers_time_zone_through_summer_time(tmp_path):
    async with open_room(tmp_path, starts_at="2026-03-28 23:30") as room:
        admin = room.member("Admiral", admin=True)
        assert "don't know" in (await admin.slash("rams-admin settings", time_zone="../Mars")).text
        await admin.slash("rams-admin settings", time_zone="europe/stockholm")
        result = await fold_daily(admin)
        assert "2026-03-29" in result.text
        assert seconds_until(room, result.raw) == 22.5 * HOUR  # That day has 23 hours.

        # In New York it is still the 28th.
        await admin.slash("rams-admin settings", time_zone="America/New York")
        assert "2026-03-29" in (await admin.slash("rams daily")).text


async def test_each_morning_one_message_names_yesterdays_best_even_after_an_outage(room, admin):
    await admin.slash("rams-admin settings", club_channel=room.channel)
    await fold_daily(room.member("Ann"))
    await room.wait_until("2026-01-02 07:45")
    assert ["Ann" in seen.text for seen in mornings_in(room)] == [False]
    async with bot_down(room):
        await room.wait(5 * HOUR)
    await room.restart()
    await room.wait(HOUR)
    assert ["Ann" in seen.text for seen in mornings_in(room)] == [False, True]
    assert_shows_only(room, mornings_in(room)[1])

    await admin.slash("rams-admin settings", clear="club_channel")
    with requests(room) as made:
        await room.wait(DAY)
    assert made == []


async def test_a_daily_is_kept_for_thirty_days(room):
    await fold_daily(room.member("Ann"))
    await let_weeks_pass(room, 29 * DAY)
    assert room.query("SELECT count(*) FROM daily_deals") == [(5,)]
    await room.wait(3 * DAY)
    assert room.query("SELECT id FROM dailies UNION SELECT daily FROM daily_deals") == []


async def test_two_bots_deal_a_server_different_cards_on_the_same_day(tmp_path):
    seen = []
    for seed in range(2):
        (folder := tmp_path / str(seed)).mkdir()
        async with open_room(folder, seed=seed) as room:
            seen.append((room.guild.id, (await room.member("Ann").slash("rams daily")).cards))
    assert seen[0][0] == seen[1][0]
    assert seen[0][1] != seen[1][1]


async def test_erasure_gives_no_second_attempt_on_a_day_of_25_hours_nor_bars_the_other_game(
    tmp_path,
):
    async with open_room(tmp_path, starts_at="2026-10-24 22:05") as room:
        admin = room.member("Admiral", admin=True)
        await admin.slash("rams-admin settings", time_zone="Stockholm")
        await admin.slash("rams daily")
        await forget(admin)
        await room.wait(DAY + 2 * MINUTE)
        assert "had today's attempt" in (await admin.slash("rams daily")).text
        assert (await admin.slash("rams daily", game="russian")).cards
        await room.wait(DAY)
        assert room.query("SELECT * FROM erasures") == []


async def test_an_old_daily_lapses_on_its_buttons_but_a_finished_one_can_still_be_reviewed(room):
    ann = room.member("Ann")
    result = await fold_daily(ann)
    await room.wait(DAY)
    hand = await ann.slash("rams daily")
    assert "Review · deal 2" in (await ann.tap("2", result)).text
    assert not (await forge(room.member("Bo"), result.button("2").custom_id)).cards
    await room.wait(2 * DAY)
    assert "has lapsed" in (await ann.press(hand.offers("move"), hand)).text


async def test_a_morning_message_that_cannot_be_noted_is_sent_once_and_noted_later(room, admin):
    await admin.slash("rams-admin settings", club_channel=room.channel)
    trigger = "BEFORE UPDATE ON notices BEGIN SELECT raise(FAIL, 'full'); END"
    execute(room.settings.database, f"CREATE TRIGGER full {trigger}")
    await room.wait_until("2026-01-01 09:00")
    assert len(mornings_in(room)) == 1
    with requests(room) as made:
        await room.wait(15 * MINUTE)
    assert made == []

    execute(room.settings.database, "DROP TRIGGER full")
    await room.wait(MINUTE)
    assert room.query("SELECT is_owed FROM notices") == [(0,)]


async def test_the_morning_messages_pause_while_nobody_plays(room, admin):
    async def mornings_by(*days):
        for day in days:
            async with bot_down(room):  # That spares the test the chores of the hours between.
                await room.wait_until(f"2026-01-0{day} 09:00")
        return ["Ann" in seen.text for seen in mornings_in(room)]

    await admin.slash("rams-admin settings", club_channel=room.channel)
    assert await mornings_by(1, 2, 3) == [False]
    await fold_daily(room.member("Ann"))
    assert await mornings_by(4, 5, 6, 7) == [False, True, False]


async def test_the_morning_message_goes_on_when_the_bot_is_added_again(room, admin):
    await admin.slash("rams-admin settings", club_channel=room.channel)
    add_again = await remove_bot(room)
    await room.wait(HOUR)
    await add_again()
    await room.wait(9 * HOUR)
    assert mornings_in(room)


async def test_an_admin_is_warned_of_a_morning_channel_where_the_bot_cannot_post(room, admin):
    await admin.slash("rams-admin settings", club_channel=room.channel)
    assert "can't post" not in admin.messages[-1].text
    await deny(shut := room.next_door(), "view_channel")
    await admin.slash("rams-admin settings", club_channel=shut.channel)
    assert f"can't post in <#{shut.channel.id}>" in admin.messages[-1].raw


async def test_a_swedish_admin_is_told_that_mornings_are_in_english(room, admin):
    set_locales(room, {admin: "sv-SE"})
    await admin.slash("rams-admin settings", club_channel=room.channel)
    assert "på engelska" in admin.messages[-1].text
    await admin.slash("rams-admin settings", club_channel=room.channel, language="sv")
    assert "på engelska" not in admin.messages[-1].text


async def test_a_russian_result_is_said_in_words_and_not_by_a_sign(room):
    ann = room.member("Ann")
    result = await play_daily(ann, game="russian")
    ((own,),) = room.query("SELECT result FROM dailies")
    assert re.search(f"Result: {abs(own)} points? {'added' if own < 0 else 'off'}", result.text)
    assert not re.search(r"[+−-]\d+ point", result.text)
