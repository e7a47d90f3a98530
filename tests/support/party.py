"""Members in one channel. They act only by tapping; the database says what came of it."""

from dataclasses import dataclass
from random import Random

from bot.domain.tables.table import Stage
from bot.storage.tables import tables
from engine.core.deal import Phase
from engine.core.moves import Move, Verb, parse_move
from engine.record import from_json
from tests.support.fake_discord import Message, User
from tests.support.host import eventually

_DROPPING_OUT = (Verb.FOLD, Verb.PASS)


def offered(message, action):
    """The ids of a message's enabled buttons for an action."""
    ids = (button.custom_id for button in message.buttons if not button.disabled)
    return [custom_id for custom_id in ids if custom_id.split(":")[1] == action]


def ends_deal(deal, move):
    deal = deal.apply(move)
    while deal.phase is Phase.PLAYING and len(deal.hands[deal.on_turn]) == 1 and not deal.call_due:
        deal = deal.apply(deal.legal_moves()[0])
    return deal.finished


@dataclass(frozen=True)
class Choice:
    """A move that a hand offers, and the place that it would take in the deal's record."""

    user: User
    hand: Message
    custom_id: str
    move: Move
    table_id: int
    deal_number: int
    index: int
    settles: bool


class Party:
    def __init__(self, host, channel=None, names=("Ann", "Bo", "Cleo")):
        self.host = host
        self.fake = host.fake
        self.channel = channel or self.fake.guild().channel()
        self.users = [self.fake.user(name) for name in names]
        self.random = Random(0)

    async def gather(self, **options):
        """The first opens a table, and the others sit down."""
        await self.fake.slash(self.users[0], self.channel, "rams new", **options)
        await eventually(lambda: self.tables and self.message_id)
        for guest in self.users[1:]:
            await self.tap_table(guest, "sit")
        await eventually(lambda: len(self.state.people) == len(self.users))
        return self

    async def start(self, **options):
        await self.gather(**options)
        await self.tap_table(self.users[0], "start")
        await self.until_shown("hand")
        await self.choice()
        return self

    @property
    def tables(self):
        """The public messages that show an open table."""
        public = self.channel.public
        return [each for each in public if offered(each, "manage") or offered(each, "start")]

    @property
    def pings(self):
        return [message for message in self.channel.public if message.text.startswith("<@")]

    def shown(self, action):
        """The newest public message with this button, pings aside."""
        boards = (m for m in reversed(self.channel.public) if m not in self.pings)
        return next((message for message in boards if offered(message, action)), None)

    async def until_shown(self, action):
        return await eventually(lambda: self.shown(action))

    def tap_table(self, user, action):
        table = self.shown(action)
        return self.fake.click(user, table, custom_id=offered(table, action)[0])

    def tap(self, choice):
        return self.fake.click(choice.user, choice.hand, custom_id=choice.custom_id)

    async def move(self, choice):
        """Tap a move, and wait until it is stored. A deferred answer comes before that."""
        before = self.deal.moves
        await self.tap(choice)
        await eventually(lambda: self.deal.moves != before)

    def stored(self):
        """The channel's latest table and its deal, as they are on disk."""
        sql = "SELECT state, record FROM tables WHERE channel_id = ? ORDER BY id DESC LIMIT 1"
        for state, record in self.host.query(sql, self.channel.id):
            return tables.load(state), record and from_json(record)
        return None, None

    @property
    def state(self):
        return self.stored()[0]

    @property
    def deal(self):
        return self.stored()[1]

    @property
    def message_id(self):
        """Of the latest table, as stored."""
        rows = self.host.query(
            "SELECT message_id FROM live_messages WHERE kind = 'table' AND item_id = ?",
            self.state.id,
        )
        return rows[0][0] if rows else None

    @property
    def payments(self):
        sql = "SELECT payer, payee, amount, reason FROM ledger WHERE table_id = ? ORDER BY id"
        return self.host.query(sql, self.state.id)

    def user_of(self, account):
        rows = self.host.query("SELECT user_id FROM members WHERE account = ?", account)
        return next((user for user in self.users if rows == [(user.id,)]), None)

    def choices(self):
        """What the hand of the member on turn offers, if it is up to date."""
        table, deal = self.stored()
        user = table.turn and self.user_of(table.turn.player)
        hands = [m for m in self.channel.private(user) if "▶️" in m.text] if user else []
        if not hands:
            return []
        here = f"rams:move:{table.id}:{table.deal_number}:{deal.moves_made[deal.on_turn]}:"
        ids = (each for each in offered(hands[-1], "move") if each.startswith(here))
        moves = {each: parse_move(each.removeprefix(here)) for each in ids}
        if deal.call_due:
            moves = dict.fromkeys(offered(hands[-1], "call"), Move(Verb.PARTY))
        place = table.id, table.deal_number, len(deal.moves)
        return [
            Choice(user, hands[-1], custom_id, move, *place, ends_deal(deal, move))
            for custom_id, move in moves.items()
            if move in deal.legal_moves()
        ]

    async def choice(self):
        """A move that keeps its player in the deal."""
        choices = await eventually(self.choices)
        return self.random.choice([c for c in choices if c.move.verb not in _DROPPING_OUT])

    async def play_to_the_brink(self):
        """Returns the move that will settle the deal."""
        while not (choice := await self.choice()).settles:
            await self.move(choice)
        return choice

    async def play_deal(self):
        await self.move(await self.play_to_the_brink())
        assert self.state.stage is not Stage.PLAYING

    async def play_to_the_end(self):
        """Play every deal that is left, until the summary is shown."""
        while True:
            await eventually(lambda: self.choices() or self.state.stage is not Stage.PLAYING)
            if self.state.stage is Stage.CLOSED:
                break
            if self.state.stage is Stage.PLAYING:
                await self.move(await self.choice())
            else:
                await self._deal_again()
        await self.until_shown("rematch")

    async def _deal_again(self):
        table = await self.until_shown("next_deal")
        button = offered(table, "next_deal")[0]
        await self.fake.click(self.user_of(self.state.people[0]), table, custom_id=button)
