"""One server's records stay in it, and only those with Manage Server command the bot."""

import pytest

from tests.support.database import all_rows
from tests.support.members import close_season, forge, forget, grant, join, table_defaults
from tests.support.tables import deal_suits, taps

ADMIN_BUTTONS = [
    "rams:settings",
    "rams:server_rules:swedish",
    "rams:server_rules:swedish:0:cutthroat",
    "rams:server_rules:russian:0:start:15",
    "rams:close_season:1",
]


@pytest.fixture
async def abroad(room):
    """Another server, where Zelda has won a deal and the table is still open."""
    abroad = room.other_server()
    await deal_suits(abroad, "Zelda", "Yngve", "Xerxes")
    await taps(abroad, "Join, Fold, Fold")
    return abroad


async def test_a_member_of_two_servers_starts_afresh_in_each(room, admin, abroad):
    zelda = join(room, abroad.players[0])
    answers = [await zelda.slash("rams balance")]
    answers += [await look() for look in (zelda.payments, zelda.profile, zelda.replay)]
    for seen, phrase in zip(answers, ("Nobody", "none yet", "No deals", "No deal"), strict=True):
        assert phrase in seen.text

    await grant(admin, zelda, 7)
    assert room.balance(zelda) == 107
    assert abroad.balance(zelda) == 105
    await close_season(admin)
    await forget(zelda)
    await admin.slash("rams-admin settings", starting_balance=500)
    board = await abroad.member("Newcomer").slash("rams balance")
    assert "Zelda · 105" in board.text
    assert "has 100 markers" in board.text
    assert "Season" not in board.text


async def test_a_forged_button_reaches_nothing_in_another_server(room, admin, abroad):
    before, table = all_rows(room), abroad.state
    ((deal,),) = room.query("SELECT id FROM deals")
    for custom_id in (
        f"rams:leaderboard:{admin.id}:{table.host}:1:0:season",
        f"rams:leaderboard:{abroad.host.id}:{table.host}:1:0:season",
        f"rams:replay:{deal}:1:›",
        *(f"rams:{action}:{table.id}" for action in ("hand", "show", "sit", "end", "rematch")),
    ):
        answer = await forge(admin, custom_id)
        assert "Zelda" not in answer.text
        assert not answer.cards
    assert all_rows(room) == before


@pytest.mark.parametrize("season", [-1, 2])
async def test_a_button_for_a_season_that_never_was_is_refused(room, admin, season):
    answer = await forge(admin, f"rams:leaderboard:{admin.id}:0:{season}:0:season")
    assert "no such season" in answer.text


async def test_admin_commands_handed_to_a_plain_member_change_nothing(room):
    ann, *_ = await deal_suits(room)
    command = room.env.backend.find_command("rams-admin", room.guild.id)
    room.guild.set_command_permissions(int(command["id"]), {ann.actor: True})
    before = all_rows(room)
    for answer in (
        await ann.slash("rams-admin settings", starting_balance=999),
        await grant(ann, ann, 50),
        await ann.slash("rams-admin end"),
        await ann.slash("rams-admin season"),
    ):
        assert "Manage Server" in answer.text
        assert answer.private
    assert all_rows(room) == before


async def test_admin_buttons_do_nothing_for_a_plain_member(room, admin):
    ann = room.member("Ann")
    await grant(admin, ann, 5)
    question = await admin.slash("rams-admin season")
    room.stored(question.id).flags &= ~64  # As if the admin's private message were public.
    before = all_rows(room)

    assert "Manage Server" in (await ann.tap("Confirm", question)).text
    assert room.message(question.id).text == question.text
    for custom_id in ADMIN_BUTTONS:
        assert "Manage Server" in (await forge(ann, custom_id)).text
    assert all_rows(room) == before


async def test_an_admins_buttons_stop_working_when_the_right_is_lost(room, admin):
    question = await admin.slash("rams-admin season")
    editor = await admin.tap("House rules", await table_defaults(admin))
    room.env.backend.edit_member(room.guild.id, admin.id, {"role_ids": []})
    before = all_rows(room)
    assert "Manage Server" in (await admin.tap("Confirm", question)).text
    assert "Manage Server" in (await admin.tap("Beginners", editor)).text
    assert all_rows(room) == before
