"""The expert's judgements as sentences, for hints and reviews."""

from collections.abc import Callable
from typing import NamedTuple

from bot.i18n.localizer import Localizer
from engine.ai.advice import Advice, Ground, Value, Why
from engine.core.cards import Cards
from engine.core.moves import Move, Verb
from engine.core.views import PublicView
from engine.games.registry import game_of
from engine.games.spec import Scoring


class Adviser(NamedTuple):
    """Puts advice about one position into words.

    `cards` writes cards, and `stress` is the markup to put on each side of a move's name.
    A cost in the chance of winning is given only as a grade, unless `in_figures` is set.
    """

    tr: Localizer
    public: PublicView
    cards: Callable[[Cards], str]
    stress: str = ""
    in_figures: bool = False

    def hint(self, advice: Advice) -> list[str]:
        """A hint's lines: the best move and its reason, what is worse, and what is also fine."""
        rival = advice.rival or Value(advice.move, 0)
        lines = [f"{self.move(advice.move)}: {self.why(advice.why, rival)}"]
        if advice.rival_is_worse:
            lines.append(self.tr("not-this", move=self.named(rival.move)))
        if advice.also_fine:
            lines.append(self.tr("also-fine", moves=", ".join(map(self.named, advice.also_fine))))
        return lines

    def fault(self, grade: str, made: Value) -> str:
        """A fault's grade, with its cost if that is a figure that players count in."""
        named = self.tr(f"grade-{grade}")
        if self.is_in_words:
            return named
        return self.tr("grade-and-cost", grade=named, cost=self.amount(made.cost))

    def named(self, move: Move) -> str:
        """A move within a sentence, where a card to play needs no verb."""
        return self.cards(move.cards) if move.verb is Verb.PLAY else self.move(move)

    def move(self, move: Move) -> str:
        cards = self.cards(move.cards)
        if move.verb is Verb.TAKE:
            turned = self.cards((self.public.turned,))
            return self.tr("advice-take", turned=turned, given=cards, stress=self.stress)
        return f"{self.stress}{self.tr(f'move-{move.verb}')}{self.stress} {cards}".rstrip()

    def why(self, why: Why, worse: Value) -> str:
        """The sentence for a reason. `worse` is the move that the best is compared with."""
        key = f"hint-{why.ground}"
        if why.ground in (Ground.TRICKS, Ground.EVEN):
            places = 2 if round(why.figure, 1) == round(why.other_figure, 1) else 1
            tricks, other = round(why.figure, places), round(why.other_figure, places)
            return self.tr(key, tricks=tricks, other=other)
        if why.ground is Ground.EARNS:
            return self.tr(key, tricks=round(why.figure, 1), percent=round(100 * why.other_figure))
        if why.ground is Ground.STAYS_OUT:
            return self.tr(key, verb=worse.move.verb.value, tenths=round(10 * why.other_figure))
        return self.tr(
            key,
            percent=round(100 * why.figure),
            other=round(100 * why.other_figure),
            reason=why.reason and self.tr(f"reason-{why.reason}"),
            points=why.points,
            scoring=game_of(self.public.rules).scoring.value,
        )

    def amount(self, worth: float, error: float = 0.0) -> str:
        """A cost with its unit, and with its standard error if that is large enough to show."""
        scoring = game_of(self.public.rules).scoring
        scale = 100 if scoring is Scoring.POINTS else 1
        figure, doubt = _rounded(scale * worth), _rounded(scale * error)
        amount = self.tr(f"worth-{scoring}", amount=figure)
        return self.tr("worth-with-error", worth=amount, error=doubt) if doubt else amount

    @property
    def is_in_words(self) -> bool:
        """Card players count markers, but nobody counts the chance of winning."""
        return not self.in_figures and game_of(self.public.rules).scoring is Scoring.POINTS


def signed_worth(tr: Localizer, scoring: Scoring, worth: float) -> str:
    """Write a worth with its sign and no unit, to a tenth of a marker or a percentage point."""
    rounded = round(100 * worth if scoring is Scoring.POINTS else worth, 1)
    size = tr("tenths", n=abs(rounded))
    if rounded == 0:
        return size
    return f"+{size}" if rounded > 0 else f"−{size}"


def _rounded(figure: float) -> float:
    """Round to one decimal place, or to two for a figure below a tenth."""
    return round(figure, 1 if figure >= 0.095 else 2)
