"""How one player played a deal. It is drawn from their own views alone."""

from collections.abc import Callable, Sequence

from bot.i18n.advice import Adviser, signed_worth
from cogs.buttons.base import Button
from cogs.buttons.personal import DismissButton
from cogs.screens.components import Accent, Part, Screen, button, divider, panel, rows, text
from cogs.screens.markup import dotted, small
from cogs.screens.pictures import Picture, receipt_picture
from cogs.screens.renderer import Renderer
from engine.ai.report import Fault, Report
from engine.core.deal import Phase
from engine.core.moves import Move, Verb
from engine.core.views import PublicView
from engine.games.registry import game_of


def review(
    renderer: Renderer,
    ended: PublicView,
    number: int,
    report: Report,
    retry: Callable[[int], Button],
    picture: Part | None,
) -> Screen:
    """Build the review of a deal. `retry` makes the button that plays on from a given move."""
    tr = renderer.tr
    adviser = Adviser(tr, ended, renderer.cards, stress="**")
    all_clear = tr("review-decided" if report.decided else "review-sound", count=report.decisions)
    parts: list[Part | None] = []
    for fault in report.faults:
        again = button(tr("button-retry"), retry(fault.number))
        parts += [divider(), text(*_fault(renderer, adviser, fault)), *rows(again)]
    if report.decisions:
        parts += [divider(), text(*_luck(adviser, report))]
    return [
        panel(
            text(
                f"### {dotted(tr('button-review'), tr('deal-number', number=number))}",
                "" if report.faults else all_clear,
            ),
            picture,
            *parts,
            accent=Accent.QUIET,
        ),
        *rows(button(tr("button-done"), DismissButton())),
    ]


def picture_of(renderer: Renderer, ended: PublicView, names: Sequence[str]) -> Picture:
    """Return a picture of the tricks, to which the review's text refers."""
    changes = [new - old for old, new in zip(ended.opening_scores, ended.scores, strict=True)]
    return receipt_picture(renderer, ended, names, changes)


def _fault(renderer: Renderer, adviser: Adviser, fault: Fault) -> list[str]:
    """Describe one mistake: the position, the move made, its cost, and the better move."""
    tr, public = renderer.tr, fault.view.public

    def named(move: Move) -> str:
        return renderer.cards(move.cards) if move.verb is Verb.PLAY else adviser.move(move)

    when = tr("review-before-play")
    if public.phase in (Phase.PLAYING, Phase.LAST_CALL):
        when = tr("picture-trick", number=min(sum(public.tricks) + 1, 5))
    trick = renderer.cards(play.card for play in public.trick)
    cost, grade = adviser.amount(fault.made.cost), tr(f"grade-{fault.grade}")
    return [
        small(dotted(when, renderer.trump(public), trick and tr("on-the-table", plays=trick))),
        tr("review-held", cards=renderer.cards(fault.view.hand)),
        tr("review-chose", move=named(fault.made.move), grade=grade, cost=cost),
        "💡 "
        + tr(
            "review-better",
            move=named(fault.best.move),
            why=adviser.why(fault.why, fault.made),
        ),
    ]


def _luck(adviser: Adviser, report: Report) -> list[str]:
    """Split the deal's result into the cards dealt, the player's decisions and the rest."""
    tr, scoring = adviser.tr, game_of(adviser.public.rules).scoring
    parts = {"cards": report.cards, "decisions": -report.cost, "rest": report.rest}
    lines = (tr(f"luck-{part}", amount=signed_worth(tr, scoring, n)) for part, n in parts.items())
    return [small(tr(f"luck-in-{scoring}")), *lines]
