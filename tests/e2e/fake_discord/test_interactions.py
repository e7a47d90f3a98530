import pytest

from tests.support.fake_discord import Unanswered
from tests.support.fake_discord.drawing import code_of, view


async def test_a_command_carries_its_options_locale_and_permissions(fake, client, channel, ann):
    channel.forbid_sending()
    fake.slash(ann, channel, "rams-admin grant", member=fake.user("Bo"), amount=5)
    heard = await client.hear()
    assert heard.data["options"][0]["name"] == "grant"
    assert [option["type"] for option in heard.data["options"][0]["options"]] == [6, 4]
    assert heard.locale.value == "sv-SE"
    assert heard.permissions.manage_guild
    assert heard.app_permissions.view_channel
    assert not heard.app_permissions.send_messages


async def test_a_hand_is_private_and_edited_only_by_a_live_token(fake, client, target, ann):
    channel = fake.world.channels[target.id]
    command = fake.slash(ann, channel, "rams new")
    first = await client.hear()
    await first.response.send_message(view=view("hand", ids=("fold",)), ephemeral=True)
    hand = (await command).message
    assert channel.private(ann) == [hand]
    assert channel.visible_to(fake.user("Bo")) == []
    assert await code_of(target.get_partial_message(hand.id).edit(view=view("no"))) == 10008

    fake.expire_tokens(ann)
    assert await code_of(first.edit_original_response(view=view("no"))) == 50027
    tap = fake.click(ann, hand, "Fold")
    second = await client.hear()
    await second.response.edit_message(view=view("folded"))
    assert (await tap).how == "update"
    assert hand.text == "folded"
    await second.edit_original_response(view=view("receipt"))
    assert hand.text == "receipt"
    await second.delete_original_response()
    assert channel.private(ann) == []


async def test_the_first_follow_up_keeps_the_audience_of_the_defer(fake, client, channel, ann):
    fake.slash(ann, channel, "rams balance")
    heard = await client.hear()
    await heard.response.defer(thinking=True)
    await heard.followup.send("first", ephemeral=True)
    await heard.followup.send("second", ephemeral=True)
    assert [message.text for message in channel.public] == ["first"]
    assert [message.text for message in channel.private(ann)] == ["second"]


async def test_a_repeated_interaction_takes_only_one_answer(fake, client, channel, ann):
    fake.slash(ann, channel, "rams new").deliver()
    await (await client.hear()).response.send_message("one")
    assert await code_of((await client.hear()).response.send_message("two")) == 40060


async def test_an_answer_after_three_seconds_is_too_late(fake, client, channel, ann):
    command = fake.slash(ann, channel, "rams new")
    command.sent_at -= 3
    assert await code_of((await client.hear()).response.send_message("late")) == 10062
    with pytest.raises(Unanswered):
        await command
