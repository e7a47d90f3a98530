"""What the club's tests do again and again."""

from simcord.backend import serializers

from tests.harness.messages import Seen
from tests.harness.room import Player

DAY = 24 * 3600
HEARTS, SPADES, CLUBS, DIAMONDS = (f"A{s} K{s} Q{s} J{s} 10{s}" for s in "HSCD")


async def grant(admin, member, amount, reason="a gift"):
    return await admin.slash("rams-admin grant", member=member, amount=amount, reason=reason)


async def close_season(admin):
    return await admin.tap("Confirm", await admin.slash("rams-admin season"))


async def choose_preset(admin, game, preset):
    """For the server. Returns the editor of house rules."""
    seen = await admin.slash("rams-admin settings")
    for choice in game, preset:
        button = next(b for b in seen.buttons if b.custom_id.endswith(f":{choice}"))
        seen = await admin.press(button, seen)
    return seen


async def forget(member):
    return await member.tap("Confirm", await member.slash("rams forget-me"))


async def deal_suits(room, *names, **options):
    """Start a table of three. The first holds five trumps and speaks first; the third deals."""
    players = await room.seat(*names or ("Ann", "Bo", "Cleo"), **options)
    room.deck.stack(HEARTS, SPADES, CLUBS, turned="7H", stock=DIAMONDS, dealer=2)
    await players[0].tap_table("Start")
    return players


async def play(room, *taps):
    """Each label or card is tapped by whoever is on turn."""
    for name in taps:
        await room.awaited.tap(name)


async def play_tricks(room):
    """Everybody plays their first legal card, until the deal is over."""
    while player := room.awaited:
        await player.tap(next(b.card for b in player.hand.buttons if b.card and b.enabled))


async def forge(member, custom_id):
    """Tap a button that the bot never drew, on a private message of the member's."""
    stored = member.room.stored((await member.slash("rams rules")).id)
    button = {"type": 2, "style": 2, "label": "Forged", "custom_id": custom_id}
    stored.components = [{"type": 1, "components": [button]}]
    return await member.tap("Forged", Seen(stored))


async def rename(member, nick):
    member.room.env.backend.edit_member(member.room.guild.id, member.id, {"nick": nick})
    await member.room.env.settle()


def join(room, member):
    """The same person, as a member of this room's server."""
    return room.visit(Player(room, room.guild.add_member(member.actor.user)))


async def remove_bot(room, *, noticed=True):
    """Returns the way to add it again."""
    backend = room.env.backend
    guild = backend.guilds.pop(room.guild.id)
    if noticed:
        backend.emit("GUILD_DELETE", {"id": str(guild.id)})
        await room.env.settle()

    async def add_again(*, noticed=True):
        backend.guilds[guild.id] = guild
        if noticed:
            backend.emit("GUILD_CREATE", serializers.guild_create_payload(backend, guild))
            await room.env.settle()

    return add_again
