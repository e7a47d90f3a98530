"""Small print about the seats, which the lobby, the table and the summary all show."""

from bot.markers import TOP_UP_TO
from bot.tables.table import Exit
from cogs.screens.look import Scene
from cogs.screens.parts import small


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
