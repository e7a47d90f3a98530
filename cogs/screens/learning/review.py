"""How one player played a deal. It is drawn from their own views alone."""

from collections.abc import Callable, Sequence

from bot.i18n.advice import Adviser, signed_worth
from bot.i18n.localizer import Localizer
from cogs.buttons.base import Button
from cogs.buttons.personal import DismissButton
from cogs.screens.components import Accent, Part, Screen, button, divider, panel, rows, text
from cogs.screens.markup import dotted, small
from cogs.screens.pictures import Picture, receipt_picture
from cogs.screens.renderer import Renderer
from engine.ai.report import Fault, Report, luck_of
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
    figures: Button,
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
    luck = luck_of(report.luck, ended.rules, len(ended.scores))
    return [
        panel(
            text(
                f"### {dotted(tr('button-review'), tr('deal-number', number=number))}",
                "" if report.faults else all_clear,
                tr("review-luck", luck=tr(f"cards-were-{luck}")),
            ),
            picture,
            *parts,
            accent=Accent.QUIET,
        ),
        *rows(
            button(tr("button-done"), DismissButton()),
            button(tr("button-figures"), figures) if report.decisions else None,
        ),
    ]


def review_figures(renderer: Renderer, ended: PublicView, number: int, report: Report) -> Screen:
    """Build the page behind a review: what the result was made of, and each mistake's cost."""
    tr, scoring = renderer.tr, game_of(ended.rules).scoring
    adviser = Adviser(tr, ended, renderer.cards, stress="**")
    parts = {"cards": report.cards, "decisions": -report.cost, "rest": report.rest}
    split = (tr(f"luck-{part}", amount=signed_worth(tr, scoring, n)) for part, n in parts.items())
    costs = [
        dotted(
            _when(tr, fault.view.public),
            _named(adviser, fault.made.move),
            f"**{signed_worth(tr, scoring, -fault.made.cost)}**",
        )
        for fault in report.faults
    ]
    heading = f"### {dotted(tr('button-figures'), tr('deal-number', number=number))}"
    body = text(heading, small(tr(f"luck-in-{scoring}")), *split)
    mistakes = [divider(), text(small(tr("figures-faults")), *costs)] if costs else []
    return [
        panel(body, *mistakes, accent=Accent.QUIET),
        *rows(button(tr("button-done"), DismissButton())),
    ]


def picture_of(renderer: Renderer, ended: PublicView, names: Sequence[str]) -> Picture:
    """Return a picture of the tricks, to which the review's text refers."""
    changes = [new - old for old, new in zip(ended.opening_scores, ended.scores, strict=True)]
    return receipt_picture(renderer, ended, names, changes)


def _fault(renderer: Renderer, adviser: Adviser, fault: Fault) -> list[str]:
    """Describe one mistake: the position, the move made, its grade, and the better move."""
    tr, public = renderer.tr, fault.view.public
    trick = renderer.cards(play.card for play in public.trick)
    on_the_table = trick and tr("on-the-table", plays=trick)
    made, better = _named(adviser, fault.made.move), _named(adviser, fault.best.move)
    return [
        small(dotted(_when(tr, public), renderer.trump(public), on_the_table)),
        tr("review-held", cards=renderer.cards(fault.view.hand)),
        tr("review-chose", move=made, grade=tr(f"grade-{fault.grade}")),
        "💡 " + tr("review-better", move=better, why=adviser.why(fault.why, fault.made)),
    ]


def _when(tr: Localizer, public: PublicView) -> str:
    if public.phase in (Phase.PLAYING, Phase.LAST_CALL):
        return tr("picture-trick", number=min(sum(public.tricks) + 1, 5))
    return tr("review-before-play")


def _named(adviser: Adviser, move: Move) -> str:
    return adviser.cards(move.cards) if move.verb is Verb.PLAY else adviser.move(move)
