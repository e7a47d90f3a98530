"""Looking things up: the rules, the leaderboard, payments, statistics. And being forgotten."""

from bot.refused import Refused
from bot.storage import leaderboard, ledger, members, statistics
from bot.storage.members import Member, Person
from cogs.custom_ids import Action, custom_id
from cogs.delivery.reply import Reply
from cogs.desk import Desk
from cogs.screens import records as screens
from cogs.screens.confirmation import confirmation
from cogs.screens.manual import manual
from cogs.screens.parts import message
from cogs.screens.user_text import escaped

_HISTORY_LENGTH = 10


async def rules(desk: Desk, reply: Reply, game: str | None, page: str = "short") -> None:
    """With this channel's house rules, or else the server's."""
    preferences = desk.bot.servers.preferences(reply.guild_id)
    sitting = desk.bot.tables.in_channel(reply.channel_id)
    if sitting and game in (None, sitting.table.game):
        in_force = sitting.table.options.rules
    else:
        in_force = preferences.rules(game or preferences.game)
    await reply.show(lambda: manual(reply.words, in_force, detailed=page == "details"))


async def balance(desk: Desk, reply: Reply, person: Person | None, season: int | None) -> None:
    subject = person or reply.person
    focus = await desk.bot.club.recognise(reply.guild_id, subject)
    await _show_leaderboard(desk, reply, focus, subject.name, season, 0)


async def turn_page(
    desk: Desk, reply: Reply, caller: int, account: int, season: int, page: int, *_: str
) -> None:
    """The caller turns the page for everybody. Anybody else gets a copy of their own."""
    if caller == reply.person.user_id:
        reply.in_place = True
        focus = await members.holder(desk.bot.database, reply.guild_id, account)
    else:
        focus = None
    focus = focus or await desk.bot.club.recognise(reply.guild_id, reply.person)
    await _show_leaderboard(desk, reply, focus, reply.person.name, season, page)


async def history(desk: Desk, reply: Reply) -> None:
    member = await desk.bot.club.recognise(reply.guild_id, reply.person)
    database = desk.bot.database
    entries = await ledger.history(database, member.account, _HISTORY_LENGTH) if member else []
    await reply.show(lambda: screens.history(reply.words, entries))


async def stats(desk: Desk, reply: Reply, person: Person | None) -> None:
    subject = person or reply.person
    totals, net = statistics.Totals(), 0
    if member := await desk.bot.club.recognise(reply.guild_id, subject):
        totals, net = await statistics.totals(desk.bot.database, member.account)
    await reply.show(lambda: screens.statistics(reply.words, subject.name, totals, net))


async def offer_to_forget(desk: Desk, reply: Reply) -> None:
    await desk.bot.club.check_forgettable(reply.guild_id, reply.person.user_id, _names(reply))
    question = reply.words("forget-confirm")
    await reply.show(lambda: confirmation(reply.words, question, custom_id(Action.FORGET)))


async def forget(desk: Desk, reply: Reply) -> None:
    await desk.bot.club.forget(reply.guild_id, reply.person.user_id, _names(reply))
    await reply.show(lambda: message(reply.words("forgotten")))


def _names(reply: Reply) -> set[str]:
    user = reply.interaction.user
    return {user.display_name, user.global_name or user.name, user.name}


async def _show_leaderboard(
    desk: Desk, reply: Reply, focus: Member | None, name: str, season: int | None, number: int
) -> None:
    servers, guild_id = desk.bot.servers, reply.guild_id
    seasons = servers.season(guild_id)
    shown = season or seasons
    if not 1 <= shown <= seasons:
        raise Refused("no-such-season", seasons=seasons)
    account = focus.account if focus else 0
    past = shown if shown < seasons else None
    page = await leaderboard.page(desk.bot.database, guild_id, past, number, account)
    unranked = reply.words(
        "unranked-then" if past else "unranked",
        name=escaped(focus.name if focus else name),
        markers=servers.preferences(guild_id).starting_balance,
    )

    def address(*place: object) -> str:
        return custom_id(Action.LEADERBOARD, reply.person.user_id, account, *place)

    await reply.show(
        lambda: screens.leaderboard(
            reply.words, page, season=shown, seasons=seasons, unranked=unranked, address=address
        )
    )
