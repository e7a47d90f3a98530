"""A hand in a deal: what is asked, the trick, one's own cards, and what each choice costs."""

from bot.domain.tables.formats import house_rules_of
from bot.i18n.localizer import signed
from cogs.screens import house_rules
from cogs.screens.components import Accent, Screen, divider, panel, text
from cogs.screens.markup import dotted, small
from cogs.screens.renderer import RenderContext
from cogs.screens.tables import seats, share_outs, status
from cogs.screens.tables.hand_controls import HandControls
from engine.core.deal import Phase, Stance
from engine.core.events import Played, Scored
from engine.core.moves import Move, Verb
from engine.core.views import SeatView


def hand_in_play(
    controls: HandControls, note: str, *, bidding: bool, lesson_title: str = ""
) -> Screen:
    """Build a player's hand during a deal, or with `bidding` the confirmation of a bid.

    The buttons go below the panel, where a phone has room for five in a row.
    """
    ctx, view = controls.ctx, controls.view
    tr, public = ctx.tr, view.public
    title = lesson_title or (_turn_heading(ctx) if controls.on_turn else "")
    if controls.on_turn and bidding and Move(Verb.RAMS) in view.legal:
        terms = text(tr("bid-terms", markers=public.bid_stake, pot=public.pot))
        heading = text(title, status.trump_and_stake(ctx, public))
        body = panel(heading, text(*_own_cards(controls)), divider(), terms, accent=Accent.TURN)
        return [body, *controls.confirmation()]
    choices = _choices(controls, explained=not lesson_title)
    body = panel(
        text(title, *(_on_turn(ctx, view) if controls.on_turn else _while_waiting(ctx, view))),
        divider() if controls.on_turn else None,
        text(*_own_cards(controls)),
        text(_prompt(controls), *choices, *map(small, _remarks(controls)), note),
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
    return [*lines, _last_deal(ctx, view) if not view.moves_made else ""]


def _turn_heading(ctx: RenderContext) -> str:
    return dotted(f"▶️ **{ctx.tr('your-turn')}**", status.turn_ends(ctx))


def _last_deal(ctx: RenderContext, view: SeatView) -> str:
    """The player's result in the last deal, whose receipt may have gone before they saw it."""
    table = ctx.table
    player = table.lineup[view.seat]
    if table.is_private or not table.sheet:
        return ""
    change = table.sheet[-1].get(player)
    last = ctx.tr("last-result", changes=signed(change)) if change else ""
    return small(dotted(last, share_outs.own_part(ctx, player, len(table.sheet))))


def _on_turn(ctx: RenderContext, view: SeatView) -> list[str]:
    """The lines above the cards in a player's private hand, when it is their turn.

    Before the tricks they tell what the others chose, and then the last trick and the current one.
    """
    public = view.public
    lines = [status.trump_and_stake(ctx, public)]
    news = status.announcements(ctx, public)
    if public.phase not in (Phase.PLAYING, Phase.LAST_CALL):
        last_deal = "" if view.moves_made else _last_deal(ctx, view)
        return [*lines, last_deal, seats.before_the_tricks(ctx, view), *news]
    last_trick = small(status.last_trick(ctx, public))
    return [*lines, last_trick, *news[-2:], *seats.in_the_trick(ctx, view)]


def _own_cards(controls: HandControls) -> list[str]:
    """The player's cards, which are the only large ones on the hand, and their caption."""
    ctx, view = controls.ctx, controls.view
    caption = [ctx.tr("your-cards")]
    if controls.on_turn and controls.chooses_cards:
        score = view.public.scores[view.seat]
        caption.append(ctx.tr(f"your-score-{ctx.table.game.scoring}", score=score))
    return [small(dotted(*caption)), ctx.renderer.large(controls.hand)] if view.hand else []


def _prompt(controls: HandControls) -> str:
    """What is asked of a player on turn in the tricks, where the cards do not show it."""
    ctx, view = controls.ctx, controls.view
    public = view.public
    if not controls.on_turn or controls.chooses_cards:
        return ""
    if Move(Verb.PARTY) in view.legal and ctx.table.options.hints:
        return ctx.tr("prompt-call")
    if public.trick:
        return ""
    return ctx.tr("prompt-lead" if view.hand else "prompt-last_call")


def _choices(controls: HandControls, *, explained: bool) -> list[str]:
    """What each choice of the opening round costs and rules out, and the cards that are marked."""
    ctx, public = controls.ctx, controls.view.public
    tr, game = ctx.tr, ctx.table.game
    if not controls.chooses_cards:
        return []
    lines = [tr("prompt-swapped")] if controls.on_turn and public.phase is Phase.SWAPPED else []
    if controls.may_take:
        lines.append(tr("prompt-turned_card", card=ctx.renderer.card(public.turned)))
    elif not controls.on_turn:
        lines.append(small(tr("choices-to-come")))
    elif explained:
        values = house_rules.selectors(house_rules_of(ctx.table.options))
        for verb in controls.verbs_on_offer():
            terms = tr(f"choice-{game.name}-{verb}", stake=public.bid_stake, **values)
            if verb is game.picking and controls.picks_cards:
                terms = tr(f"prompt-pick-{game.name}", stock=public.stock_size)
            lines.append(small(f"**{tr(f'move-{verb}')}**: {terms}"))
    if controls.picks_cards:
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
            remarks.append(tr("hand-bound", cards=cards(view.bound)))
    fines = (e for e in view.public.events if isinstance(e, Scored) and e.reason == "missed_call")
    if any(fine.seat == view.seat for fine in fines):
        remarks.append(tr("missed-call"))
    if ctx.table.seats[view.seat].timeouts:
        remarks.append(tr("timed-out"))
    return remarks
