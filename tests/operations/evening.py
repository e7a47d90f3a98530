"""Playing by the buttons, to fill a database."""

from random import Random

_AVOIDED = {"Rams!", "Hint", "Partiya!", "Exchange", "Next deal"}


async def play_deal(room, *, moves=200, seed=0):
    """Make legal moves until the deal is over, or this many are made. Returns how many."""
    random = Random(seed)
    for made in range(moves):
        if (player := room.on_turn) is None:
            return made
        await player.tap(random.choice(choices(player.hand)))
    return moves


def choices(hand):
    if words := [label for label in hand.labels if label not in _AVOIDED]:
        return [label for label in words if label not in ("Fold", "Pass")]
    return [button.card for button in hand.buttons if button.card and button.enabled] or hand.labels


async def play_out(room, player):
    await player.tap_table("Start")
    await play_deal(room)
    while "Rematch" not in room.table.labels:
        await player.tap_table("Next deal")
        await play_deal(room)
