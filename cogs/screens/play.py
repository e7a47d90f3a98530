"""Lines about a deal in progress, which the table and the hands both show."""

from bot.tables import clock
from cogs.screens.games import GAME_LOOKS
from cogs.screens.look import Scene
from cogs.screens.parts import dotted, relative_time, small
from engine.core.events import Chose, Drew, Event, JackAnnounced, Reason, Scored, TrickTaken
from engine.core.moves import Verb
from engine.core.views import PublicView

_TOLD_BY_OTHER_MEANS = (Verb.JOIN, Verb.LEAVE)


def trump_and_stake(scene: Scene, view: PublicView) -> str:
    return dotted(
        scene.look.trump(view),
        GAME_LOOKS[scene.table.game].at_stake(scene.words, scene.table, view),
    )


def turn_ends(scene: Scene) -> str:
    due = clock.deadline(scene.table)
    return scene.words("turn-ends", time=relative_time(due)) if due else ""


def choices_made(scene: Scene, view: PublicView) -> dict[int, str]:
    """What each seat said in the opening round, as in "exchanged 2"."""
    said: dict[int, str] = {}
    for event in view.events:
        if isinstance(event, Chose) and not (
            event.seat in said and event.verb in _TOLD_BY_OTHER_MEANS
        ):
            earlier = said.get(event.seat, "") if event.verb is Verb.TAKE else ""
            said[event.seat] = dotted(earlier, scene.words(f"said-{event.verb}", count=event.count))
    return said


def last_trick(scene: Scene, view: PublicView) -> str:
    for event in reversed(view.events):
        if isinstance(event, TrickTaken):
            cards = scene.look.cards(play.card for play in event.trick)
            return scene.words("last-trick", cards=cards, name=scene.seat_name(event.seat))
    return ""


def announcements(scene: Scene, view: PublicView) -> list[str]:
    return [small(f"📣 {scene.narrator.tell(event)}") for event in view.events if _is_news(event)]


def _is_news(event: Event) -> bool:
    if isinstance(event, Scored):
        return event.reason is not Reason.TRICKS
    return isinstance(event, Drew | JackAnnounced)
