"""Members who play by themselves: by buttons alone, in any language, at random but seeded.

await play_out(room, seed=1, after_move=room.restart)
"""

import inspect
from random import Random

_MOST_TAPS = 5000
_BID_CHANCE = 0.05
_NOT_MOVES = ("call", "hint", "rules", "last_deal", "guide", "review")


class Autoplayer:
    """`after_move` is called, and awaited if need be, after each tap. `avoid` names verbs of the
    deal record, such as "fold", that are chosen only for lack of anything else. With `stay_out`,
    everybody folds or passes whenever they may, which is the shortest way through a deal."""

    def __init__(self, room, *, seed=0, after_move=None, avoid=(), stay_out=False):
        self.room = room
        self.random = Random(seed)
        self.after_move = after_move
        self.avoid = avoid
        self.stay_out = stay_out
        self.taps = 0

    async def play_until(self, *actions):
        """Until the table offers one of these actions."""
        while not any(self.room.table.offers(action) for action in actions):
            await self.tap_once()

    async def tap_once(self):
        player, button, message = self.next_tap()
        await player.press(button, message)
        self.taps += 1
        assert self.taps < _MOST_TAPS, f"no end in sight at {self.room.table}"
        if self.after_move and inspect.isawaitable(outcome := self.after_move()):
            await outcome

    def next_tap(self):
        """Who taps which button of which message."""
        table = self.room.table
        if start := table.offers("start"):
            return self.room.host, start, table
        if next_deal := table.offers("next_deal"):
            return self.random.choice(self.room.present), next_deal, table
        player = self.room.awaited
        if player is None and self.room.state.is_gathering:
            return self.random.choice(self.room.present), table.offers("hand"), table
        assert player, f"nobody is on turn at {table}"
        # An old hand is tried first, as people do; if it is stale, the answer redraws it.
        if player.hand and (button := self._choose(player.hand)):
            return player, button, player.hand
        source = next(iter(self.room.pings), table)
        return player, source.offers("hand"), source

    def _choose(self, hand):
        call = hand.offers("call")
        if call and self.room.call_is_due:
            return call
        buttons = [b for b in hand.buttons if b.enabled and b.action not in _NOT_MOVES]
        ways_out = [b for b in buttons if b.verb in ("fold", "pass")]
        if self.stay_out and ways_out:
            return ways_out[0]
        if self.random.random() > _BID_CHANCE:
            buttons = [b for b in buttons if b.action != "bid"]
        wanted = [b for b in buttons if b.verb not in self.avoid] or buttons
        moves = [b for b in wanted if b.action != "pick"]
        if moves and self.random.random() < 0.5:  # Or five toggles would crowd the moves out.
            wanted = moves
        return self.random.choice(wanted) if wanted else None


async def play_deal(room, **options):
    """Play the deal in hand, or else start the next and play that. Options as for `Autoplayer`."""
    autoplayer = Autoplayer(room, **options)
    if room.table.offers("next_deal"):
        await autoplayer.tap_once()
    await autoplayer.play_until("next_deal", "rematch")


async def play_out(room, **options):
    """Play, from the lobby or from anywhere, until the table closes. Returns the taps made."""
    autoplayer = Autoplayer(room, **options)
    await autoplayer.play_until("rematch")
    return autoplayer.taps
