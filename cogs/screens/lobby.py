"""The table before its first deal."""

from bot.domain.formats import format_of
from cogs.custom_ids import ButtonKind, custom_id
from cogs.screens import house_rules
from cogs.screens.components import Screen, Style, button, divider, message, panel, rows, text
from cogs.screens.markup import dotted, small
from cogs.screens.renderer import RenderContext
from cogs.screens.status import top_up_note, unseated_notes
from cogs.screens.user_text import NAME_WIDTH, plain


def lobby(ctx: RenderContext) -> Screen:
    table, tr = ctx.table, ctx.tr
    options, allowed = table.options, table.options.rules.seats
    seats = [
        dotted(f"{n}\\. **{ctx.name(s.player)}**", tr("host") if s.player == table.host else "")
        for n, s in enumerate(table.seats, start=1)
    ]
    lacking = allowed[0] - len(table.seats)
    level = tr("button-level", level=tr(f"level-{options.level}"))
    return [
        panel(
            text(ctx.title(), _terms(ctx), small(_clock(ctx))),
            divider(),
            text(
                *seats,
                small(tr("lobby-seats", free=allowed[-1] - len(table.seats))),
                tr("lobby-fills-up", computers=lacking) if lacking > 0 else "",
                *unseated_notes(ctx),
                top_up_note(ctx),
            ),
            divider(),
            text(*house_rules.in_force(tr, options.rules) or [small(tr("classic-rules"))]),
        ),
        *rows(
            ctx.button(ButtonKind.SIT, Style.PRIMARY),
            ctx.button(ButtonKind.LEAVE),
            ctx.button(ButtonKind.START, Style.GOOD),
        ),
        *rows(
            ctx.button(ButtonKind.ADD_COMPUTER),
            ctx.button(ButtonKind.CHOOSE_REMOVAL),
            ctx.button(ButtonKind.TABLE_RULES),
            button(level, custom_id(ButtonKind.LEVEL, table.id)) if options.practice else None,
        ),
    ]


def removal_choice(ctx: RenderContext) -> Screen:
    table = ctx.table
    label = ctx.renderer.names(ctx.members, lambda name: plain(name, NAME_WIDTH))
    others = [
        button(label(seat.player), custom_id(ButtonKind.REMOVE, table.id, seat.player))
        for seat in table.seats
        if seat.player != table.host
    ]
    return message(ctx.tr("remove-whom" if others else "remove-nobody"), *others)


def _terms(ctx: RenderContext) -> str:
    options, tr = ctx.table.options, ctx.tr
    played_for = "practice" if options.practice else options.format
    length = "terms-most-deals" if format_of(ctx.table).has_stake else "terms-deals"
    return dotted(tr(f"terms-{played_for}", stake=options.stake), tr(length, deals=options.deals))


def _clock(ctx: RenderContext) -> str:
    key = "terms-clock" if len(ctx.table.people) > 1 else "terms-clock-alone"
    return ctx.tr(key, clock=ctx.tr(f"clock-{ctx.table.options.clock}"))
