"""The result of a deal: who paid or won what and why, the tricks, and the score sheet."""

from collections import Counter
from itertools import accumulate

from bot.tables.evenings import evening_of
from bot.tables.table import Stage
from bot.words import numeral, signed
from cogs.screens.games import GAME_LOOKS
from cogs.screens.look import Scene
from cogs.screens.parts import Part, divider, dotted, small, text
from engine.core.deal import Stance
from engine.core.events import Chose, Paid, Reason, Scored, Showed, TrickTaken, Won
from engine.core.moves import Verb
from engine.core.views import PublicView

_SHEET_COLUMNS = 6


def receipt(scene: Scene, view: PublicView) -> list[Part | None]:
    table, words = scene.table, scene.words
    heading = GAME_LOOKS[table.game].deal_heading(words, table)
    items = _items(view)
    results = (
        line for seat in range(len(table.lineup)) for line in _result(scene, view, seat, items)
    )
    carries_over = evening_of(table).scores_are_markers and table.stage is not Stage.CLOSED
    return [
        text(f"### {words('receipt-title', deal=heading)}", *_headlines(scene, view)),
        text(*results, words("pot-left", markers=view.pot) if carries_over else ""),
    ]


def all_tricks(scene: Scene, view: PublicView) -> list[Part | None]:
    tricks = [
        f"{scene.look.cards(play.card for play in event.trick)} → {scene.seat_name(event.seat)}"
        for event in view.events
        if isinstance(event, TrickTaken)
    ]
    return [divider(), text(small(scene.words("receipt-tricks")), *tricks)] if tricks else []


def score_sheet(scene: Scene) -> list[Part | None]:
    """The «пуля»: each player's score after the latest deals."""
    table, evening = scene.table, evening_of(scene.table)
    if evening.scores_are_markers:
        return []
    lines = []
    for player in table.lineup:
        changes = (deal[player] for deal in table.sheet)
        *earlier, latest = map(
            numeral, accumulate(changes, initial=evening.opening_score(table.options))
        )
        shown = ["…"] * (len(earlier) > _SHEET_COLUMNS) + earlier[-_SHEET_COLUMNS:]
        lines.append(f"{scene.name(player)}: {' › '.join(shown)} › **{latest}**")
    return [divider(), text(small(scene.words("score-sheet")), *lines)]


def last_result(scene: Scene) -> str:
    """The one line that stays through the next deal."""
    if not scene.table.sheet:
        return ""
    listed = scene.changes(scene.table.sheet[-1].items())
    return scene.words("last-result", changes=listed) if listed else ""


def _items(view: PublicView) -> dict[int, Counter[str]]:
    items: dict[int, Counter[str]] = {seat: Counter() for seat in view.order}
    for event in view.events:
        if isinstance(event, Scored):
            items[event.seat][event.reason] += event.change
        elif isinstance(event, Paid):
            for seat, change in (event.payer, -event.amount), (event.payee, event.amount):
                if seat is not None:
                    items[seat][event.reason] += change
    return items


def _result(
    scene: Scene, view: PublicView, seat: int, items: dict[int, Counter[str]]
) -> tuple[str, str]:
    words, before, after = scene.words, view.opening_scores[seat], view.scores[seat]
    reasons = [
        f"{signed(change)}\xa0"
        + (
            words("for-tricks", count=view.tricks[seat])
            if reason is Reason.TRICKS
            else words(f"reason-{reason}")
        )
        for reason, change in items[seat].items()
    ]
    sat_out = words(f"sat-out-{scene.table.game}") if view.stances[seat] is Stance.OUT else ""
    score = f"{before} → **{numeral(after)}**" if after != before else f"**{after}**"
    return dotted(f"**{scene.seat_name(seat)}**", score, sat_out), small(dotted(*reasons))


def _headlines(scene: Scene, view: PublicView) -> list[str]:
    lines = [
        scene.narrator.tell(event)
        for event in view.events
        if isinstance(event, Showed | Won)
        or (isinstance(event, Chose) and event.verb is Verb.PARTY)
    ]
    if view.bidder is not None:
        made = sum(view.tricks) == view.tricks[view.bidder]
        key = "receipt-rams-made" if made else "receipt-rams-failed"
        lines.append(scene.words(key, name=scene.seat_name(view.bidder)))
    return lines
