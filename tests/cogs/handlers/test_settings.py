"""`/rams-admin settings`: its options, its screen and its forms."""

import pytest

SETTINGS = "rams-admin settings"


def chosen(room):
    return room.env.bot.services.guilds.settings(room.guild.id)


@pytest.mark.parametrize("option", ["club_channel", "managers", "champion_role", "season_weeks"])
async def test_each_of_the_clubs_options_is_kept_and_can_be_cleared(room, owner, option):
    role = room.guild.create_role("Some")
    value = {"club_channel": room.channel, "season_weeks": 8}.get(option, role)
    await owner.slash(SETTINGS, **{option: value})
    await room.restart()
    assert getattr(chosen(room), option) == getattr(value, "id", value)
    await owner.slash(SETTINGS, clear=option)
    assert getattr(chosen(room), option) is None


@pytest.fixture
def owner(room):
    return room.member("Owner", admin=True)
