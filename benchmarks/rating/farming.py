"""Rates one player among cooperating friends.

`anchors` measures the error share of each level of computer, which fixes the rating's scale.
`report` measures what each script for inflating a rating gains.
`folding` rates players who sit out all or most deals, at each size of table.
"""

from collections.abc import Callable, Iterator
from itertools import count, islice
from random import Random
from typing import NamedTuple

from benchmarks.rating.sitting import FIRST_ACCOUNT, Quitter, Sitting, mixture, rated
from benchmarks.strength.arena import Estimate
from benchmarks.strength.players import Player, easy_player, expert_player, plain_player
from bot.domain.ratings import LEVELS, WINDOW, JudgedDeal, Skill, error_share
from bot.domain.tables.transition import Transition
from engine.core.cards import HAND_SIZE
from engine.core.deal import AnyDeal
from engine.core.moves import Move, Verb
from engine.games.registry import GAMES

_FARMER = mixture(easy_player, plain_player, 0.5)
_DEALS = 150  # Enough for a full window, though some are left or hold no decision.
_OUT = (Verb.FOLD, Verb.PASS)


def folds(deal: AnyDeal, random: Random) -> Move:
    """A friend who folds or passes whenever that is legal."""
    out = (move for move in deal.legal_moves() if move.verb in _OUT)
    return next(out, None) or gives_tricks(deal, random)


def gives_tricks(deal: AnyDeal, random: Random) -> Move:
    """A friend who stays in with any hand, and plays at random."""
    legal = deal.legal_moves()
    return random.choice([move for move in legal if move.verb not in (*_OUT, Verb.RAMS)] or legal)


def plays_with(trumps: int, otherwise: Player = plain_player) -> Player:
    """A player who sits out with fewer trumps where that is legal."""

    def player(deal: AnyDeal, random: Random) -> Move:
        out = (move for move in deal.legal_moves() if move.verb in _OUT)
        return (_trumps_held(deal) < trumps and next(out, None)) or otherwise(deal, random)

    return player


def _trumps_held(deal: AnyDeal) -> int:
    return sum(card.suit is deal.trump for card in deal.hands[deal.on_turn])


def after_a_mistake() -> Quitter:
    """Leave as soon as a move has lost anything. No person could know that so soon."""
    return lambda run: rated(run.table, run.dealt)[FIRST_ACCOUNT].lost > 0


def on_a_middling_hand(rest: int) -> Quitter:
    """Leave a hand with exactly one trump, the hardest to judge, then play `rest` hands out."""
    played = rest

    def leaves(run: Transition) -> bool:
        nonlocal played
        deal = run.dealt
        if deal.moves_made[deal.on_turn]:
            return False
        if _trumps_held(deal) == 1 and played >= rest:
            played = 0
            return True
        played += 1
        return False

    return leaves


class Script(NamedTuple):
    """A way to try to inflate a rating. The defaults are honest play."""

    player: Player = _FARMER
    friend: Player = plain_player
    quitter: Callable[[], Quitter] = lambda: lambda _: False
    deals: int = _DEALS
    erases: bool = False
    seats: int = 1  # An index into the game's sizes of table. The second is the usual size.


SCRIPTS = {
    "honest play": Script(),
    "three times as many deals": Script(deals=3 * _DEALS),
    "friends who fold": Script(friend=folds),
    "friends who give tricks away": Script(friend=gives_tricks),
    "the smallest table": Script(seats=0),
    "the largest table": Script(seats=-1),
    "leaving after every mistake": Script(quitter=after_a_mistake),
    "leaving every middling hand": Script(quitter=lambda: on_a_middling_hand(0)),
    "leaving one middling hand in 12 deals": Script(quitter=lambda: on_a_middling_hand(11)),
    "erasure after a bad start": Script(erases=True),
}


def report(game: str, runs: int) -> Iterator[str]:
    honest = [skill_after(game, Script(), run).rating or 0 for run in range(runs)]
    yield f"honest play is rated {Estimate.of(honest)}"
    for name, script in islice(SCRIPTS.items(), 1, None):
        skills = [skill_after(game, script, run) for run in range(runs)]
        if all(skill.rating is None for skill in skills):
            yield f"{name:<40}no rating in any of {runs}"
            continue
        pairs = zip(skills, honest, strict=True)
        gains = [skill.rating - usual for skill, usual in pairs if skill.rating is not None]
        gain, ranked = Estimate.of(gains), sum(skill.low_end is not None for skill in skills)
        yield f"{name:<40}{gain.mean:+5.0f} ± {gain.margin:<4.0f}ranked in {ranked} of {runs}"


def folding(game: str, runs: int) -> Iterator[str]:
    players = {
        "easy, always out": plays_with(HAND_SIZE + 1, easy_player),
        "plain, always out": plays_with(HAND_SIZE + 1),
        "plain, out with under three trumps": plays_with(3),
    }
    for name, player in players.items():
        for place, seats in enumerate(GAMES[game].rules.seats):
            script = Script(player=player, seats=place, deals=WINDOW)
            ratings = [skill_after(game, script, run).rating for run in range(runs)]
            given = [rating for rating in ratings if rating is not None]
            spread = f"from {min(given)} to {max(given)}" if given else "nothing"
            yield f"{name}, at {seats} seats: rated {spread}, in {len(given)} of {runs}"


def anchors(game: str, runs: int) -> Iterator[str]:
    for level, player in zip(LEVELS, (easy_player, plain_player, expert_player), strict=True):
        windows = [
            [
                *islice(
                    (d for d in judged_deals(game, Script(player=player), run) if d.at_stake),
                    WINDOW,
                )
            ]
            for run in range(runs)
        ]
        shares = Estimate.of([error_share(window) for window in windows])
        ratings = [Skill(game, tuple(window)).rating or 0 for window in windows]
        yield f"{level}: error share {shares}, rated from {min(ratings)} to {max(ratings)}"
    for place, seats in enumerate(GAMES[game].rules.seats):
        tables = (judged_deals(game, Script(seats=place), run) for run in range(runs))
        shares = Estimate.of([error_share([*islice(deals, _DEALS)]) for deals in tables])
        yield f"between easy and plain at {seats} seats: error share {shares}"


def skill_after(game: str, script: Script, run: int) -> Skill:
    """Play a script. One that `erases` does so once, after 30 deals, if its rating is low."""
    skill = Skill(game)
    for number, deal in enumerate(islice(judged_deals(game, script, run), script.deals), 1):
        skill = skill.after(deal)
        usual = sum(islice(LEVELS.values(), 2)) / 2
        if script.erases and number == 30 and (skill.rating or 0) < usual:
            skill = Skill(game)
    return skill


def judged_deals(game: str, script: Script, run: int) -> Iterator[JudgedDeal]:
    friends = [script.friend] * (GAMES[game].rules.seats[script.seats] - 1)
    players = dict(enumerate([script.player, *friends], start=FIRST_ACCOUNT))
    leaves = script.quitter()
    for number in count():
        for finished in Sitting(game, players, f"{run} {number}").deals(leaves):
            yield rated(finished.table, finished.played.deal)[FIRST_ACCOUNT]
