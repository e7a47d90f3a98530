"""Opening a table, and calling one back into view."""

from bot.refused import Refused
from bot.storage import tables as stored
from bot.tables.commands import WindUp
from bot.tables.evenings import EVENINGS
from bot.tables.table import DEFAULT_STAKE, Ending, Options, Stage
from cogs import permissions
from cogs.delivery.reply import Reply
from cogs.desk import Desk
from cogs.handlers.table import open_hand, sit_down
from cogs.handlers.visit import Visit, at_table
from engine.ai.advice import Level

# The table is given this long to be posted first, so that the hand comes to lie below it.
_TABLE_HEAD_START_SECONDS = 1


async def new_table(
    desk: Desk,
    reply: Reply,
    game: str | None,
    practice: bool,
    deals: int | None,
    clock: int | None,
    stake: int | None,
) -> None:
    preferences = desk.bot.servers.preferences(reply.guild_id)
    game = game or preferences.game
    evening = EVENINGS[game]
    if stake and evening.scores_are_markers:
        raise Refused("stake-not-here")
    if stake and practice:
        raise Refused("stake-not-in-practice")
    if stake is None:
        stake = 0 if practice or evening.scores_are_markers else DEFAULT_STAKE
    options = Options(
        rules=preferences.rules(game),
        practice=practice,
        deals=deals or evening.default_deals,
        clock=clock or preferences.clock,
        stake=stake,
        level=Level.PLAIN if practice else Level.EXPERT,
    )
    await _open(desk, reply, options)


async def rematch(desk: Desk, reply: Reply, table_id: int) -> None:
    table = await stored.find(desk.bot.database, table_id, reply.channel_id)
    if table is None:
        raise Refused("rematch-too-old")
    reply.in_place = False  # On an old hand, the new one would lie above its table.
    other = desk.bot.tables.in_channel(reply.channel_id)
    if other and other.table.stage is Stage.LOBBY and other.table.options == table.options:
        await at_table(sit_down)(desk, reply, other.table.id)  # Somebody tapped Rematch first.
    else:
        await _open(desk, reply, table.options)


async def bring_table(desk: Desk, reply: Reply) -> None:
    venue = desk.courier.in_channel(reply.channel_id)
    if venue is None:
        raise Refused("no-table")
    visit = Visit(desk, reply, venue)
    if permissions.may_post(reply.interaction):
        await venue.ask_again()
        venue.move_down()
        await venue.delivered(_TABLE_HEAD_START_SECONDS)
    if not visit.sitting.seats(reply.person.user_id):
        permissions.require_posting(reply.interaction, reply.words)
        await reply.tell(reply.words("table-brought"))
        return
    with venue.answer_first():
        await open_hand(visit)


async def _open(desk: Desk, reply: Reply, options: Options) -> None:
    permissions.require_posting(reply.interaction, reply.words)
    sitting = await desk.bot.tables.open(
        reply.guild_id, reply.channel_id, reply.person, options, reply.locale
    )
    venue = desk.courier.venue(sitting.table.id, reply.channel_id)
    await venue.delivered(_TABLE_HEAD_START_SECONDS)
    if venue.refused:
        await desk.bot.timekeeper.insist(sitting.table.id, WindUp(Ending.UNREACHABLE))
        raise Refused("cannot-post")
    await venue.hands.answer(reply)
