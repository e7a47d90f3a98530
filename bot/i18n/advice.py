"""The expert's judgements as sentences, for hints and reviews."""

from collections.abc import Callable
from typing import NamedTuple

from bot.i18n.localizer import Localizer
from engine.ai.advice import Advice, Ground, Value, Why
from engine.ai.report import Grade, grade_of
from engine.core.cards import Cards
from engine.core.moves import Move, Verb
from engine.core.views import PublicView
from engine.games.registry import game_of
from engine.games.spec import Scoring


class Adviser(NamedTuple):
    """Puts advice about one position into words.

    `cards` writes cards, and `stress` is the markup to put on each side of a move's name.
    A cost in the chance of winning is put in words, unless `in_figures` is set.
    """

    tr: Localizer
    public: PublicView
    cards: Callable[[Cards], str]
    stress: str = ""
    in_figures: bool = False

    def hint(self, advice: Advice) -> list[str]:
        """A hint's lines: the best move with its reason, then the next best with its cost."""
        other = advice.next_best
        lines = [f"{self.move(advice.move)}: {self.why(advice.why, other or advice.values[0])}"]
        if other is None:
            return lines
        move = self.move(other.move)
        if advice.why.ground is Ground.STAYS_OUT:  # Its reason has given the cost.
            return [*lines, self.tr("next-best", move=move)]
        if other.is_as_good:
            return [*lines, self.tr("next-best-even", move=move)]
        if self._is_in_words:
            return [*lines, self.tr("next-best-worse", move=move, grade=self._grade(other))]
        return [*lines, self.tr("next-best-costs", move=move, cost=self.amount(other.cost))]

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
            return self.tr(key, tricks=round(why.figure, 2), other=round(why.other_figure, 2))
        if why.ground is Ground.EARNS:
            return self.tr(key, tricks=round(why.figure, 1), percent=round(100 * why.other_figure))
        if why.ground is Ground.STAYS_OUT:
            tenths, cost = round(10 * why.other_figure), self.amount(worse.cost)
            if self._is_in_words:
                return self.tr("hint-stays_out-in-words", grade=self._grade(worse), tenths=tenths)
            return self.tr(key, verb=worse.move.verb.value, cost=cost, tenths=tenths)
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
    def _is_in_words(self) -> bool:
        """Card players count markers, but nobody counts the chance of winning."""
        return not self.in_figures and game_of(self.public.rules).scoring is Scoring.POINTS

    def _grade(self, worse: Value) -> str:
        return (grade_of(game_of(self.public.rules).scoring, worse.cost) or Grade.SLIP).value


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
