"""A hand in a deal: what is asked, the trick, one's own cards, and what each choice costs."""

from bot.domain.tables.formats import house_rules_of
from cogs.screens import house_rules
from cogs.screens.components import Accent, Screen, divider, panel, text
from cogs.screens.markup import dotted, small
from cogs.screens.renderer import RenderContext
from cogs.screens.tables import status
from cogs.screens.tables.hand_controls import HandControls
from cogs.screens.tables.receipt import last_result
from engine.core.deal import Phase, Stance
from engine.core.events import Played
from engine.core.moves import Move, Verb
from engine.core.views import SeatView


def hand_in_play(controls: HandControls, note: str, *, bidding: bool) -> Screen:
    """Build a player's hand during a deal, or with `bidding` the confirmation of a bid.

    The buttons go below the panel, where a phone has room for five in a row.
    """
    ctx, view = controls.ctx, controls.view
    tr, public = ctx.tr, view.public
    if controls.on_turn and bidding and Move(Verb.RAMS) in view.legal:
        terms = text(tr("bid-terms", markers=public.bid_stake, pot=public.pot))
        heading = text(_turn_heading(ctx), status.trump_and_stake(ctx, public))
        body = panel(heading, text(*_own_cards(controls)), divider(), terms, accent=Accent.TURN)
        return [body, *controls.confirmation()]
    body = panel(
        text(*(_on_turn(ctx, view) if controls.on_turn else _while_waiting(ctx, view))),
        text(*_own_cards(controls)),
        text(*_choices(controls), *map(small, _remarks(controls)), note),
        accent=Accent.TURN if controls.on_turn else Accent.QUIET,
    )
    return [body, *controls.buttons()]


def _while_waiting(ctx: RenderContext, view: SeatView) -> list[str]:
    """The lines above the cards in a player's private hand, when it is not their turn.

    Nothing in them can go stale before the next turn.
    """
    table, tr, public = ctx.table, ctx.tr, view.public
    out = public.stances[view.seat] is Stance.OUT
    heading = tr(f"hand-out-{table.game.name}" if out else "hand-waiting")
    lines = [
        dotted(f"**{heading}**", status.deal_heading(ctx)),
        status.trump_and_stake(ctx, public),
    ]
    played = [e.card for e in public.events if isinstance(e, Played) and e.seat == view.seat]
    if played:
        return [*lines, tr("you-played", card=ctx.renderer.card(played[-1]))]
    return [*lines, small(last_result(ctx)) if not view.moves_made else ""]


def _turn_heading(ctx: RenderContext) -> str:
    return dotted(f"▶️ **{ctx.tr('your-turn')}**", status.turn_ends(ctx))


def _on_turn(ctx: RenderContext, view: SeatView) -> list[str]:
    """The lines above the cards in a player's private hand, when it is their turn.

    Before the tricks they tell what the others chose, and then the last trick and the current one.
    """
    tr, public = ctx.tr, view.public
    lines = [_turn_heading(ctx), status.trump_and_stake(ctx, public)]
    news = status.announcements(ctx, public)
    if public.phase not in (Phase.PLAYING, Phase.LAST_CALL):
        said = status.choices_made(ctx, public).items()
        others = (f"{ctx.seat_name(seat)}: {choice}" for seat, choice in said if seat != view.seat)
        return [*lines, small(last_result(ctx)), small(dotted(*others)), *news]
    if public.bidder is not None:
        lines.append(tr("rams-bid-by", name=ctx.seat_name(public.bidder)))
    return [*lines, small(status.last_trick(ctx, public)), *news[-2:], *_trick(ctx, view)]


def _trick(ctx: RenderContext, view: SeatView) -> list[str]:
    tr, renderer, trick = ctx.tr, ctx.renderer, view.public.trick
    if not trick:
        return [tr("prompt-lead" if view.hand else "prompt-last_call")]
    if renderer.in_words:
        plays = (f"{ctx.seat_name(play.seat)}: {renderer.card(play.card)}" for play in trick)
        return [tr("on-the-table", plays="; ".join(plays))]
    names = ", ".join(ctx.seat_name(play.seat) for play in trick)
    return [small(tr("on-the-table", plays=names)), renderer.large(play.card for play in trick)]


def _own_cards(controls: HandControls) -> list[str]:
    ctx, view = controls.ctx, controls.view
    tr, public = ctx.tr, view.public
    caption = [tr("your-cards")]
    if controls.on_turn:
        caption.append(tr(f"your-score-{ctx.table.game.scoring}", score=public.scores[view.seat]))
        if not controls.chooses_cards:
            caption.append(tr("your-tricks", count=public.tricks[view.seat]))
    return [small(dotted(*caption)), ctx.renderer.large(controls.hand)] if view.hand else []


def _choices(controls: HandControls) -> list[str]:
    """What each choice of the opening round costs and rules out, and the cards that are marked."""
    ctx, public = controls.ctx, controls.view.public
    tr, game = ctx.tr, ctx.table.game
    if not controls.chooses_cards:
        return []
    lines = [tr("prompt-swapped")] if controls.on_turn and public.phase is Phase.SWAPPED else []
    if controls.may_take:
        lines.append(tr("prompt-turned_card", card=ctx.renderer.card(public.turned)))
    else:
        values = house_rules.selectors(house_rules_of(ctx.table.options))
        for verb in controls.verbs_on_offer():
            terms = tr(f"choice-{game.name}-{verb}", stake=public.bid_stake, **values)
            lines.append(small(f"**{tr(f'move-{verb}')}**: {terms}"))
    if controls.picks_cards:
        if controls.on_turn and not controls.may_take:
            lines.append(tr(f"prompt-pick-{game.name}", stock=public.stock_size))
        marked = ctx.renderer.cards(card for card in controls.hand if card in controls.picked)
        lines.append(small(tr("marked", cards=marked) if marked else tr("marked-none")))
    return lines


def _remarks(controls: HandControls) -> list[str]:
    """Return notes on disabled buttons, combinations, bound cards and a missed turn."""
    ctx, view = controls.ctx, controls.view
    tr, cards = ctx.tr, ctx.renderer.cards
    remarks = [tr(f"refusal-{reason}") for reason in controls.reasons()]
    if controls.chooses_cards:
        for reason, held in ctx.table.game.combinations(view).items():
            remarks.append(f"{cards(held)} {tr(f'reason-{reason}')}")
        if view.bound:
            remarks.append(tr("hand-bound", cards=cards(view.bound), count=len(view.bound)))
    if ctx.table.seats[view.seat].timeouts:
        remarks.append(tr("timed-out"))
    return remarks
