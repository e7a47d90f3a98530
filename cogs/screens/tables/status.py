"""Lines about the deal and the seats, which several screens show."""

from bot.domain.markers import TOP_UP_TO
from bot.domain.tables import clock, loans
from bot.domain.tables.formats import format_of
from bot.domain.tables.options import OPEN_ENDED
from bot.domain.tables.table import Exit, Pause, Stage
from cogs.screens.markup import dotted, relative_time, small
from cogs.screens.renderer import RenderContext
from engine.core.events import Announced, Chose, Drew, Event, Reason, Scored, TrickTaken
from engine.core.moves import Verb
from engine.core.views import PublicView
from engine.games.spec import Scoring

_TOLD_BY_OTHER_MEANS = (Verb.JOIN, Verb.LEAVE)
_DEALS_OF_NOTICE = 12


def deal_heading(ctx: RenderContext) -> str:
    """Name the current deal, as in "Deal 3 of 12".

    A match for a stake seldom reaches its limit, so it shows the limit only when that is near.
    """
    table = ctx.table
    far_off = table.options.deals - table.deal_number >= _DEALS_OF_NOTICE
    if table.options.deals == OPEN_ENDED or (format_of(table).has_stake and far_off):
        return ctx.tr("deal-number", number=table.deal_number)
    return ctx.tr("deal-of", number=table.deal_number, deals=table.options.deals)


def trump_and_stake(ctx: RenderContext, view: PublicView) -> str:
    table, tr = ctx.table, ctx.tr
    return dotted(
        ctx.renderer.trump(view),
        tr("pot", markers=view.pot) if table.game.scoring is Scoring.MARKERS else "",
        tr("prize", markers=table.pot.markers)
        if table.pot.markers and format_of(table).has_stake
        else "",
    )


def turn_ends(ctx: RenderContext) -> str:
    due = clock.deadline(ctx.table)
    return ctx.tr("turn-ends", time=relative_time(due)) if due else ""


def choices_made(ctx: RenderContext, view: PublicView) -> dict[int, str]:
    """What each seat said in the opening round, as in "exchanged 2"."""
    said: dict[int, str] = {}
    for event in view.events:
        if not isinstance(event, Chose):
            continue
        if event.seat in said and event.verb in _TOLD_BY_OTHER_MEANS:
            continue
        earlier = said.get(event.seat, "") if event.verb is Verb.TAKE else ""
        said[event.seat] = dotted(earlier, ctx.tr(f"said-{event.verb}", count=event.count))
    return said


def last_trick(ctx: RenderContext, view: PublicView) -> str:
    for event in reversed(view.events):
        if isinstance(event, TrickTaken):
            cards = ctx.renderer.cards(play.card for play in event.trick)
            return ctx.tr("last-trick", cards=cards, name=ctx.seat_name(event.seat))
    return ""


def ran_out_of_time(ctx: RenderContext, seat: int) -> str:
    return (
        ctx.tr("ran-out-of-time") if ctx.table.lineup[seat] in ctx.table.conduct.timed_out else ""
    )


def paused(ctx: RenderContext) -> str:
    until = ctx.table.pauses[Pause.HOST] + clock.LONGEST_PAUSE_SECONDS
    key = "paused-until" if format_of(ctx.table).has_host else "night-paused-until"
    return ctx.tr(key, time=str(int(until)))


def announcements(ctx: RenderContext, view: PublicView) -> list[str]:
    return [small(f"📣 {ctx.narrator.tell(event)}") for event in view.events if _is_news(event)]


def _is_news(event: Event) -> bool:
    if isinstance(event, Scored):
        return event.reason is not Reason.TRICKS
    return isinstance(event, Drew | Announced)


def unseated_notes(ctx: RenderContext) -> list[str]:
    """Name those who have gone since the last deal. They may have no hand to tell them why."""
    notes = []
    for gone in ctx.table.seating.departures:
        name = ctx.name(gone.player)
        if gone.may_return_at:
            time = str(int(gone.may_return_at))
            notes.append(ctx.tr("unseated-short-until", name=name, time=time))
        elif gone.exit in (Exit.SHORT, Exit.AWAY) or (gone.exit is Exit.LEFT and ctx.table.sheet):
            notes.append(ctx.tr(f"unseated-{gone.exit}", name=name))
    return [small(note) for note in notes]


def loans_due(ctx: RenderContext, view: PublicView) -> list[str]:
    """Say who has run out of markers, and borrows for the next deal."""
    table = ctx.table
    if table.stage is not Stage.RESTING or table.ending or not format_of(table).open_seats:
        return []
    due = loans.due(table, view.scores).items()
    return [ctx.tr("loan-due", name=ctx.name(player), markers=amount) for player, amount in due]


def top_up_note(ctx: RenderContext) -> str:
    table = ctx.table
    names = ctx.listed(person for person in table.people if person in table.seating.topped_up)
    return small(ctx.tr("topped-up", names=names, markers=TOP_UP_TO)) if names else ""
