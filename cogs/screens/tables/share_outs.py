"""The sharing of a pot, in words. Every screen tells it by these lines, before and after."""

from collections.abc import Callable

from bot.domain.tables import pots
from bot.domain.tables.formats import format_of
from bot.domain.tables.table import ShareOut, Stage
from bot.i18n.localizer import Localizer, signed
from cogs.screens.markup import small
from cogs.screens.renderer import RenderContext


def told(tr: Localizer, name: Callable[[int], str], shared: ShareOut, *, is_done: bool) -> str:
    """One line: why the pot is shared, who pays an ante first, and what each gains or loses."""
    players = dict.fromkeys((*shared.shares, *shared.antes)) if shared.shares else {}
    nets = ", ".join(
        f"{name(each)}\xa0{signed(shared.net(each))}" for each in players if shared.net(each)
    )
    line = tr(
        "pot-was-shared" if is_done else "pot-will-be-shared",
        reason=str(shared.reason),
        each=min(shared.shares.values(), default=0),
        ante=max(shared.antes.values(), default=0),
        names=", ".join(map(name, shared.antes)),
    )
    return f"🤝 {line} {tr('pot-shared-in-all', changes=nets)}" if nets else f"🤝 {line}"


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
    if table.stage is Stage.RESTING and not (table.pot.markers or pots.still_to_deal(table)):
        return ""
    return small(ctx.tr("pot-may-be-shared", ante=table.game.ante))


def own_part(ctx: RenderContext, player: int, number: int) -> str:
    """What the sharing of the pot after a deal gave or cost one player."""
    net = ctx.table.net_shared(player, number)
    return ctx.tr("pot-shared-you", change=signed(net)) if net else ""
