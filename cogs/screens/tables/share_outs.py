"""The sharing of a pot, in words. Every screen tells it by these lines, before and after."""

from collections.abc import Callable, Iterable

from bot.domain.tables import pots
from bot.domain.tables.formats import format_of
from bot.domain.tables.table import ShareOut, Stage
from bot.i18n.localizer import Localizer, signed
from cogs.screens.markup import small
from cogs.screens.renderer import RenderContext


def told(tr: Localizer, name: Callable[[int], str], shared: ShareOut, *, is_done: bool) -> str:
    """One line: why the pot is shared, what each gains or loses in all, and any antes in that.

    While a deal is in hand the gains are not known, so it names those who owe an ante instead.
    """
    players = dict.fromkeys((*shared.shares, *shared.antes)) if shared.shares else {}
    nets = [f"{name(each)}\xa0{signed(shared.net(each))}" for each in players if shared.net(each)]
    why = tr("pot-was-shared" if is_done else "pot-will-be-shared", reason=str(shared.reason))
    line = f"🤝 {_sentence(why, nets)}"
    if not shared.antes:
        return line
    antes = tr("pot-antes-paid" if is_done else "pot-antes-due", ante=max(shared.antes.values()))
    return f"{line} {_sentence(antes, [] if nets else map(name, shared.antes))}"


def after_deal(ctx: RenderContext, number: int) -> list[str]:
    """A line for each time that the pot was shared after a deal."""
    return [told(ctx.tr, ctx.name, each, is_done=True) for each in ctx.table.shared_after(number)]


def coming(ctx: RenderContext) -> str:
    """Announce the share-out that comes before another deal, if one does."""
    shared = ctx.coming_share_out
    return told(ctx.tr, ctx.name, shared, is_done=False) if shared else ""


def standing_notice(ctx: RenderContext) -> str:
    """Say what would be paid if somebody left or the table closed, which can happen at any time."""
    table = ctx.table
    if ctx.coming_share_out or not (table.options.markers and format_of(table).open_seats):
        return ""
    if pots.still_to_deal(table):
        antes = ctx.tr("pot-antes-due", ante=table.game.ante)
        return small(f"{ctx.tr('pot-may-be-shared')}. {antes}.")
    is_empty = table.stage is Stage.RESTING and not table.pot.markers
    return "" if is_empty else small(f"{ctx.tr('pot-may-be-shared')}.")


def own_part(ctx: RenderContext, player: int, number: int) -> str:
    """What the sharing of the pot after a deal gave or cost one player."""
    net = ctx.table.net_shared(player, number)
    return ctx.tr("pot-shared-you", change=signed(net)) if net else ""


def _sentence(words: str, items: Iterable[str]) -> str:
    listed = ", ".join(items)
    return f"{words}: {listed}." if listed else f"{words}."
