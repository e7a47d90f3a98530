"""A closed table: why it closed, how everybody did, and the chart of the evening."""

from bot.art.chart import Line
from bot.tables.evenings import evening_of
from bot.tables.table import Ending
from bot.words import signed
from cogs.custom_ids import Action
from cogs.screens.look import Scene
from cogs.screens.parts import Accent, Screen, Style, dotted, panel, picture, rows, small, text
from cogs.screens.receipt import all_tricks, receipt
from cogs.screens.seat_notes import unseated_notes
from engine.core.views import PublicView

CHART_FILE = "evening.png"
_MOST_RANKED = 7  # With one more, the longest names overrun a message.


def summary(scene: Scene, view: PublicView | None, *, with_chart: bool) -> Screen:
    table, words = scene.table, scene.words
    ranking = _ranking(scene)
    unlisted = len(ranking) - _MOST_RANKED
    shares = scene.changes((player, _share(scene, player)) for player in ranking[:_MOST_RANKED])
    closing = panel(
        text(
            scene.title(words("closed")),
            words(f"ending-{table.ending}") if view else words("ending-unplayed"),
            *unseated_notes(scene)[:2],
        ),
        text(
            *(_standing(scene, *ranked) for ranked in enumerate(ranking[:_MOST_RANKED], start=1)),
            small(words("and-more", count=unlisted)) if unlisted > 0 else "",
            small(_tie_break(scene)),
            small(shares and words("summary-shares", shares=shares)),
            small(words("summary-practice")) if view and table.options.practice else "",
        ),
        picture(CHART_FILE, words("chart-description")) if with_chart else None,
    )
    screen = [closing, *rows([scene.button(Action.REMATCH, Style.GOOD)])]
    if view:
        screen.insert(
            0, panel(*receipt(scene, view), *all_tricks(scene, view), accent=Accent.QUIET)
        )
    return screen


def outcome(scene: Scene, player: int | None) -> list[str]:
    """The lines of the summary that concern one player, for their last hand."""
    concerned = (player, scene.table.winner)
    ranked = [(place, p) for place, p in enumerate(_ranking(scene), start=1) if p in concerned]
    share = scene.changes((p, _share(scene, p)) for _, p in ranked)
    return [
        *(_standing(scene, *each) for each in ranked),
        small(_tie_break(scene)),
        small(share and scene.words("summary-shares", shares=share)),
    ]


def chart_lines(scene: Scene) -> list[Line]:
    """In the order of the summary's list, whose numbers the chart repeats."""
    table = scene.table
    name = scene.look.names(scene.members, str)
    lines = []
    for player in _ranking(scene)[:_MOST_RANKED]:
        score = evening_of(table).opening_score(table.options)
        values: list[int | None] = [None] * (len(table.sheet) + 1)
        played = [number for number, changes in enumerate(table.sheet) if player in changes]
        for number in played:
            values[number] = score
            values[number + 1] = score = score + table.sheet[number][player]
        values[played[-1] + 1] = _total(scene, player)
        lines.append(Line(name(player), values))
    return lines


def _share(scene: Scene, player: int) -> int:
    table = scene.table
    return dict(table.payouts).get(player, 0) if evening_of(table).scores_are_markers else 0


def _total(scene: Scene, player: int) -> int:
    table = scene.table
    played = sum(changes.get(player, 0) for changes in table.sheet)
    return evening_of(table).opening_score(table.options) + played + _share(scene, player)


def _ranking(scene: Scene) -> list[int]:
    table = scene.table
    players = dict.fromkeys(player for changes in table.sheet for player in changes)
    best_is = -1 if evening_of(table).scores_are_markers else 1
    return sorted(players, key=lambda p: (p != table.winner, best_is * _total(scene, p)))


def _tie_break(scene: Scene) -> str:
    table = scene.table
    if table.ending is not Ending.PLAYED_OUT or table.winner is None:
        return ""
    best, second = (_total(scene, player) for player in _ranking(scene)[:2])
    return scene.words("summary-tie") if best == second else ""


def _standing(scene: Scene, place: int, player: int) -> str:
    table, words, total = scene.table, scene.words, _total(scene, player)
    name = f"{place}\\. **{scene.name(player)}**"
    if evening_of(table).scores_are_markers:
        return dotted(name, f"**{signed(total)}**")
    standing = dotted(name, words("points", points=total).replace("-", "−"))
    prize = words("summary-prize", markers=dict(table.payouts).get(player, 0))
    return dotted(standing, prize if player == table.winner else "")
