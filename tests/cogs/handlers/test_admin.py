import pytest

from tests.support.database import all_rows, rank_everybody
from tests.support.members import choose_preset, close_season, grant
from tests.support.player import Player
from tests.support.tables import deal_suits, play_tricks, taps


def ordered_by(room, reason):
    """The ledger's entries for a reason: the amount, and the id of whoever ordered it."""
    sql = "SELECT amount, user_id FROM ledger JOIN members ON account = made_by WHERE reason = ?"
    return sorted(room.query(sql, reason))


async def test_settings_survive_a_restart_and_apply_to_new_tables_alone(room, admin):
    ann, *_ = await deal_suits(room)
    live = room.state.options
    await admin.slash("rams-admin settings", starting_balance=250, game="russian", clock=30)
    await choose_preset(admin, "swedish", "cutthroat")
    editor = await choose_preset(admin, "russian", "mushka")
    assert "250" in (await admin.tap("Back", editor)).text
    await room.restart()

    assert room.state.options == live
    assert room.balance(ann) == 100
    second, third = room.next_door(), room.next_door()
    (dag,) = await second.seat("Dag")
    assert second.state.game.name == "russian"
    assert second.state.options.clock == 30
    assert second.state.options.rules.changes() == {"mushka": True}
    assert room.balance(dag) == 250
    await third.seat("Eva", game="swedish", clock=120)
    assert third.state.options.rules.duty == "beat"
    assert third.state.options.clock == 120


async def test_one_setting_is_changed_without_losing_the_others(room, admin):
    await admin.slash("rams-admin settings", starting_balance=250, language="en")
    settings = await admin.slash("rams-admin settings", game="russian")
    assert settings.private
    for phrase in "250", "game: Russian":
        assert phrase in settings.text
    assert "English" in (await admin.tap("Back", settings)).text
    assert "English" not in (await admin.slash("rams-admin settings", language="auto")).text


async def test_house_rules_that_clash_are_refused_and_the_old_ones_kept(room, admin):
    editor = await choose_preset(admin, "russian", "mushka")
    editor = await admin.tap(next(name for name in editor.labels if "More" in name), editor)
    before = all_rows(room)
    aces = next(b for b in editor.buttons if b.custom_id.endswith(":aces:True"))
    assert "can't be combined" in (await admin.press(aces, editor)).text
    assert all_rows(room) == before


async def test_a_grant_is_in_the_ledger_with_who_made_it(room, admin):
    ann = room.member("Ann")
    assert "130" in (await grant(admin, ann, 30)).text
    await grant(admin, ann, -130)
    await grant(admin, admin, 7)
    assert room.balance(ann) == 0
    assert room.balance(admin) == 107
    assert ordered_by(room, "grant") == [(7, admin.id), (30, admin.id), (130, admin.id)]


@pytest.mark.parametrize(
    ("amount", "reason", "why"),
    [
        (0, "a gift", "can't be 0"),
        (-106, "a fine", "only 105"),
        (5, "\u3164\u200b", "Give a reason"),
    ],
)
async def test_a_grant_that_makes_no_sense_is_refused(room, admin, amount, reason, why):
    ann = room.member("Ann")
    await grant(admin, ann, 5)
    before = all_rows(room)
    assert why in (await grant(admin, ann, amount, reason)).text
    assert all_rows(room) == before


async def test_a_bot_gets_no_markers(room, admin):
    robot = Player(room, room.guild.add_member(room.env.create_user("Robot", bot=True)))
    assert "Bots have no" in (await grant(admin, robot, 5)).text


async def test_markers_that_a_deal_could_cost_cannot_be_taken(room, admin):
    ann, bo, _ = await deal_suits(room)
    await taps(room, "Join")
    refusal = await grant(admin, bo, -81)  # A failed rams would cost 15, and he owes an ante.
    assert "at most 80" in refusal.text
    assert f"<#{room.channel.id}>" in refusal.text

    await grant(admin, bo, -80)
    await taps(room, "Rams!, Confirm")
    await play_tricks(room)
    assert room.balance(ann) == 105
    assert room.balance(bo) == 5


async def test_a_grant_during_a_deal_is_in_the_next_one(room, admin):
    ann, bo, _ = await deal_suits(room)
    await grant(admin, bo, 400)
    await taps(room, "Fold, Join, Fold")
    await ann.tap_table("Next deal")
    assert room.balance(bo) == 505
    assert "505" in room.table.text


async def test_end_settles_the_table_in_any_channel_of_the_server(room, admin):
    players = await deal_suits(room)
    elsewhere = room.next_door().visit(admin)
    assert "no open table" in (await elsewhere.slash("rams-admin end")).text
    await elsewhere.slash("rams-admin end", channel=room.channel)
    assert "Rematch" in room.table.labels
    assert sum(map(room.balance, players)) == 300


async def test_a_season_is_archived_and_everybody_starts_afresh(room, admin):
    ann, bo = room.member("Ann"), room.member("Bo")
    await grant(admin, ann, 50)
    await grant(admin, bo, -100)
    rank_everybody(room)
    await close_season(admin)
    await room.restart()

    assert ordered_by(room, "season") == [(150, admin.id)]
    assert "end of the season" in (await ann.payments()).text
    board = await bo.slash("rams balance")
    assert "Nobody has played" in board.text
    await bo.slash("rams new")
    assert room.balance(bo) == 100

    await bo.tap("Season 1", board)
    past = room.message(board.id)
    assert "Ann · 150" in past.text
    assert "Bo: 0 markers, rank 2" in past.text
    assert (await bo.slash("rams balance", season=1)).text == past.text
    assert "did not play" in (await admin.slash("rams balance", season=1)).text
    refusal = await bo.slash("rams balance", season=3)
    assert refusal.private
    assert "no such season" in refusal.text


async def test_a_season_waits_for_tables_played_for_markers_but_not_for_practice(room, admin):
    question = await admin.slash("rams-admin season")
    await room.next_door().seat("Dag", markers=False)
    await room.seat("Ann")
    before = all_rows(room)
    for refusal in await admin.tap("Confirm", question), await admin.slash("rams-admin season"):
        assert f"<#{room.channel.id}>" in refusal.text
    assert all_rows(room) == before

    await admin.slash("rams-admin end")
    assert "season 2" in (await admin.tap("Confirm", question)).text


async def test_two_confirmations_close_one_season(room, admin):
    first, second = [await admin.slash("rams-admin season") for _ in range(2)]
    await admin.tap("Confirm", first)
    assert "already closed" in (await admin.tap("Confirm", second)).text
    assert room.query("SELECT season FROM servers") == [(2,)]
