"""The public message of a table in play or at rest, and the ping that goes with a turn."""

from bot.tables import clock
from bot.tables.evenings import evening_of
from bot.tables.table import Stage, Turn
from cogs.custom_ids import Action
from cogs.screens import house_rules, play
from cogs.screens.games import GAME_LOOKS
from cogs.screens.lobby import lobby
from cogs.screens.look import Scene
from cogs.screens.parts import (
    Part,
    Screen,
    Style,
    divider,
    dotted,
    message,
    panel,
    relative_time,
    rows,
    small,
    text,
)
from cogs.screens.receipt import all_tricks, last_result, receipt, score_sheet
from cogs.screens.seat_notes import top_up_note, unseated_notes
from cogs.screens.summary import summary
from engine.core.deal import Stance
from engine.core.views import PublicView


def table_screen(scene: Scene, view: PublicView | None, *, with_chart: bool = False) -> Screen:
    if scene.table.stage is Stage.CLOSED:
        return summary(scene, view, with_chart=with_chart)
    if view is None:
        return lobby(scene)
    if scene.table.stage is Stage.RESTING:
        body = panel(
            *receipt(scene, view),
            *all_tricks(scene, view),
            *score_sheet(scene),
            text(*_notes(scene)),
        )
        return [body, *_buttons(scene, scene.button(Action.NEXT_DEAL, Style.GOOD))]
    return [_in_play(scene, view), *_buttons(scene, None)]


def ping(scene: Scene, turn: Turn) -> Screen:
    call = scene.words("ping", user=str(scene.members[turn.player].user_id))
    return message(dotted(call, play.turn_ends(scene)), scene.button(Action.HAND, Style.PRIMARY))


def _in_play(scene: Scene, view: PublicView) -> Part:
    table, words = scene.table, scene.words
    said = play.choices_made(scene, view)
    rules = house_rules.in_brief(words, view.rules)
    footer = text(
        play.last_trick(scene, view),
        *play.announcements(scene, view),
        small(last_result(scene)),
        small(rules and words("house-rules-brief", rules=rules)),
        *_notes(scene),
    )
    return panel(
        text(
            scene.title(GAME_LOOKS[table.game].deal_heading(words, table)),
            play.trump_and_stake(scene, view),
        ),
        divider(),
        text(*(_seat(scene, view, seat, said.get(seat, "")) for seat in range(len(table.seats)))),
        footer and divider(),
        footer,
    )


def _seat(scene: Scene, view: PublicView, seat: int, said: str) -> str:
    """The line begins with the seat's card in this trick, or a sign of why there is none."""
    words, stance = scene.words, view.stances[seat]
    sign = "▶️" if seat == view.to_move else "💤" if stance is Stance.OUT else "▫️"
    for played in view.trick:
        if played.seat == seat:
            sign = scene.look.card(played.card)
    opening = view.bidder is None and not (view.trick or any(view.tricks))
    still_news = opening or stance is Stance.OUT or seat == view.bidder
    return dotted(
        f"{sign} **{scene.seat_name(seat)}** `{view.scores[seat]}`",
        words("led") if view.trick and view.trick[0].seat == seat else "",
        said if still_news else "",
        words("tricks", count=view.tricks[seat]) if view.tricks[seat] else "",
        words("dealer") if seat == view.dealer else "",
        words("away") if scene.table.seats[seat].away else "",
        play.turn_ends(scene) if seat == view.to_move else "",
    )


def _notes(scene: Scene) -> list[str]:
    table, words = scene.table, scene.words
    notes = []
    if table.options.practice:
        notes.append(words("terms-practice"))
    if table.waiting and not table.ending:
        notes.append(words("joining-next", names=scene.listed(table.waiting)))
    if table.ending:
        notes.append(words("last-deal"))
    if table.blocked_since is not None:
        notes.append(words("clocks-paused"))
    if clock.deals_by_itself(table):
        time = relative_time(table.rested_at + clock.SLOW_REST_SECONDS)
        notes.append(words("deals-by-itself", time=time))
    return [*map(small, notes), *unseated_notes(scene), top_up_note(scene)]


def _buttons(scene: Scene, first: Part | None) -> list[Part]:
    open_seats = evening_of(scene.table).scores_are_markers
    return rows(
        [
            first,
            scene.button(Action.HAND, Style.PLAIN if first else Style.PRIMARY),
            scene.button(Action.SIT) if open_seats else None,
            scene.button(Action.LEAVE),
            scene.button(Action.END) if open_seats else None,
        ]
    )
