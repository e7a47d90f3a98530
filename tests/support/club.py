"""Card nights over the wire, played by their buttons."""

import asyncio

from bot.domain.tables.table import Stage
from bot.storage import nights
from tests.support.fake_discord import Thread
from tests.support.party import Party


class Club:
    """Members who hold night after night, and pick up from wherever a restart finds them."""

    def __init__(self, host, people, **options):
        self.host, self.fake, self.options = host, host.fake, options
        self.channel = self.fake.guild().channel()
        self.users = [self.fake.user(f"P{number}") for number in range(people)]
        self.round_turning = asyncio.Event()
        self.calls_more = True

    @property
    def nights(self):
        sql = f"SELECT {nights.COLUMNS} FROM nights WHERE guild_id = ? ORDER BY id"
        return [nights.load(row) for row in self.host.query(sql, self.channel.guild.id)]

    @property
    def threads(self):
        return [each for each in self.channel.guild.channels if isinstance(each, Thread)]

    async def tap(self, user, night, task):
        if self.channel.public:
            target = f"rams:night:{night.id}:{task}"
            await self.fake.click(user, self.channel.public[-1], custom_id=target).answered()

    async def act(self):
        night = next((each for each in self.nights if not each.ending), None)
        if night is None and self.calls_more:
            await self.fake.slash(
                self.users[0], self.channel, "rams night", **self.options
            ).answered()
        elif night and len(night.entrants) < len(self.users):
            await self.tap(self.users[len(night.entrants)], night, "sign_up")
        elif night and not night.rounds:
            self.round_turning.set()
            await self.tap(self.users[0], night, "start")
        elif night:
            await self.play_tables(night)

    async def play_tables(self, night):
        """One tap at each of a night's tables."""
        playing = [n for n, table in night.tables.items() if table.table_id and not table.ending]
        await asyncio.gather(*(self._play(night, n, len(playing) == 1) for n in playing))

    async def play(self):
        while True:
            await self.act()
            await asyncio.sleep(0.02)

    async def _play(self, night, number, is_last):
        party = Party(self.host, self.fake.world.channels[night.threads[number]], names=())
        party.users, table = self.users, party.state
        if choices := party.choices():
            choice = party.random.choice(choices)
            if is_last and choice.settles:
                self.round_turning.set()
            await party.tap(choice).answered()
        elif table.stage is not Stage.CLOSED:
            awaited = (
                [table.turn.player] if table.turn else {*table.people} - {*table.seating.ready}
            )
            for user in filter(None, map(party.user_of, awaited)):
                if party.shown("hand"):
                    await party.tap_table(user, "hand").answered()
