"""What members and admins do away from the cards, in any language."""

from tests.support.messages import Seen
from tests.support.player import Player

AWKWARD_NAMES = {
    "punctuation": "*_~`|<>[]()#:./@" * 2,
    "right-to-left": "ש_" * 16,
    "wide": "漢" * 32,
    "astral": "😀" * 32,
    # The longest that a name can become: narrow, astral and right-to-left, with astral marks.
    "longest": "\U0001e900\U0001e944" * 14 + "\U0001e900" * 4,
}


async def grant(admin, member, amount, reason="a gift"):
    return await admin.slash("rams-admin grant", member=member, amount=amount, reason=reason)


async def close_season(admin):
    return await admin.tap("Confirm", await admin.slash("rams-admin season"))


async def table_defaults(admin):
    """The page of the server's settings that has the house rules."""
    return await press(admin, "table_defaults", await admin.slash("rams-admin settings"))


async def choose_preset(admin, game, preset):
    """For the server. Returns the editor of house rules."""
    seen = await table_defaults(admin)
    for choice in game, preset:
        button = next(b for b in seen.buttons if b.custom_id.endswith(f":{choice}"))
        seen = await admin.press(button, seen)
    return seen


async def forget(member):
    return await member.tap("Confirm", await member.slash("rams forget-me"))


async def forge(member, custom_id, message=None):
    """Tap a button that the bot never drew, on a private message of the member's."""
    stored = member.room.stored((message or await member.slash("rams help")).id)
    button = {"type": 2, "style": 2, "label": "Forged", "custom_id": custom_id}
    stored.components = [{"type": 1, "components": [button]}]
    return await member.tap("Forged", Seen(stored))


async def rename(member, nick):
    member.room.env.backend.edit_member(member.room.guild.id, member.id, {"nick": nick})
    await member.room.env.settle()


def join(room, member):
    """The same person, as a member of this room's server."""
    return room.visit(Player(room, room.guild.add_member(member.actor.user)))


def set_locales(room, locales):
    """Give members a Discord language. simcord itself says `en-US` of everybody."""
    by_id = {str(player.id): locale for player, locale in locales.items()}

    def rewrite(event, payload):
        if event == "INTERACTION_CREATE":
            payload["locale"] = by_id.get(payload["member"]["user"]["id"], payload["locale"])

    room.env.backend.subscribers.insert(0, rewrite)


async def choose_language(admin, language):
    return await admin.slash("rams-admin settings", language=language)


async def press(player, action, message=None):
    """By default on the table."""
    message = message or player.room.table
    button = message.offers(action)
    assert button, f"no {action} in {message}"
    return await player.press(button, message)


async def press_id(player, ending, message):
    button = next(b for b in message.buttons if b.custom_id.endswith(ending))
    return await player.press(button, message)


async def tour(admin, member):
    """Every command away from the tables, and the screens behind their buttons."""
    for game in "swedish", "russian":
        await press(member, "manual", await member.rules(game))
        editor = await press_id(admin, game, await table_defaults(admin))
        for _ in range(2):
            editor = await admin.press(editor.buttons[-2], editor)  # The next page, if any.
    replay = await member.replay()
    while replay.buttons and replay.button("›").enabled:
        replay = await member.tap("›", replay)
    await member.slash("rams balance")
    await member.ratings()
    await admin.slash("rams profile", member=member)
    for actions in (), ["history"], ["preferences"], ["deals"], ["deals", "own_replay"]:
        await member.profile(*actions)
    await press(admin, "close_season", await admin.slash("rams-admin season"))
    await member.slash("rams balance", season=1)
    await press(member, "forget", await member.slash("rams forget-me"))
    await admin.replay()
