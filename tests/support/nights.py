"""A card night in a simulated server, played by its buttons."""

from bot.domain.tables.table import Stage
from bot.storage import nights
from tests.support.autoplay import Autoplayer
from tests.support.members import press
from tests.support.player import Player


def stored_night(query, night_id=None):
    """By default, the latest."""
    sql = f"SELECT {nights.COLUMNS} FROM nights WHERE id = coalesce(?, id) ORDER BY id DESC LIMIT 1"
    (row,) = query(sql, night_id)
    return nights.load(row)


class CardNight:
    """A night whose members make random moves."""

    stay_out = False

    def __init__(self, room):
        self.room = room
        self.id = None  # Set it to stay with one night when another follows.
        self.people = []
        self._threads = {}

    @classmethod
    async def called(cls, room, people, **options):
        """The first calls it, and the others sign up. By default a round is one Russian deal."""
        night = cls(room)
        night.people.append(room.member("P0"))
        await night.people[0].slash("rams night", **{"game": "russian", "deals": 1} | options)
        for _ in range(people - 1):
            await night.sign_up()
        return night

    @classmethod
    async def started(cls, room, people, **options):
        night = await cls.called(room, people, **options)
        await night.tap(night.people[0], "Start")
        return night

    @property
    def state(self):
        return stored_night(self.room.query, self.id)

    @property
    def message(self):
        ((message_id,),) = self.room.query(
            "SELECT message_id FROM live_messages WHERE kind = 'night'"
            " AND item_id = coalesce(?, item_id) ORDER BY item_id DESC LIMIT 1",
            self.id,
        )
        return self.room.message(message_id)

    async def sign_up(self):
        self.people.append(self.room.member(f"P{len(self.people)}"))
        return await self.tap(self.people[-1], "Sign up")

    async def tap(self, person, label):
        """A button of the night's message, or else of its Menu. With Confirm, if asked for."""
        is_on_message = any(button.label == label for button in self.message.buttons)
        offering = self.message if is_on_message else await person.tap("Menu", self.message)
        answer = await person.tap(label, offering)
        asked = answer and answer.private and "Confirm" in answer.labels
        return await person.tap("Confirm", answer) if asked else answer

    def table(self, number):
        """The room of its thread, with everybody in it."""
        thread_id = self.state.threads[number]
        thread = self._threads.setdefault(thread_id, self.room.thread(thread_id))
        thread.players += [Player(thread, p.actor) for p in self.people[len(thread.players) :]]
        return thread

    def seated_at(self, number):
        thread = self.table(number)
        return [thread.player_of(account) for account in self.state.tables[number].people]

    async def gather(self, number, absent=()):
        for person in self.seated_at(number):
            if person and person.id not in {each.id for each in absent}:
                await press(person, "hand")

    async def play_table(self, number, absent=()):
        """Those who are absent tap nothing, and time passes whenever the table waits for them."""
        thread, table_id = self.table(number), self.state.tables[number].table_id
        autoplayer = Autoplayer(thread, seed=table_id, stay_out=self.stay_out)
        absent_ids = {each.id for each in absent}
        if thread.state.stage is Stage.LOBBY:
            await self.gather(number, absent)
        while (table := thread.open_table) and table.id == table_id:
            if table.stage is Stage.RESTING:
                await self.room.wait(10.01)
            elif table.stage is Stage.LOBBY:
                await self.room.wait(120.01)
            elif thread.awaited.id in absent_ids:
                await self.room.wait(table.options.clock + 0.01)
            else:
                await autoplayer.tap_once()

    async def play_round(self, absent=()):
        round_number = len(self.state.rounds)
        for number in self.state.tables:
            # While time passes at one table, another may end by its clock.
            if not self.state.rounds[round_number - 1][number - 1].ending:
                await self.play_table(number, absent)

    async def play_out(self, absent=()):
        while not self.state.ending:
            await self.play_round(absent)

    def points(self, person):
        """By round; None where they had none."""
        sql = "SELECT account FROM members WHERE user_id = ?"
        ((account,),) = self.room.query(sql, person.id)
        scores = (
            next((t.scores[account] for t in r if account in t.scores), None)
            for r in self.state.rounds
        )
        return [score and score.points for score in scores]


class BriefNight(CardNight):
    """A night whose members fold or pass, for a test that is not about the cards."""

    stay_out = True
