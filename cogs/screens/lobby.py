"""The table before its first deal."""

from bot.markers import TOP_UP_TO
from bot.tables.evenings import evening_of
from bot.tables.table import Exit, Options
from bot.words import Words
from cogs.custom_ids import Action, custom_id
from cogs.screens import house_rules
from cogs.screens.look import Scene
from cogs.screens.parts import (
    Part,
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
                table_button(scene, Action.SIT, Style.PRIMARY),
                table_button(scene, Action.LEAVE),
                table_button(scene, Action.START, Style.GOOD),
            ]
        ),
        *rows(
            [
                table_button(scene, Action.ADD_COMPUTER),
                table_button(scene, Action.CHOOSE_REMOVAL),
                table_button(scene, Action.TABLE_RULES),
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


def table_button(scene: Scene, action: Action, style: Style = Style.PLAIN) -> Part:
    return button(scene.words(f"button-{action}"), custom_id(action, scene.table.id), style)


def unseated_notes(scene: Scene) -> list[str]:
    """Those who lost their seats without asking to, since they may have no hand to read it in."""
    notes = []
    for gone in scene.table.departures:
        name = scene.name(gone.player)
        if gone.may_return_at:
            time = str(int(gone.may_return_at))
            notes.append(scene.words("unseated-short-until", name=name, time=time))
        elif gone.exit in (Exit.SHORT, Exit.AWAY):
            notes.append(scene.words(f"unseated-{gone.exit}", name=name))
    return [small(note) for note in notes]


def top_up_note(scene: Scene) -> str:
    table = scene.table
    names = scene.listed(person for person in table.people if person in table.topped_up)
    return small(names and scene.words("topped-up", names=names, markers=TOP_UP_TO))


def clock_name(words: Words, seconds: int) -> str:
    return words(f"clock-{seconds}")


def _terms(scene: Scene) -> str:
    options, words = scene.table.options, scene.words
    for_markers = evening_of(scene.table).scores_are_markers
    return dotted(
        _played_for(words, options, for_markers),
        words("terms-deals" if for_markers else "terms-most-deals", deals=options.deals),
    )


def _clock(scene: Scene) -> str:
    key = "terms-clock" if len(scene.table.people) > 1 else "terms-clock-alone"
    return scene.words(key, clock=clock_name(scene.words, scene.table.options.clock))


def _played_for(words: Words, options: Options, for_markers: bool) -> str:
    if options.practice:
        return words("terms-practice")
    return words("terms-markers") if for_markers else words("terms-stake", stake=options.stake)
