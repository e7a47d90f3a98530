"""The lobby's buttons, and the house rules' editor."""

import pytest

from tests.support.members import forge, press_id, table_defaults
from tests.support.tables import TRIO, figures, refused, rule_button, seated, set_rules

HOSTS_BUTTONS = ("Clock", "Add computer", "Remove player", "House rules", "Hand over", "Lock")


async def test_start_and_the_buttons_of_settings_are_the_hosts(room):
    ann, bo = await room.seat("Ann", "Bo")
    zoe, settings = room.member("Zoe"), await ann.menu()
    assert room.table.labels == ["Sit down", "Start", "Leave", "Settings"]
    assert (await bo.menu()).labels == (await zoe.menu()).labels == ["Done", "Rules"]
    for button in *map(settings.button, HOSTS_BUTTONS), room.table.button("Start"):
        await refused(room, forge(bo, button.custom_id), "host")
        assert (await forge(zoe, button.custom_id)).private
    assert seated(room) == ["Ann", "Bo"]
    assert room.message(settings.id).parts == settings.parts


async def test_a_host_who_opens_a_dialog_is_not_idle(room):
    ann, bo = await room.seat("Ann", "Bo")
    for label in HOSTS_BUTTONS:
        await room.wait(100)
        settings = await ann.tap_table("Settings")
        await room.wait(100)
        await refused(room, bo.tap_table("Start"), "host")
        await ann.tap(label, settings)
        await room.wait(100)
        await refused(room, bo.tap_table("Start"), "host")


async def test_the_host_adds_and_removes_players(room):
    ann, bo = await room.seat("Ann", "Bo")
    await ann.tap_table("Add computer")
    assert seated(room) == ["Ann", "Bo", None]
    choice = await ann.tap_table("Remove player")
    assert choice.private
    assert choice.labels == ["Bo", "Fox\xa0🤖", "Back"]
    await ann.tap("Bo", choice)
    assert seated(room) == ["Ann", None]
    assert "removed" in bo.hand.text
    await refused(room, ann.tap_stale("Bo", choice), "no longer")


async def test_a_full_table_takes_neither_a_computer_nor_a_member(room):
    ann, *_ = await room.seat(*TRIO, "Dag", game="russian")
    settings = await ann.menu()
    await room.member("Eva").tap_table("Sit down")
    assert "Add computer" not in room.message(settings.id).labels
    await refused(room, ann.tap_stale("Add computer", settings), "full")
    await refused(room, room.member("Zoe").tap_table("Sit down"), "full")


async def test_a_host_who_leaves_loses_the_editor_and_an_emptied_lobby_frees_the_channel(room):
    ann, bo, cleo = await room.seat(*TRIO)
    editor = await ann.tap_table("House rules")
    await ann.tap_table("Leave")
    await refused(room, ann.tap("Beginners", editor), "host")
    await cleo.tap_table("Leave")
    await bo.tap_table("Leave")
    assert room.table.labels == ["Rematch"]
    await ann.slash("rams new")
    assert seated(room) == ["Ann"]


async def test_a_preset_replaces_the_rules_and_everybody_sees_them(room):
    ann, bo, _ = await room.seat(*TRIO)
    assert "Classic rules" in (await bo.menu()).text
    editor = await set_rules(ann, walkover="five")
    assert editor.private
    assert "If all others fold" in room.table.text
    await ann.tap("Beginners", editor)
    assert "Open swap" in room.table.text
    assert "Swap some cards" in room.table.text
    assert "If all others fold" not in room.table.text
    await room.wait(10)
    await ann.tap_table("Start")
    assert room.record["rules"] == {"open_swap": True, "partial_swap": True}


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        (
            "swedish",
            {"duty": "beat", "walkover": "five", "payout": "fifth"}
            | dict.fromkeys(("open_swap", "partial_swap", "rams_recalls_folded"), True),
        ),
        (
            "russian",
            {"deck": 52, "start": 31, "party_call": "auto", "aces": True, "four_aces": "fifty"}
            | dict.fromkeys(("four_jacks", "queen_of_spades", "eldest_must_play"), True)
            | dict.fromkeys(("no_exchange_at_five", "no_third_pass", "no_pass_at_five"), True),
        ),
    ],
)
async def test_every_single_rule_can_be_set_and_reaches_the_deal(room, game, rules):
    ann, *_ = await room.seat(*TRIO, game=game)
    await set_rules(ann, **rules)
    await ann.tap_table("Start")
    assert room.record["rules"] == rules


async def test_mushka_with_aces_is_refused_with_the_reason(room):
    (ann,) = await room.seat("Ann", game="russian")
    editor = await set_rules(ann, "Aces")
    while not (mushka := rule_button(editor, "mushka")):
        editor = await ann.press(editor.buttons[-2], editor)
    answer = await refused(room, ann.press(mushka, editor), "combined")
    assert answer.id == editor.id
    assert "Classic" in answer.labels


async def test_the_starting_score_steps_within_its_limits(room):
    ann, _ = await room.seat("Ann", "Bo", game="russian")
    editor = await set_rules(ann, start=6)
    assert 6 in figures(room.table.text)
    assert "−5" not in editor.labels
    editor = await ann.tap("−1", editor)
    assert not {"−1", "−5"} & set(editor.labels)
    while rule_button(editor, "start").label != "200":
        editor = await ann.press(rule_button(editor, "start"), editor)
    assert not {"+1", "+5"} & set(editor.labels)
    await room.wait(10)
    await ann.tap_table("Start")
    assert room.record["scores"] == [200, 200]


async def test_the_hosts_dialogs_are_cleared_away_so_that_the_hand_is_in_view(room):
    ann, *_ = await room.seat(*TRIO)
    only_the_hand = [ann.hand_id]
    await ann.tap("Done", await ann.tap("Back", await ann.tap_table("House rules")))
    assert [seen.id for seen in ann.messages] == only_the_hand

    await ann.tap_table("Remove player")
    editor = await ann.tap("Beginners", await ann.tap_table("House rules"))
    assert [seen.id for seen in ann.messages] == [*only_the_hand, editor.id]
    await room.wait(10)
    await ann.tap_table("Start")
    (hand,) = ann.messages
    assert hand.offers("move")


async def test_a_server_can_make_a_rule_of_the_table_its_default(room, admin):
    editor = await press_id(admin, "swedish", await table_defaults(admin))
    for _ in range(2):
        editor = await admin.press(editor.buttons[-2], editor)
    await admin.press(rule_button(editor, "fresh_pot"), editor)
    await room.restart()
    await room.seat("Ann")
    assert "Fresh pot" in room.table.text
