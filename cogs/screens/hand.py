"""A player's private message, from the lobby to the last receipt."""

from collections.abc import Hashable
from dataclasses import dataclass

from bot.domain import clock
from bot.domain.table import Departure, Exit, Stage, Table
from cogs.custom_ids import ButtonKind, custom_id
from cogs.screens import status
from cogs.screens.components import Accent, Part, Screen, Style, button, divider, panel, rows, text
from cogs.screens.hand_controls import HandControls
from cogs.screens.markup import dotted, small
from cogs.screens.receipt import receipt
from cogs.screens.renderer import RenderContext, Renderer
from cogs.screens.summary import outcome
from engine.ai.advice import Advice, Ground
from engine.core.cards import Cards
from engine.core.deal import Phase, Stance
from engine.core.moves import Move, Verb
from engine.core.views import SeatView


@dataclass(frozen=True)
class HandExtras:
    """What a tap adds to the hand that answers it."""

    note: str = ""
    picked: Cards | None = None  # None leaves the toggled cards as they were.
    bidding: bool = False


def hand_version(table: Table, player: int | None, own_progress: Hashable) -> Hashable:
    """A value that changes exactly when a hand must be redrawn. Others' moves do not count."""
    if _saw_it_close(table, player):
        return "closed"
    if player not in table.people:
        return "unseated"
    if player in table.waiting or table.stage is Stage.LOBBY:
        return "not dealt in", table.ending
    if table.is_away(player):
        return "away"
    turn = (clock.deadline(table),) if _is_on_turn(table, player) else None
    return table.stage, table.deal_number, own_progress, turn


def hand_screen(
    ctx: RenderContext, player: int | None, view: SeatView | None, extras: HandExtras
) -> Screen:
    table, tr = ctx.table, ctx.tr
    note = text(extras.note)
    parts: list[Part | None]
    offer = None
    gone = next((each for each in table.departures if each.player == player), None)
    if _saw_it_close(table, player):
        result = [*receipt(ctx, view.public), divider()] if view else []
        short = _farewell(ctx, gone) if gone and gone.exit is Exit.SHORT else ""
        parts = [*result, text(tr("table-closed"), *outcome(ctx, player), short)]
        offer = ctx.button(ButtonKind.REMATCH, Style.GOOD)
    elif player not in table.people:
        stood_in = view if gone and gone.exit is Exit.AWAY else None
        parts = [*(receipt(ctx, stood_in.public) if stood_in else []), text(_farewell(ctx, gone))]
    elif view is None or player in table.waiting:
        promise = tr("hand-next-deal" if table.deal_number else "hand-lobby")
        parts = [text(tr("last-deal") if table.ending else promise), note]
    elif table.is_away(player):
        parts = [text(tr("hand-away"))]
        offer = button(tr("button-come-back"), custom_id(ButtonKind.SHOW, table.id), Style.PRIMARY)
    elif table.stage is Stage.RESTING:
        parts = [*receipt(ctx, view.public), text(status.last_trick(ctx, view.public)), note]
        again = custom_id(ButtonKind.DEAL_AGAIN, table.id, table.deal_number)
        offer = button(tr("button-next_deal"), again, Style.GOOD)
    else:
        controls = HandControls(ctx, view, _is_on_turn(table, player), extras.picked or ())
        return _in_play(controls, extras)
    return [panel(*parts, accent=Accent.QUIET), *rows(offer)]


def hint(renderer: Renderer, advice: Advice) -> str:
    tr, move = renderer.tr, advice.move
    what = f"**{tr(f'move-{move.verb}')}** {renderer.cards(move.cards)}".rstrip()
    if advice.ground is Ground.TRICKS:
        why = tr("hint-tricks", tricks=round(advice.figure, 1))
    else:
        why = tr(f"hint-{advice.ground}", tenths=round(advice.figure * 10))
    return f"💡 {what}: {why}"


def _is_on_turn(table: Table, player: int | None) -> bool:
    return table.awaited is not None and table.awaited.player == player


def _saw_it_close(table: Table, player: int | None) -> bool:
    return table.stage is Stage.CLOSED and player in (*table.people, *table.lineup)


def _farewell(ctx: RenderContext, gone: Departure | None) -> str:
    if gone and gone.may_return_at:
        return ctx.tr("short-until", time=str(int(gone.may_return_at)))
    return ctx.tr(f"farewell-{gone.exit if gone else Exit.LEFT}")


def _in_play(controls: HandControls, extras: HandExtras) -> Screen:
    """A hand in a deal. Buttons lie below the panel, where a phone has room for five in a row."""
    ctx, view = controls.ctx, controls.view
    tr, public = ctx.tr, view.public
    if controls.on_turn and extras.bidding and Move(Verb.RAMS) in view.legal:
        stake = public.bid_stake
        heading = text(_turn_heading(ctx), status.trump_and_stake(ctx, public))
        terms = text(tr("bid-terms", markers=stake, pot=public.pot))
        body = panel(heading, text(controls.laid_out()), divider(), terms, accent=Accent.TURN)
        return [body, *controls.confirmation()]
    cards, buttons = controls.parts()
    remarks = [tr(f"refusal-{reason}") for reason in controls.reasons()]
    if view.bound and controls.chooses_cards:
        bound = ctx.renderer.cards(view.bound)
        remarks.append(tr("hand-bound", cards=bound, count=len(view.bound)))
    if ctx.table.seats[view.seat].timeouts:
        remarks.append(tr("timed-out"))
    body = panel(
        text(*(_on_turn(controls) if controls.on_turn else _while_waiting(ctx, view))),
        text(cards),
        text(*map(small, remarks), extras.note),
        accent=Accent.TURN if controls.on_turn else Accent.QUIET,
    )
    return [body, *buttons]


def _while_waiting(ctx: RenderContext, view: SeatView) -> list[str]:
    """The heading of a waiting hand. Nothing in it can go stale before the next turn."""
    table, tr = ctx.table, ctx.tr
    out = view.public.stances[view.seat] is Stance.OUT
    heading = tr(f"hand-out-{table.game.name}" if out else "hand-waiting")
    deal = status.deal_heading(ctx)
    return [dotted(f"**{heading}**", deal), status.trump_and_stake(ctx, view.public)]


def _turn_heading(ctx: RenderContext) -> str:
    return dotted(f"▶️ **{ctx.tr('your-turn')}**", status.turn_ends(ctx))


def _on_turn(controls: HandControls) -> list[str]:
    ctx, view = controls.ctx, controls.view
    tr, public, seat = ctx.tr, view.public, view.seat
    score = tr(f"your-score-{ctx.table.game.scoring}", score=public.scores[seat])
    lines = [_turn_heading(ctx), status.trump_and_stake(ctx, public)]
    if public.phase not in (Phase.PLAYING, Phase.LAST_CALL):
        said = status.choices_made(ctx, public)
        others = (f"{ctx.seat_name(s)}: {choice}" for s, choice in said.items() if s != seat)
        news = status.announcements(ctx, public)
        return [*lines, score, small(dotted(*others)), *news, _prompt(controls)]
    lines.append(dotted(score, tr("your-tricks", count=public.tricks[seat])))
    if public.bidder is not None:
        lines.append(tr("rams-bid-by", name=ctx.seat_name(public.bidder)))
    # One to a line, or a wrap would part a card from its player.
    trick = "".join(f"\n{ctx.renderer.card(p.card)} {ctx.seat_name(p.seat)}" for p in public.trick)
    lead = tr("prompt-lead") if view.hand else tr("prompt-last_call")
    return [
        *lines,
        small(status.last_trick(ctx, public)),
        *status.announcements(ctx, public)[-2:],
        tr("on-the-table", cards=trick) if public.trick else lead,
    ]


def _prompt(controls: HandControls) -> str:
    ctx, public = controls.ctx, controls.view.public
    if public.phase is Phase.SWAPPED:
        return ctx.tr("prompt-swapped")
    if not controls.picks_cards:
        return ""
    if controls.may_take:
        return ctx.tr("prompt-turned_card", card=ctx.renderer.card(public.turned))
    return ctx.tr(f"prompt-pick-{ctx.table.game.name}", stock=public.stock_size)
