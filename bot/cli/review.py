"""`rams review`: what each decision in a deal record cost, and which move was better."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from functools import partial

from bot.cli import records
from bot.i18n.advice import Adviser
from bot.i18n.localizer import Localizer
from engine.ai.review import Decision, review
from engine.core.deal import AnyDeal
from engine.core.views import public_view
from engine.games.registry import game_of


def add_arguments(parser: ArgumentParser) -> None:
    records.add_answer_arguments(parser, in_json="every decision")


def run(arguments: Namespace) -> int:
    if arguments.json:
        return records.answer_in_json(arguments.file, _decisions)
    return records.answer_in_words(arguments.file, partial(_lines, Localizer(arguments.language)))


def _decisions(deal: AnyDeal) -> dict[str, object]:
    """The JSON answer: each decision, with the best move and the cost of the one made."""
    if not game_of(deal.rules).search_model:
        return {"error": records.NO_EXPERT}
    decisions = [
        {
            "number": decision.number,
            "seat": decision.view.seat,
            "move": str(decision.made.move),
            "best": str(decision.best.move),
            "cost": decision.made.cost,
        }
        for decision in review(deal)
    ]
    return {"decisions": decisions}


def _lines(tr: Localizer, deal: AnyDeal) -> Iterator[str]:
    """The answer in words: a summary for each seat, followed by its mistakes, the worst first."""
    game = game_of(deal.rules)
    adviser = Adviser(
        tr, public_view(deal), lambda cards: " ".join(map(tr.card, cards)), in_figures=True
    )
    yield tr("review-game", game=tr(f"game-{game.name}"), card=tr.card(adviser.public.turned))
    decisions = list(review(deal)) if game.search_model else []
    for seat in range(len(deal.hands)):
        own = [decision for decision in decisions if decision.view.seat == seat]
        name, cost = tr("terminal-seat", seat=seat), sum(each.settled.cost for each in own)
        if any(decision.grade for decision in own):
            yield tr("review-seat", name=name, count=len(own), cost=adviser.amount(cost))
            for decision in sorted(own, key=lambda each: -each.settled.cost):
                yield from _fault(adviser, decision) if decision.grade else ()
        else:
            yield tr("review-seat-sound", name=name, count=len(own))


def _fault(adviser: Adviser, decision: Decision) -> Iterator[str]:
    """Two lines on a mistake: the move and its cost, then the better move and why."""
    tr, made = adviser.tr, decision.settled
    yield "  " + tr(
        "review-fault",
        number=decision.number,
        move=adviser.move(made.move),
        hand=adviser.cards(decision.view.hand),
        grade=tr(f"grade-{decision.grade}"),
        cost=adviser.amount(made.cost, made.cost_error),
    )
    better, why = adviser.move(decision.best.move), adviser.why(decision.why(), made)
    yield "    " + tr("review-better", move=better, why=why)
