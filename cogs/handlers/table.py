"""The buttons on a table's public message, and the dialogs that they open."""

from functools import partial

from bot.refused import Refused
from bot.tables import commands, lobby
from bot.tables.table import Stage
from cogs.custom_ids import Action, custom_id
from cogs.delivery.reply import Reply, remove_private
from cogs.desk import Desk
from cogs.handlers.visit import Visit
from cogs.screens import house_rules
from cogs.screens.confirmation import confirmation
from cogs.screens.lobby import removal_choice
from cogs.screens.parts import Style, button, message
from engine.ai.advice import Level


async def sit_down(visit: Visit) -> None:
    if visit.sitting.seats(visit.reply.person.user_id):
        await open_hand(visit)
        return
    await visit.submit(commands.SitDown())
    await visit.venue.hands.answer(visit.reply)


async def open_hand(visit: Visit) -> None:
    await visit.come_back()
    await visit.venue.hands.answer(visit.reply)
    await visit.touch()


async def leave(visit: Visit, *, confirmed: bool) -> None:
    reply, words = visit.reply, visit.reply.words
    try:
        await visit.submit(commands.Leave(confirmed))
    except commands.ConfirmFirst:
        target = custom_id(Action.LEAVE_CONFIRMED, visit.table.id)
        question = words(f"leave-confirm-{visit.table.game}")
        await reply.show(lambda: confirmation(words, question, target))
        return
    stands_in = visit.table.is_away(visit.player) and visit.table.stage is not Stage.CLOSED
    if reply.in_place or not visit.venue.hands.is_live(reply.person.user_id):
        await reply.show(lambda: message(words("left-away" if stands_in else "farewell-left")))
    else:
        await reply.acknowledge()


async def add_computer(visit: Visit) -> None:
    await visit.submit(commands.AddComputer())
    await visit.reply.acknowledge()


async def choose_removal(visit: Visit) -> None:
    lobby.require_host(visit.table, visit.player)
    await visit.reply.show(lambda: removal_choice(visit.scene()))
    visit.venue.dialog.keep(visit.reply)
    await visit.touch()


async def remove(visit: Visit, player: int) -> None:
    await visit.submit(commands.RemovePlayer(player))
    removed = visit.reply.words("removed", name=visit.scene().name(player))
    await visit.reply.show(lambda: message(removed))


async def next_level(visit: Visit) -> None:
    levels = list(Level)
    following = levels[(levels.index(visit.table.options.level) + 1) % len(levels)]
    await visit.submit(commands.SetLevel(following))
    await visit.reply.acknowledge()


async def edit_rules(visit: Visit, page: int = 0, *change: str) -> None:
    lobby.require_host(visit.table, visit.player)
    words, note = visit.reply.words, ""
    if command := house_rules.requested_change(change):
        try:
            await visit.submit(command)
        except Refused as refusal:
            note = refusal.reason(words)
    address = partial(custom_id, Action.TABLE_RULES, visit.table.id)
    rules = visit.table.options.rules
    done = button(words("button-done"), custom_id(Action.DISMISS), Style.PRIMARY)
    await visit.reply.show(lambda: house_rules.editor(words, rules, page, address, note, done))
    visit.venue.dialog.keep(visit.reply)
    if command is None:
        await visit.touch()


async def dismiss(desk: Desk, reply: Reply) -> None:
    await reply.acknowledge()
    if reply.in_place:
        await remove_private(reply.interaction)


async def start(visit: Visit) -> None:
    await visit.submit(commands.Start())
    await _see_cards(visit)


async def next_deal(visit: Visit) -> None:
    await visit.submit(commands.NextDeal())
    await _see_cards(visit)


async def end(visit: Visit) -> None:
    await visit.submit(commands.End())
    if visit.table.stage is Stage.CLOSED:
        await visit.reply.acknowledge()
    else:
        await visit.reply.tell(visit.reply.words("ends-after-deal"))


async def _see_cards(visit: Visit) -> None:
    if visit.venue.hands.is_live(visit.reply.person.user_id):
        await visit.reply.acknowledge()
    else:
        await visit.venue.hands.answer(visit.reply)
