"""How one player played a deal. It is drawn from their own views alone."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.i18n.advice import Adviser, signed_worth
from bot.i18n.localizer import Localizer
from cogs.buttons.learning import (
    ChallengeButton,
    RetryButton,
    ReviewAnswerButton,
    ReviewFiguresButton,
)
from cogs.buttons.personal import DismissButton
from cogs.screens.components import Accent, Part, Screen, Style, button, divider, panel, rows, text
from cogs.screens.markup import dotted, small
from cogs.screens.pictures import Picture, receipt_picture
from cogs.screens.renderer import Renderer
from cogs.screens.tables.hand_controls import as_shown
from engine.ai.report import Fault, Report, luck_of, rounded_cost
from engine.core.deal import Phase
from engine.core.views import PublicView
from engine.games.registry import game_of


class Reviewed(NamedTuple):
    """A finished deal and its review. `source` and `number` name the deal in buttons."""

    source: int
    number: int
    ended: PublicView
    report: Report
    offers_challenge: bool = False


def review(renderer: Renderer, deal: Reviewed, answered: int, picture: Part | None) -> Screen:
    """Build the review of a deal, with its worst mistake first.

    A better move is held back, so that its reader can look for it. `answered` has a bit for each
    mistake whose answer they have asked for, the lowest for the worst.
    """
    tr, ended, report = renderer.tr, deal.ended, deal.report
    adviser = renderer.adviser(ended)
    luck = luck_of(report.luck, ended.rules, len(ended.scores))
    heading = text(
        f"### {dotted(tr('button-review'), tr('deal-number', number=deal.number))}",
        _headline(adviser, report),
        tr("review-luck", luck=tr(f"cards-were-{luck}")),
    )
    parts: list[Part | None] = [divider() if report.faults else None]
    for place, fault in enumerate(report.worst_first):
        is_answered = bool(answered & 1 << place)
        mark = f"❗ **{tr('review-worst')}**" if place == 0 and len(report.faults) > 1 else ""
        again = RetryButton(deal.source, deal.number, fault.number)
        answer = ReviewAnswerButton(deal.source, deal.number, answered | 1 << place)
        parts += [
            text(mark, *_fault(renderer, adviser, fault), _answer(adviser, fault, is_answered)),
            *rows(
                button(tr("button-retry"), again, Style.PRIMARY),
                None if is_answered else button(tr("button-show-answer"), answer),
            ),
        ]
    figures = button(tr("button-figures"), ReviewFiguresButton(deal.source, deal.number))
    challenge = button(tr("button-challenge"), ChallengeButton(deal.source, deal.number))
    return [
        panel(picture, heading, *parts, text(_close_calls(adviser, report)), accent=Accent.QUIET),
        *rows(
            button(tr("button-done"), DismissButton()),
            figures if report.decisions else None,
            challenge if deal.offers_challenge else None,
        ),
    ]


def review_figures(renderer: Renderer, deal: Reviewed) -> Screen:
    """Build the page behind a review: what the result was made of, and each mistake's cost."""
    tr, report, scoring = renderer.tr, deal.report, game_of(deal.ended.rules).scoring
    adviser = renderer.adviser(deal.ended)
    parts = {"cards": report.cards, "decisions": -_total(adviser, report), "rest": report.rest}
    split = (tr(f"luck-{part}", amount=signed_worth(tr, scoring, n)) for part, n in parts.items())
    costs = [
        dotted(
            _when(tr, fault.view.public),
            adviser.named(fault.made.move),
            tr(f"grade-{fault.grade}"),
            f"**{signed_worth(tr, scoring, -fault.made.cost)}**",
        )
        for fault in report.worst_first
    ]
    if rest := _cost_of_close_calls(adviser, report):
        costs.append(dotted(tr("figures-close-calls"), f"**{signed_worth(tr, scoring, -rest)}**"))
    heading = f"### {dotted(tr('button-figures'), tr('deal-number', number=deal.number))}"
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


def _headline(adviser: Adviser, report: Report) -> str:
    """Sum up the decisions. There is praise only if their total cost is shown as zero."""
    tr, total = adviser.tr, _total(adviser, report)
    if report.faults:
        found = tr("review-faults", count=len(report.faults))
    elif report.decided:
        return tr("review-decided")
    elif total:
        found = tr("review-only-close-calls")
    else:
        return tr("review-sound", count=report.decisions)
    is_said_below = len(report.faults) == 1 and not _cost_of_close_calls(adviser, report)
    if adviser.is_in_words or is_said_below:
        return found
    return f"{found} {tr('review-total', cost=adviser.amount(total))}"


def _close_calls(adviser: Adviser, report: Report) -> str:
    """Account for the part of the headline's total that the mistakes do not."""
    cost = _cost_of_close_calls(adviser, report)
    if not (cost and report.faults) or adviser.is_in_words:
        return ""
    return small(adviser.tr("review-close-calls", cost=adviser.amount(cost)))


def _cost_of_close_calls(adviser: Adviser, report: Report) -> float:
    return rounded_cost(game_of(adviser.public.rules).scoring, report.cost_of_close_calls)


def _total(adviser: Adviser, report: Report) -> float:
    """What the decisions cost, as the sum of the figures that are shown for them."""
    return sum(fault.made.cost for fault in report.faults) + _cost_of_close_calls(adviser, report)


def _fault(renderer: Renderer, adviser: Adviser, fault: Fault) -> list[str]:
    """Describe one mistake: the position, the move made and its grade."""
    tr, public = renderer.tr, fault.view.public
    trick = renderer.cards(play.card for play in public.trick)
    on_the_table = trick and tr("on-the-table", plays=trick)
    made, graded = adviser.named(fault.made.move), adviser.fault(fault.grade, fault.made)
    return [
        small(dotted(_when(tr, public), renderer.trump(public), on_the_table)),
        tr("review-held", cards=renderer.cards(as_shown(fault.view))),
        tr("review-chose", move=made, grade=graded),
    ]


def _answer(adviser: Adviser, fault: Fault, is_answered: bool) -> str:
    if not is_answered:
        return ""
    better, why = adviser.named(fault.best.move), adviser.why(fault.why, fault.made)
    return "💡 " + adviser.tr("review-better", move=better, why=why)


def _when(tr: Localizer, public: PublicView) -> str:
    if public.phase in (Phase.PLAYING, Phase.LAST_CALL):
        return tr("picture-trick", number=min(sum(public.tricks) + 1, 5))
    return tr("review-before-play")
