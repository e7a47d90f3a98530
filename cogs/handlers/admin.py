"""What those with Manage Server can do. Wrap each handler in `admin_only`."""

from functools import partial

from bot.refused import Refused
from bot.storage.members import Person
from bot.storage.servers import Preferences
from bot.tables import lobby
from bot.tables.commands import WindUp
from bot.tables.table import Ending
from cogs import permissions
from cogs.custom_ids import Action, custom_id
from cogs.delivery.reply import Reply
from cogs.desk import Desk, Handler
from cogs.screens import house_rules
from cogs.screens.confirmation import confirmation
from cogs.screens.parts import button, message
from cogs.screens.settings import settings as settings_screen
from cogs.screens.user_text import escaped, is_blank


def admin_only(handler: Handler) -> Handler:
    async def checked(desk: Desk, reply: Reply, *arguments: object) -> None:
        permissions.require_admin(reply.interaction)
        await handler(desk, reply, *arguments)

    return checked


async def settings(desk: Desk, reply: Reply, changes: dict[str, object]) -> None:
    bot = desk.bot
    if changes:
        await bot.club.change_preferences(reply.guild_id, lambda p: p.model_copy(update=changes))
    await reply.show(lambda: settings_screen(reply.words, bot.servers.preferences(reply.guild_id)))
    if "language" in changes:
        for venue in desk.courier.in_server(reply.guild_id):
            venue.redraw()


async def edit_rules(desk: Desk, reply: Reply, game: str, page: int = 0, *change: str) -> None:
    note = ""
    if command := house_rules.requested_change(change):

        def amend(preferences: Preferences) -> Preferences:
            amended = {game: lobby.amended(preferences.rules(game), command).changes()}
            return preferences.model_copy(update={"house_rules": preferences.house_rules | amended})

        try:
            await desk.bot.club.change_preferences(reply.guild_id, amend)
        except Refused as refusal:
            note = refusal.reason(reply.words)
    rules = desk.bot.servers.preferences(reply.guild_id).rules(game)
    address = partial(custom_id, Action.SERVER_RULES, game)
    back = button(reply.words("button-back"), custom_id(Action.SETTINGS))
    await reply.show(lambda: house_rules.editor(reply.words, rules, page, address, note, back))


async def grant(
    desk: Desk, reply: Reply, person: Person, is_bot: bool, amount: int, note: str
) -> None:
    if is_bot:
        raise Refused("grant-to-bot")
    if not amount:
        raise Refused("grant-nothing")
    if is_blank(note):
        raise Refused("grant-needs-reason")
    balance = await desk.bot.club.grant(reply.guild_id, reply.person, person, amount, note.strip())
    key = "granted" if amount > 0 else "taken"
    name = escaped(person.name)
    await reply.tell(reply.words(key, name=name, markers=abs(amount), balance=balance))


async def end(desk: Desk, reply: Reply, channel_id: int | None) -> None:
    sitting = desk.bot.tables.in_channel(channel_id or reply.channel_id)
    if sitting is None or sitting.table.guild_id != reply.guild_id:
        raise Refused("no-table-to-end")
    await desk.bot.tables.submit(sitting.table.id, WindUp(Ending.ADMIN))
    await reply.tell(reply.words("admin-ended"))


async def offer_season(desk: Desk, reply: Reply) -> None:
    desk.bot.club.check_season_can_close(reply.guild_id)
    servers, words = desk.bot.servers, reply.words
    season = servers.season(reply.guild_id)
    markers = servers.preferences(reply.guild_id).starting_balance
    target = custom_id(Action.CLOSE_SEASON, season)
    question = words("season-confirm", season=season, markers=markers)
    await reply.show(lambda: confirmation(words, question, target))


async def close_season(desk: Desk, reply: Reply, season: int) -> None:
    await desk.bot.club.close_season(reply.guild_id, reply.person, season)
    await reply.show(lambda: message(reply.words("season-closed", season=season, next=season + 1)))
