"""The host's powers, as they are used through the Menu, or in a lobby its Settings."""

from tests.support.autoplay import play_deal
from tests.support.members import forget, press
from tests.support.tables import (
    ALL_JOIN,
    end_by_admin,
    fold_deal,
    play_tricks,
    refused,
    russian,
    seated,
    set_rules,
    swedish,
    taps,
)
from tests.support.trouble import HOUR, MINUTE, timeouts


async def in_menu(host, *labels):
    dialog = await host.menu()
    for label in labels:
        dialog = await host.tap(label, dialog)
    return dialog


async def test_a_computer_added_in_play_is_announced_for_the_next_deal(room):
    ann, *_ = await swedish(room)
    await in_menu(ann, "Add computer")
    assert "From the next deal: Fox" in room.table.text


async def test_a_removed_player_is_finished_for_and_stays_out_of_the_table_and_its_rematch(room):
    ann, bo, cleo = await swedish(room)
    await taps(room, ALL_JOIN)
    assert "stand-in" in (await in_menu(ann, "Remove player", "Bo", "Confirm")).text
    await refused(room, bo.tap_table("My hand"), "removed")
    await play_tricks(room)
    assert seated(room) == ["Ann", "Cleo", None]
    assert room.state.sheet[0][room.state.lineup[1]] == -5
    await room.restart()
    assert (await refused(room, bo.tap_table("Sit down"), "removed")).labels == ["New table"]

    await ann.confirm("End")
    await refused(room, bo.tap_table("Rematch"), "removed")
    await ann.tap_table("Rematch")
    await refused(room, bo.tap_table("Sit down"), "removed")
    assert [ping.pinged for ping in room.pings] == [[cleo.id]]


async def test_hosting_is_handed_over(room):
    ann, bo, _ = await swedish(room)
    stale = await ann.menu()
    await ann.tap("Bo", await ann.tap("Hand over", stale))
    assert room.host is bo
    await refused(room, ann.tap_stale("Pause", stale), "host")


async def test_a_round_of_deals_is_added_but_not_to_a_game_for_a_stake(room):
    ann, *_ = await swedish(room, deals=57)
    dialog = await in_menu(ann, "Add 3 deals")
    assert "deal 1/60" in room.table.text
    assert [label for label in dialog.labels if label.startswith("Add")] == ["Add computer"]
    host, _ = await russian(room.other_server(), deals=5)
    assert [label for label in (await host.menu()).labels if label.startswith("Add")] == []


async def test_a_pause_stops_the_clock_and_the_play_until_anybody_seated_resumes(room):
    ann, bo, _ = await swedish(room)
    hand = ann.hand
    await in_menu(ann, "Pause")
    await room.restart()
    await room.wait(HOUR)
    assert timeouts(room) == 0
    assert room.pings == []
    await refused(room, room.member("Zoe").tap_table("Resume"), "not at this table")
    assert "paused" in (await ann.tap_stale("Join", hand)).text.lower()
    assert room.record["moves"] == []
    await bo.tap_table("Resume")
    await ann.tap("Join", await ann.tap_table("My hand"))
    assert room.record["moves"] == ["join"]


async def test_a_pause_ends_by_itself_after_two_hours_and_a_table_has_five(room):
    ann, *_ = await swedish(room)
    for _ in range(4):
        await in_menu(ann, "Pause", "Resume")
    await in_menu(ann, "Pause")
    await room.wait(2 * HOUR - MINUTE)
    assert "Paused" in room.table.text
    await room.wait(MINUTE + 10)
    assert "Paused" not in room.table.text
    assert timeouts(room) == 0
    assert "Pause" not in (await ann.menu()).labels


async def test_a_locked_table_sends_newcomers_to_a_new_one(room):
    (ann,), zoe = await room.seat("Ann"), room.member("Zoe")
    await in_menu(ann, "Lock")
    assert (await refused(room, zoe.tap_table("Sit down"), "locked")).labels == ["New table"]
    await in_menu(ann, "Unlock")
    await zoe.tap_table("Sit down")
    assert seated(room) == ["Ann", "Zoe"]


async def test_a_rematch_keeps_the_computers_and_their_level_and_pings_once(room):
    ann, bo = await room.seat("Ann", "Bo", markers=False, deals=1)
    for _ in range(4):
        await ann.tap_table("Add computer")
    await press(ann, "level", await ann.menu())
    level = room.state.options.level
    await room.wait(10)
    await play_deal(room, stay_out=True)
    await ann.tap_table("Rematch")
    assert seated(room) == ["Ann", *[None] * 4]
    assert room.state.options.level == level
    (call,) = room.pings
    assert call.pinged == [bo.id]
    await bo.tap("Sit down", call)
    await ann.tap_table("Start")
    assert len(seated(room)) == 6
    assert room.message(call.id) is None


async def test_changed_rules_are_shown_to_those_seated_before_start_works(room):
    ann, bo = await room.seat("Ann", "Bo")
    await ann.tap("Cut-throat", await ann.tap_table("House rules"))
    assert "The settings changed" in bo.hand.text
    assert "Beat if you can" in bo.hand.text
    await refused(room, ann.tap_table("Start"), "just changed")
    await bo.tap("Leave")
    room.deck.first_dealer = 2
    await ann.tap_table("Start")
    assert seated(room) == ["Ann", None, None]


async def test_the_editor_says_what_a_preset_changed_and_lists_only_rules_that_count(room):
    (ann,) = await room.seat("Ann", game="russian")
    editor = await ann.tap("Mushka", await set_rules(ann, "Beginners"))
    assert "15 → 25" in editor.text
    for _ in range(4):
        assert "Four aces" not in editor.text
        editor = await ann.press(editor.buttons[-2], editor)


async def test_the_rules_are_those_of_the_open_table_and_say_one_thing(room):
    ann, _ = await russian(room, rules={"mushka": True})
    page = await ann.rules()
    assert "Russian Rams" in page.text
    assert "A pair of jacks" not in (await ann.tap("Details", page)).text
    await end_by_admin(room)
    assert "Swedish Rams" in (await ann.rules()).text


async def test_erasing_oneself_does_not_undo_a_removal(room):
    ann, bo = await room.seat("Ann", "Bo")
    await in_menu(ann, "Remove player", "Bo")
    for _ in range(2):
        await forget(bo)
        await refused(room, bo.tap_table("Sit down"), "removed")
        await bo.prefer("ping_at_once")


async def test_a_player_removed_in_a_pause_is_free_for_other_tables_after_the_deal(room):
    ann, bo, cleo = await swedish(room)
    await in_menu(ann, "Pause", "Remove player", "Bo", "Confirm")
    bo = room.next_door().visit(bo)
    await bo.tap("Leave", await bo.slash("rams new"))
    assert room.state.is_paused
    await cleo.tap_table("Resume")
    await fold_deal(room)
    await play_tricks(room)
    assert "You have a seat" in (await bo.slash("rams new")).text


async def test_a_hand_that_was_buried_in_a_pause_comes_down_after_it(room):
    ann, bo, cleo = await swedish(room)
    await ann.tap("Join")
    await in_menu(ann, "Pause")
    await room.chat(5)
    await cleo.tap_table("Resume")
    assert bo.hand.id == max(room.env.backend.messages[room.channel.id])
    assert "Your turn" in bo.hand.text


async def test_a_double_tap_adds_deals_once(room):
    ann, *_ = await swedish(room)
    dialog = await ann.menu()
    await ann.tap("Add 3 deals", dialog)
    await refused(room, ann.tap_stale("Add 3 deals", dialog), "already added")
    assert room.state.options.deals == 15


async def test_a_closed_table_calls_its_players_to_a_rematch_only_once(room):
    await swedish(room, deals=1)
    await fold_deal(room)
    summary, zoe = room.table, room.member("Zoe")
    await zoe.tap("Rematch", summary)
    assert len(room.pings) == 1
    await zoe.tap_table("Leave")
    await zoe.tap("Rematch", summary)
    assert room.pings == []
