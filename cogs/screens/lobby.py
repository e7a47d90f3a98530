"""The table before its first deal."""

from bot.tables.evenings import evening_of
from bot.tables.table import Options
from bot.words import Words
from cogs.custom_ids import Action, custom_id
from cogs.screens import house_rules
from cogs.screens.look import Scene
from cogs.screens.parts import (
    Screen,
    Style,
    button,
    divider,
    dotted,
    message,
    panel,
    rows,
    small,
    text,
)
from cogs.screens.seat_notes import top_up_note, unseated_notes
from cogs.screens.user_text import NAME_WIDTH, plain


def lobby(scene: Scene) -> Screen:
    table, words = scene.table, scene.words
    options, allowed = table.options, table.options.rules.seats
    seats = [
        dotted(
            f"{number}\\. **{scene.name(seat.player)}**",
            words("host") if seat.player == table.host else "",
        )
        for number, seat in enumerate(table.seats, start=1)
    ]
    lacking = allowed[0] - len(table.seats)
    level = words("button-level", level=words(f"level-{options.level}"))
    return [
        panel(
            text(scene.title(), _terms(scene), small(_clock(scene))),
            divider(),
            text(
                *seats,
                small(words("lobby-seats", free=allowed[-1] - len(table.seats))),
                words("lobby-fills-up", computers=lacking) if lacking > 0 else "",
                *unseated_notes(scene),
                top_up_note(scene),
            ),
            divider(),
            text(*house_rules.in_force(words, options.rules) or [small(words("classic-rules"))]),
        ),
        *rows(
            [
                scene.button(Action.SIT, Style.PRIMARY),
                scene.button(Action.LEAVE),
                scene.button(Action.START, Style.GOOD),
            ]
        ),
        *rows(
            [
                scene.button(Action.ADD_COMPUTER),
                scene.button(Action.CHOOSE_REMOVAL),
                scene.button(Action.TABLE_RULES),
                button(level, custom_id(Action.LEVEL, table.id)) if options.practice else None,
            ]
        ),
    ]


def removal_choice(scene: Scene) -> Screen:
    table = scene.table
    label = scene.look.names(scene.members, lambda name: plain(name, NAME_WIDTH))
    others = [
        button(label(seat.player), custom_id(Action.REMOVE, table.id, seat.player))
        for seat in table.seats
        if seat.player != table.host
    ]
    return message(scene.words("remove-whom" if others else "remove-nobody"), *others)


def _terms(scene: Scene) -> str:
    options, words = scene.table.options, scene.words
    for_markers = evening_of(scene.table).scores_are_markers
    return dotted(
        _played_for(words, options, for_markers),
        words("terms-deals" if for_markers else "terms-most-deals", deals=options.deals),
    )


def _clock(scene: Scene) -> str:
    key = "terms-clock" if len(scene.table.people) > 1 else "terms-clock-alone"
    return scene.words(key, clock=scene.words(f"clock-{scene.table.options.clock}"))


def _played_for(words: Words, options: Options, for_markers: bool) -> str:
    if options.practice:
        return words("terms-practice")
    return words("terms-markers") if for_markers else words("terms-stake", stake=options.stake)
