"""Private games: in a direct message, and played by their buttons."""

import json
from random import Random

from cogs.buttons.tables.hand import MoveButton
from engine.core.views import seat_view
from engine.record import from_json
from tests.support.members import forge
from tests.support.player import Player
from tests.support.room import Room


class _InDirectMessages:
    """A user's handle, with the arguments that a member's takes."""

    def __init__(self, user):
        self.id, self.name, self.click, self._user = user.id, user.name, user.click, user

    async def slash(self, _, command, **options):
        return await self._user.slash(command, **options)


def in_dm(player):
    """The same person, in their direct messages with the bot."""
    room, user = player.room, player.actor.user
    dm = Room(room.env, room.settings, room.deck, room.guild, user.dm_channel)
    return Player(dm, _InDirectMessages(user))


def record_of(room, kind="practice"):
    ((record,),) = room.query("SELECT record FROM private_games WHERE kind = ?", kind)
    return json.loads(record)


async def play_hand(player, seed=0, after_move=lambda: None):
    """Random moves that keep the player in, until the deal is over."""
    random = Random(seed)
    while moves := [b for b in player.hand.buttons if b.enabled and b.action == "move"]:
        staying = [button for button in moves if button.verb not in ("fold", "pass")]
        await player.press(random.choice(staying or moves), player.hand)
        after_move()


async def play_daily_by(choose, player, **options):
    """Play a daily by a function from a seat's view to a move. Returns the result."""
    await player.slash("rams daily", **options)
    while "See the result" not in player.hand.labels:
        if "Next deal" in player.hand.labels:
            await player.tap("Next deal")
            continue
        ((daily_id, number, record),) = player.room.query(
            "SELECT id, state ->> 'deal_number', record FROM private_games WHERE kind = 'daily'"
            " AND player = (SELECT id FROM private_players WHERE user_id = ?)",
            player.id,
        )
        view = seat_view(from_json(record), 0)
        move = MoveButton(daily_id, number, view.moves_made, choose(view))
        await forge(player, move.custom_id, player.hand)  # It spares the marking of cards.
    return await player.tap("See the result")


async def play_daily(player, seed=0, **options):
    """Returns the result."""
    await player.slash("rams daily", **options)
    while "See the result" not in player.hand.labels:
        await play_hand(player, seed)
        assert not {"Hint", "Review"} & {*player.hand.labels}
        if "Next deal" in player.hand.labels:
            await player.tap("Next deal")
    return await player.tap("See the result")


async def fold_daily(player):
    """The shortest way to the result of a Swedish daily."""
    await player.slash("rams daily")
    while "See the result" not in (labels := player.hand.labels):
        if way_out := {"Fold", "Next deal"} & {*labels}:
            await player.tap(way_out.pop())
        else:
            await play_hand(player)
    return await player.tap("See the result")
