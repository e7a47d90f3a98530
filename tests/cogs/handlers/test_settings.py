"""`/rams-admin settings`: its options, its pages and its forms."""

from datetime import UTC, datetime

import discord
import pytest

from bot.domain.guilds import GuildSettings
from bot.i18n.localizer import LANGUAGES
from tests.support.forms import send_form
from tests.support.members import choose_language, forge, table_defaults
from tests.support.nights import CardNight
from tests.support.player import Player
from tests.support.trouble import DAY, delete_channel, deny

SETTINGS = "rams-admin settings"


def chosen(room):
    return room.env.bot.services.guilds.settings(room.guild.id)


async def open_form(player, name):
    page = await (table_defaults(player) if name == "tables" else player.slash(SETTINGS))
    custom_id = f"rams:settings_form:{name}"
    return await player.actor.click(player.room.handle(page), custom_id=custom_id)


async def fill_in(player, name, **changed):
    return await send_form(player, await open_form(player, name), **changed)


@pytest.fixture
async def manager(room, admin):
    role = room.guild.create_role("Managers")
    await admin.slash(SETTINGS, managers=role)
    command = room.env.backend.find_command("rams-admin", room.guild.id)
    room.guild.set_command_permissions(int(command["id"]), {role: True})
    return room.visit(
        Player(room, room.guild.add_member(room.env.create_user("Max"), roles=[role]))
    )


@pytest.fixture
def owner(room):
    return room.visit(Player(room, room.guild.add_member(room.guild.owner)))


def champions_role(room):
    """A role with no powers, which is below the bot's."""
    role = room.guild.create_role("Champion", permissions=discord.Permissions.none())
    bots = room.env.bot.get_guild(room.guild.id).me.top_role
    room.env.backend.edit_role(room.guild.id, bots.id, {"position": 50})
    return role


@pytest.mark.parametrize("option", ["club_channel", "managers", "champion_role", "season_weeks"])
async def test_each_of_the_clubs_options_is_kept_and_can_be_cleared(room, owner, option):
    value = {"club_channel": room.channel, "season_weeks": 8}.get(option, champions_role(room))
    await owner.slash(SETTINGS, **{option: value})
    await room.restart()
    assert getattr(chosen(room), option) == getattr(value, "id", value)
    await owner.slash(SETTINGS, clear=option)
    assert chosen(room) == GuildSettings()


async def test_the_game_and_the_seasons_length_can_be_unset_by_their_own_options(room, admin):
    await admin.slash(SETTINGS, game="russian", season_weeks=4)
    await admin.slash(SETTINGS, game="auto", season_weeks=0)
    assert chosen(room) == GuildSettings()


async def test_two_forms_set_up_a_club_and_can_take_it_down_again(room, owner):
    managers, champion = room.guild.create_role("Managers"), champions_role(room)
    club = await open_form(owner, "club")
    await room.restart()
    await send_form(owner, club, club_channel=room.channel, time_zone="UTC+3", season_weeks="8")
    page = await fill_in(owner, "roles", managers=managers, champion_role=champion)
    for phrase in room.channel.mention, managers.mention, champion.mention, "8 weeks":
        assert phrase in page.text
    assert f"UTC+3 · 🕒 {room.env.now().hour + 3:02}:" in page.text
    assert "Integrations" in page.text
    assert (page.private, page.pinged) == (True, [])

    before = chosen(room)
    for name in "club", "roles", "tables":
        await fill_in(owner, name)
    assert chosen(room) == before

    await fill_in(owner, "club", club_channel=[], time_zone="utc", season_weeks="None")
    await fill_in(owner, "roles", managers=[], champion_role=[])
    assert chosen(room) == GuildSettings()


async def test_the_tables_defaults_are_one_tap_further(room, admin):
    await admin.slash(SETTINGS, game="russian")
    changes = {"clock": "0", "deck": "red_and_black", "thread": "True", "game": "None"}
    page = await fill_in(admin, "tables", starting_balance="1 000", **changes)
    assert "By each player's language" in page.text
    assert chosen(room) == GuildSettings(
        clock=0, deck="red_and_black", thread=True, starting_balance=1000
    )


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["club", "roles", "tables"])
async def test_a_form_is_within_discords_limits(room, admin, language, name):
    await choose_language(admin, language)
    form = (await open_form(admin, name)).modal
    assert len(form["title"]) <= 45
    assert len(form["components"]) <= 5
    for field in form["components"]:
        assert len(field["label"]) <= 45
        assert len(field.get("description", "")) <= 100


@pytest.mark.parametrize("balance", ["49", "1000001", "-50", "lots", "²"])
async def test_one_bad_field_is_named_and_the_others_are_kept(room, admin, balance):
    page = await fill_in(admin, "tables", starting_balance=balance, clock="30")
    assert "from 50 to 1000000" in page.text
    page = await fill_in(admin, "club", time_zone="Mars", season_weeks="4")
    assert "don't know that time zone" in page.text
    assert chosen(room) == GuildSettings(clock=30, season_weeks=4)


async def test_a_time_zone_is_autocompleted_with_the_time_there(room, admin):
    await room.wait_until("2026-01-01 12:00")
    (first, *_) = await admin.actor.autocomplete(room.channel, SETTINGS, "time_zone", "моск")
    assert (first["name"], first["value"]) == ("Europe/Moscow · 🕒 15:00", "Europe/Moscow")
    assert len(await admin.actor.autocomplete(room.channel, SETTINGS, "time_zone", "a")) == 25


async def test_a_manager_changes_all_but_the_roles(room, manager):
    role, before = champions_role(room), chosen(room)
    page = await manager.slash(SETTINGS)
    assert "Roles" not in page.labels
    for answer in (
        await manager.slash(SETTINGS, managers=role),
        await manager.slash(SETTINGS, champion_role=role),
        await manager.slash(SETTINGS, clear="managers"),
        await forge(manager, "rams:settings_form:roles"),
    ):
        assert "Only somebody with Manage Server" in answer.text
    assert chosen(room) == before
    await fill_in(manager, "club", club_channel=room.channel, season_weeks="4")
    assert (chosen(room).club_channel, chosen(room).season_weeks) == (room.channel.id, 4)


@pytest.mark.parametrize("stays_a_manager", [True, False])
async def test_an_open_form_is_no_use_to_one_who_is_no_longer_an_admin(
    room, admin, manager, stays_a_manager
):
    shown, before = await open_form(admin, "roles"), chosen(room)
    roles = [before.managers] if stays_a_manager else []
    room.env.backend.edit_member(room.guild.id, admin.id, {"role_ids": roles})
    answer = await send_form(admin, shown, managers=room.guild.create_role("Friends"))
    assert "Manage Server" in answer.text
    assert chosen(room) == before


async def test_a_champions_role_with_a_power_is_refused(room, owner):
    role = room.guild.create_role("Mods", permissions=discord.Permissions(kick_members=True))
    assert "Not changed" in (await owner.slash(SETTINGS, champion_role=role)).text
    assert "Not changed" in (await fill_in(owner, "roles", champion_role=role)).text
    assert chosen(room) == GuildSettings()


async def test_a_form_that_is_saved_in_part_names_the_setting_that_it_left(room, admin):
    page = await fill_in(admin, "club", time_zone="Narnia", season_weeks="4")
    assert "Not changed: Time zone." in page.text
    assert chosen(room) == GuildSettings(season_weeks=4)


async def test_a_role_that_would_make_managers_by_accident_is_refused(room, owner):
    champion = champions_role(room)
    await owner.slash(SETTINGS, champion_role=champion)
    bots = room.guild.roles[room.env.backend.bot_user.name]
    for role, reason in (
        (room.guild.default_role, "Everybody can't"),
        (bots, "belongs to a bot"),
        (champion, "different roles"),
    ):
        assert reason in (await owner.slash(SETTINGS, managers=role)).text
        assert reason in (await fill_in(owner, "roles", managers=role)).text
    assert chosen(room) == GuildSettings(champion_role=champion.id)

    await owner.slash(SETTINGS, managers=champion, clear="champion_role")
    assert "different roles" in (await owner.slash(SETTINGS, champion_role=champion)).text
    assert chosen(room) == GuildSettings(managers=champion.id)


@pytest.mark.parametrize("lacking", ["view_channel", "send_messages"])
async def test_a_manager_cannot_choose_a_channel_that_is_shut_to_them(
    room, admin, manager, lacking
):
    await deny(shut := room.next_door(), lacking, member=manager)
    if lacking == "send_messages":  # Discord's pickers offer no channel that is hidden.
        assert "yourself" in (await manager.slash(SETTINGS, club_channel=shut.channel)).text
        assert "yourself" in (await fill_in(manager, "club", club_channel=shut.channel)).text
        assert chosen(room).club_channel is None

    await admin.slash(SETTINGS, club_channel=shut.channel)
    page = await fill_in(manager, "club", season_weeks="4")
    assert "Not changed" not in page.text
    assert (chosen(room).club_channel, chosen(room).season_weeks) == (shut.channel.id, 4)


async def test_each_permission_that_a_choice_lacks_is_named(room, owner):
    champion = champions_role(room)
    page = await owner.slash(SETTINGS, club_channel=room.channel, champion_role=champion)
    assert "⚠️" not in page.text

    bots = room.guild.roles[room.env.backend.bot_user.name]
    room.env.backend.edit_role(room.guild.id, bots.id, {"permissions": 0, "position": 0})
    await deny(room, "send_messages")
    page = await owner.slash(SETTINGS)
    for phrase in "Send Messages", "Pin Messages", "Manage Roles":
        assert phrase in page.text
    assert "Create Events" not in page.text


async def test_a_deleted_channel_or_role_is_reported_and_its_form_clears_it(room, admin):
    other, role = room.next_door(), room.guild.create_role("Managers")
    await admin.slash(SETTINGS, club_channel=other.channel, managers=role)
    await delete_channel(other)
    room.env.backend.delete_role(room.guild.id, role.id)
    page = await admin.slash(SETTINGS)
    assert "can't find the club's channel" in page.text
    assert "has been deleted" in page.text
    await fill_in(admin, "club")
    await fill_in(admin, "roles")
    assert chosen(room) == GuildSettings()


async def open_weekly_form(player):
    page = await player.slash(SETTINGS)
    custom_id = page.button("Weekly night").custom_id
    return await player.actor.click(player.room.handle(page), custom_id=custom_id)


def weekly_night(room):
    return room.env.bot.services.nights.weekly_in(room.guild.id)


async def test_an_untouched_form_sets_friday_night_in_the_clubs_channel_and_zone(room, admin):
    bots = room.guild.roles[room.env.backend.bot_user.name]
    room.env.backend.edit_role(room.guild.id, bots.id, {"permissions": 0})
    club = room.next_door()
    await admin.slash(SETTINGS, time_zone="Stockholm", club_channel=club.channel)
    page = await send_form(admin, await open_weekly_form(admin))

    starts_at = datetime(2026, 1, 2, 18, tzinfo=UTC).timestamp()
    assert f"Weekly night: next on <t:{starts_at:.0f}:F>, in <#{club.channel.id}>" in page.text
    assert "Create Events" in page.text
    assert any(seen.text.startswith("### Weekly night") for seen in club.messages())
    assert room.messages() == []


async def test_the_weekly_form_changes_only_what_is_touched_and_can_stop_the_night(room, manager):
    terms = {"game": "russian", "rounds": 2, "deals": 3}
    await manager.slash("rams night", day="monday", time="7.30pm", weekly=True, **terms)
    await CardNight(room).sign_up()
    before = weekly_night(room)
    await send_form(manager, await open_weekly_form(manager), day="tuesday")
    after = weekly_night(room)
    assert after.starts_at == before.starts_at + DAY
    assert (after.options, after.planned_rounds) == (before.options, 2)
    assert after.entrants == before.entrants != ()

    question = await send_form(manager, await open_weekly_form(manager), day="never")
    assert weekly_night(room)
    await manager.tap("Confirm", question)
    assert weekly_night(room) is None


async def test_a_weekly_form_that_is_refused_leaves_the_night_as_it_was(room, manager):
    await send_form(manager, await open_weekly_form(manager))
    before = weekly_night(room)
    read_only, threadless = room.next_door(), room.next_door()
    await deny(read_only, "send_messages", member=manager)
    await deny(threadless, "create_public_threads")
    for change, reason in (
        ({"time": "evening"}, "I can't read that time"),
        ({"channel": read_only.channel}, "you can see and write in"),
        ({"channel": threadless.channel}, "I need Create Public Threads there"),
    ):
        answer = await send_form(manager, await open_weekly_form(manager), **change)
        assert reason in answer.text
        assert weekly_night(room) == before


async def test_a_weekly_form_is_refused_from_one_who_is_no_longer_a_manager(room, admin, manager):
    form = await open_weekly_form(manager)
    await admin.slash(SETTINGS, clear="managers")
    await send_form(manager, form)
    assert weekly_night(room) is None
