"""A challenge's message, drawn from a `Board` that holds no card, and an attempt's verdict."""

from bot.domain.learning.challenges import Board, Result, result_of
from bot.domain.learning.private_games import PrivateGame
from bot.domain.places import places
from bot.i18n.localizer import Localizer, signed
from cogs.buttons.learning import PlayChallengeButton
from cogs.screens.components import Accent, Screen, Style, button, panel, rows, text
from cogs.screens.learning.results import result_in_words
from cogs.screens.markup import dotted, relative_time, small
from cogs.screens.user_text import escaped
from engine.games.registry import GAMES


def challenge_screen(tr: Localizer, board: Board) -> Screen:
    challenge = board.challenge
    title = tr("challenge-title")
    if board.challenger:
        title = tr("challenge-title-by", name=escaped(board.challenger))
    heading = f"### ⚔️ {title}"
    game = tr(f"game-{challenge.game}")
    if challenge.is_closed:
        over = small(dotted(game, tr("challenge-closed")))
        return [panel(text(heading, over), text(*_results(tr, board)), accent=Accent.QUIET)]
    closes = tr("challenge-closes", time=relative_time(challenge.closes_at))
    play = button(tr("button-play-challenge"), PlayChallengeButton(challenge.id), Style.PRIMARY)
    return [
        panel(
            text(heading, tr("challenge-about")),
            text(*_results(tr, board)),
            text(small(dotted(game, closes))),
        ),
        *rows(play),
    ]


def compared(tr: Localizer, game: PrivateGame, challenger: Result) -> str:
    """Tell somebody who has finished a challenge how they did against whoever posted it."""
    own, name = result_of(game.deal, game.seat), escaped(challenger.name)
    if own == challenger.amount:
        outcome = "level"
    else:
        outcome = "better" if own > challenger.amount else "worse"
    verdict = tr("challenge-compared", outcome=outcome, name=name)
    theirs = result_in_words(tr, game.table.game.name, challenger.amount)
    return f"⚔️ {verdict}\n{small(f'{name}: {theirs}')}"


def _results(tr: Localizer, board: Board) -> list[str]:
    """The best results, each with the sign that it has on a receipt."""
    if not board.best:
        return []
    scoring = GAMES[board.challenge.game].scoring
    numbers = places(result.amount for result in board.best)
    lines = [
        # The backslash keeps Discord from numbering equal places anew.
        f"{place}\\. {escaped(result.name)} · **{signed(-scoring.badness(result.amount))}**"
        for place, result in zip(numbers, board.best, strict=True)
    ]
    more = board.finishers - len(board.best)
    rest = small(tr("challenge-more", count=more)) if more else ""
    return [small(tr(f"challenge-results-{scoring}")), *lines, rest]
