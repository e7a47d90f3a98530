"""A player's private message, from the lobby to the last receipt."""

from collections.abc import Hashable
from dataclasses import dataclass

from bot.domain.tables import clock, lobby
from bot.domain.tables.formats import format_of, house_rules_of
from bot.domain.tables.leaving import has_left
from bot.domain.tables.players import is_person
from bot.domain.tables.table import Departure, Exit, Pause, Stage, Table
from bot.i18n.localizer import signed
from cogs.buttons.tables.hand import DealAgainButton, RulesButton, ShowHandButton
from cogs.buttons.tables.table import LeaveButton, ResumeButton
from cogs.screens import house_rules
from cogs.screens.components import Accent, Part, Screen, Style, button, panel, rows, text
from cogs.screens.learning_buttons import guide_button, review_button
from cogs.screens.markup import dotted, small
from cogs.screens.renderer import RenderContext, Renderer
from cogs.screens.tables import status, terms
from cogs.screens.tables.elsewhere import sit_button
from cogs.screens.tables.hand_controls import HandControls, as_shown
from cogs.screens.tables.hand_in_play import hand_in_play
from cogs.screens.tables.lobby import new_terms, rules_notice
from cogs.screens.tables.receipt import own_result
from cogs.screens.tables.summary import outcome
from engine.ai.advice import Advice
from engine.core.cards import Cards
from engine.core.views import PublicView, SeatView


@dataclass(frozen=True)
class HandExtras:
    """What a tap adds to the hand that answers it: a note, marked cards, a bid or a hint."""

    note: str = ""
    picked: Cards | None = None  # None leaves the toggled cards as they were.
    bidding: bool = False
    advice: Advice | None = None  # It stays on the hand until its seat has moved.
    lesson_title: str = ""  # In the guide it replaces "Your turn", and what each choice means.


def hand_version(table: Table, player: int | None, own_progress: Hashable) -> Hashable:
    """Return a value that changes exactly when a player's hand must be redrawn.

    Other players' moves leave it unchanged, unless they bring this player's turn.
    """
    if _saw_it_close(table, player):
        return "closed"
    if table.winding_up:
        return "closing"
    if player not in table.people:
        return "unseated", table.departure_of(player), lobby.is_open(table) and table.options
    if table.is_away(player):
        return "away", player in table.barred, has_left(table, player)
    if player in table.seating.waiting or table.stage is Stage.LOBBY:
        changes = table.hosting.rules_changed_at and table.options
        return "not dealt in", table.ending, changes, table.is_gathering, _deals_next(table, player)
    if table.is_paused:
        return "paused", table.pauses[Pause.HOST]
    if table.stage is Stage.RESTING:
        return table.stage, table.deal_number, len(table.share_outs), table.seating.waiting
    turn = (clock.deadline(table),) if _is_on_turn(table, player) else None
    return table.stage, table.deal_number, own_progress, turn


def hand_screen(
    ctx: RenderContext, player: int | None, view: SeatView | None, extras: HandExtras
) -> Screen:
    """Build a player's private message for the table's stage and their place at it."""
    table, tr = ctx.table, ctx.tr
    note = text(extras.note)
    parts: list[Part | None]
    offers: list[Part | None] = []
    gone = table.departure_of(player)
    is_settled = view is not None and table.stage in (Stage.RESTING, Stage.CLOSED)
    result = own_result(ctx, view) if view and is_settled else []
    if player in table.barred:
        parts = [text(*result, tr("night-removed" if table.night else "farewell-removed"))]
    elif _saw_it_close(table, player):
        short = _farewell(ctx, gone) if gone and gone.exit is Exit.SHORT else ""
        parts = [text(*result, tr("table-closed"), *outcome(ctx, player), short)]
        offers = [ctx.next_game_button(), review_button(ctx) if view else None]
    elif table.winding_up:
        parts = [text(tr("table-closing"))]
    elif gone and gone.exit is Exit.TERMS_CHANGED and lobby.is_open(table):
        return new_terms(ctx, was_seated=True)
    elif player not in table.people:
        parts = [text(*result, _farewell(ctx, gone))]
        offers = [sit_button(tr, table)] if gone and gone.exit is Exit.AWAY else []
    elif table.is_away(player):
        parts = [text(tr("hand-left" if has_left(table, player) else "hand-away"))]
        offers = [button(tr("button-come-back"), ShowHandButton(table.id), Style.PRIMARY)]
    elif view is None or player in table.seating.waiting:
        parts, offers = _before_a_deal(ctx, player, extras.note)
    elif table.is_paused:
        parts = [text(status.paused(ctx), ctx.renderer.large(as_shown(view))), note]
        offers = [ctx.button(ResumeButton, Style.GOOD)] if format_of(table).has_host else []
    elif table.stage is Stage.RESTING:
        parts = [text(*result, _before_the_next_deal(ctx, player)), note]
        again = DealAgainButton(table.id, table.deal_number)
        offers = [button(tr("button-next_deal"), again, Style.GOOD), review_button(ctx)]
    else:
        controls = HandControls(ctx, view, _is_on_turn(table, player), extras.picked or ())
        advice = hint(ctx.renderer, view.public, extras.advice) if extras.advice else ""
        notes = "\n".join(filter(None, [advice, extras.note]))
        return hand_in_play(
            controls, notes, bidding=extras.bidding, lesson_title=extras.lesson_title
        )
    return [panel(*parts, accent=Accent.QUIET), *rows(*offers)]


def hint(renderer: Renderer, public: PublicView, advice: Advice) -> str:
    best, *next_best = renderer.adviser(public).hint(advice)
    return "\n".join([f"💡 {best}", *map(small, next_best)])


def _is_on_turn(table: Table, player: int | None) -> bool:
    return table.awaited is not None and table.awaited.player == player


def _deals_next(table: Table, player: int | None) -> bool:
    """Whether this is the first of the members who wait for a seat."""
    return next(filter(is_person, table.seating.waiting), 0) == player


def _saw_it_close(table: Table, player: int | None) -> bool:
    return table.stage is Stage.CLOSED and player in (*table.people, *table.lineup)


def _farewell(ctx: RenderContext, gone: Departure | None) -> str:
    """Say why a player no longer has a seat."""
    if gone and gone.may_return_at:
        return ctx.tr("short-until", time=str(int(gone.may_return_at)))
    return ctx.tr(f"farewell-{gone.exit if gone else Exit.LEFT}")


def _before_the_next_deal(ctx: RenderContext, player: int | None) -> str:
    """Say what Next deal would give or cost this player, if it would first share the pot."""
    net = ctx.coming_share_out.net(player or 0) if ctx.coming_share_out else 0
    return ctx.tr("pot-to-be-shared-you", change=signed(net)) if net else ""


def _before_a_deal(
    ctx: RenderContext, player: int | None, note: str
) -> tuple[list[Part | None], list[Part | None]]:
    """Return the text and the buttons for a player who has not been dealt in yet."""
    table, tr = ctx.table, ctx.tr
    promise = tr("hand-next-deal" if table.deal_number else "hand-lobby")
    if table.is_gathering:
        promise = tr("hand-gathering")
    if _deals_next(table, player):
        promise = tr("hand-dealing-next", ante=table.game.ante)
    lines = [tr("last-deal") if table.ending else promise]
    offers = [ctx.button(RulesButton), guide_button(tr, table.game.name)]
    if lobby.is_open(table) and table.hosting.rules_changed_at:
        brief = house_rules.in_brief(tr, house_rules_of(table.options))
        lines += [
            rules_notice(ctx),
            small(dotted(terms.in_brief(tr, table), terms.of_the_clock(tr, table), brief)),
        ]
        offers.append(ctx.button(LeaveButton))
    words = "" if ctx.renderer.in_words else small(tr("words-offer"))
    return [text(*lines, note, words)], offers
