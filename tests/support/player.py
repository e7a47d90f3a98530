"""A member of a simulated server, who types commands and taps buttons in one room."""

from tests.support.messages import Seen

_HAND_ACTIONS = {"move", "pick", "bid", "call", "hint", "deal_again", "show", "resume"}
_HAND_ACTIONS |= {"practice", "new_practice", "guide", "retry", "daily", "daily_result"}
_HAND_ACTIONS |= {"play_challenge"}
_OPENING_ACTIONS = {"sit", "hand", "rematch", "start", "next_deal", "leave", "leave_confirmed"}


class Player:
    def __init__(self, room, actor):
        self.room = room
        self.actor = actor
        self.id = actor.id
        self.hand_id = None

    @property
    def name(self):
        return self.actor.name

    @property
    def messages(self):
        """The private messages that this member can see, oldest first."""
        return [seen for seen in self.room.messages(self.id) if seen.private]

    @property
    def hand(self):
        """If it has gone, the one that was sent in its place."""
        if self.hand_id and not self.room.stored(self.hand_id):
            later = (seen for seen in reversed(self.messages) if seen.id > self.hand_id)
            self.hand_id = next((s.id for s in later if s.parts[0]["type"] == 17), self.hand_id)
        return self.room.message(self.hand_id)

    async def slash(self, command, **options):
        options = {k: v.actor if isinstance(v, Player) else v for k, v in options.items()}
        result = await self.actor.slash(self.room.channel, command, **options)
        return self._answer(
            result, opens_hand=command in ("rams new", "rams table", "rams practice", "rams daily")
        )

    async def tap(self, name, message=None):
        """Tap a label or a card, by default on the hand. Returns the answer, if it shows one."""
        message = message or self.hand
        return await self.press(message.button(name), message)

    async def press(self, button, message):
        result = await self.actor.click(self.room.handle(message), custom_id=button.custom_id)
        opens_hand = button.action in _OPENING_ACTIONS
        return self._answer(result, opens_hand or button.action in _HAND_ACTIONS)

    async def tap_table(self, name):
        """Tap a button of the table, or else of its Menu or Settings."""
        table = self.room.table
        if any(button.label == name for button in table.buttons):
            return await self.tap(name, table)
        return await self.tap(name, await self.menu())

    async def menu(self):
        """Open the table's Menu, or in a lobby its Settings."""
        table = self.room.table
        return await self.press(table.offers("manage") or table.offers("table_settings"), table)

    async def profile(self, *actions):
        """Open one's own profile, and tap the button with each of these actions in turn."""
        seen = await self.slash("rams profile")
        for action in actions:
            assert seen.offers(action), f"no {action} in {seen}"
            seen = await self.press(seen.offers(action), seen)
        return seen

    async def payments(self):
        return await self.profile("history")

    async def replay(self):
        """Of the channel's latest deal."""
        return await self.profile("deals", "channel_deals")

    async def prefer(self, *names):
        """Turn these preferences on. Returns the screen of preferences."""
        seen = await self.profile("preferences")
        for name in names:
            seen = await self._choose(seen, f":{name}:1")
        return seen

    async def rules(self, game=None):
        door = await self.slash("rams help")
        seen = await self.press(door.offers("how_to_play"), door)
        return await self._choose(seen, f"manual:{game}:short")

    async def ratings(self, game=None, **options):
        """The ratings' tab of `/rams balance`, which is given the options."""
        seen = await self._choose(await self.slash("rams balance", **options), ":tab:ratings")
        return await self._choose(seen, f":game:ratings:{game}")

    async def _choose(self, seen, ending):
        """Tap the button whose id ends so. Without one, the screen shows that choice already."""
        button = next((b for b in seen.buttons if b.custom_id.endswith(ending)), None)
        return await self.press(button, seen) if button else seen

    async def confirm(self, name):
        """Tap a button of the table, and Confirm if that is asked for."""
        answer = await self.tap_table(name)
        asked = answer and answer.private and "Confirm" in answer.labels
        return await self.tap("Confirm", answer) if asked else answer

    async def tap_stale(self, name, snapshot):
        """Tap a button as it was in a snapshot, like a client that missed an edit."""
        stored = self.room.stored(snapshot.id)
        current = stored.components
        button = next(
            p for p in snapshot.parts if p.get("custom_id") == snapshot.button(name).custom_id
        )
        stale = [{"type": 1, "components": [button | {"disabled": False}]}]
        stored.components = stale
        try:
            return await self.tap(name, Seen(stored))
        finally:
            if stored.components is stale:
                stored.components = current

    def _answer(self, result, opens_hand):
        assert result.acknowledged, "This interaction failed"
        response = (result.followups or [result.response])[-1]
        seen = response and self.room.message(response.id)
        is_panel = seen and seen.private and seen.parts[0]["type"] == 17
        if opens_hand and is_panel:
            self.hand_id = seen.id
        return seen
