"""The players of a deal, a line for each, as the table and the hand show them."""

from bot.domain.tables.leaving import has_left
from cogs.screens.markup import dotted, small
from cogs.screens.renderer import RenderContext
from cogs.screens.tables import status
from engine.core.deal import Stance, in_order
from engine.core.events import Chose
from engine.core.views import PublicView, SeatView
from engine.games.spec import Scoring


def at_the_table(ctx: RenderContext, view: PublicView) -> list[str]:
    """Every seat with its score, in the order of the seats."""
    said = status.choices_made(ctx, view)
    lines = [small(ctx.tr(f"scores-{ctx.table.game.scoring}"))]
    for seat, score in enumerate(view.scores):
        is_news = not any(view.tricks) or view.stances[seat] is Stance.OUT or seat == view.bidder
        lines.append(
            dotted(
                f"{_sign(ctx, view, seat)} `{score}` **{ctx.seat_name(seat)}**",
                _led(ctx, view, seat),
                said.get(seat, "") if is_news else "",
                ctx.tr("tricks", count=view.tricks[seat]) if view.tricks[seat] else "",
                ctx.tr("dealer") if seat == view.dealer else "",
                _absence(ctx, seat),
                status.ran_out_of_time(ctx, seat),
            )
        )
    return lines


def in_the_trick(ctx: RenderContext, view: SeatView) -> list[str]:
    """Those who are in, in the order that they play to this trick, with their cards and tricks."""
    public = view.public
    leader = public.trick[0].seat if public.trick else view.seat
    said = status.choices_made(ctx, public)
    changed_cards = {e.seat for e in public.events if isinstance(e, Chose) and e.count}

    def line(seat: int) -> str:
        is_news = seat == public.bidder or (seat in changed_cards and not any(public.tricks))
        return dotted(
            _with_card(ctx, view, seat),
            _led(ctx, public, seat),
            said[seat] if is_news else "",
            ctx.tr("tricks", count=public.tricks[seat]) if public.tricks[seat] else "",
        )

    in_turn = in_order((leader - 1) % len(public.scores), len(public.scores))
    return [line(seat) for seat in in_turn if public.stances[seat] is not Stance.OUT]


def before_the_tricks(ctx: RenderContext, view: SeatView) -> str:
    """The other players in one line, with what each has chosen."""
    said, public = status.choices_made(ctx, view.public), view.public
    has_points = ctx.table.game.scoring is Scoring.POINTS
    others = (s for s in public.order if s != view.seat and (s in said or has_points))
    choices = (_named(ctx, view, s) + (f":\xa0{said[s]}" if s in said else "") for s in others)
    return small(dotted(*choices))


def _with_card(ctx: RenderContext, view: SeatView, seat: int) -> str:
    """A name, and its card in this trick. A screen reader gets the name first, and no signs."""
    name = _named(ctx, view, seat)
    if not ctx.renderer.in_words:
        return f"{_sign(ctx, view.public, seat)} {name}"
    card = next((each.card for each in view.public.trick if each.seat == seat), None)
    return f"{name}: {ctx.renderer.card(card) if card else ctx.tr('yet-to-play')}"


def _named(ctx: RenderContext, view: SeatView, seat: int) -> str:
    """A name on a hand. Points are shown with it, since they bear on the play; markers do not."""
    name = f"**{ctx.tr('you')}**" if seat == view.seat else ctx.seat_name(seat)
    if ctx.table.game.scoring is not Scoring.POINTS:
        return name
    score = view.public.scores[seat]
    if ctx.renderer.in_words:
        return f"{name}, {ctx.tr('points', points=score)}"
    return f"`{score}`\xa0{name}"


def _sign(ctx: RenderContext, view: PublicView, seat: int) -> str:
    """A seat's card in this trick, or a sign of why there is none."""
    for played in view.trick:
        if played.seat == seat:
            return ctx.renderer.card(played.card)
    if seat == view.to_move:
        return "▶️"
    return "💤" if view.stances[seat] is Stance.OUT else "▫️"


def _led(ctx: RenderContext, view: PublicView, seat: int) -> str:
    return ctx.tr("led") if view.trick and view.trick[0].seat == seat else ""


def _absence(ctx: RenderContext, seat: int) -> str:
    player = ctx.table.lineup[seat]
    if not ctx.table.is_away(player):
        return ""
    return ctx.tr("has-left" if has_left(ctx.table, player) else "away")
