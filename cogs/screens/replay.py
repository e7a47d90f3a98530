"""A past deal, a step at a time, as one member saw it."""

from dataclasses import dataclass

from bot.narration import Narrator
from cogs.custom_ids import Action, custom_id
from cogs.screens.look import Look
from cogs.screens.parts import (
    Part,
    Screen,
    Style,
    button,
    divider,
    dotted,
    panel,
    relative_time,
    rows,
    small,
    text,
)
from engine.core.cards import Cards
from engine.core.events import Event
from engine.core.views import PublicView


@dataclass(frozen=True, kw_only=True)
class Frame:
    """One step: the position after it, and only those events and cards that the reader saw."""

    deal_id: int
    deal_number: int
    finished_at: float
    earlier_deal: int | None
    later_deal: int | None
    step: int
    steps: int
    names: list[str]
    view: PublicView
    events: list[Event]
    hand: Cards | None


def replay(look: Look, frame: Frame) -> Screen:
    words, view = look.words, frame.view
    narrator = Narrator(words, frame.names, look.card)

    def go(label: str, deal_id: int | None, step: int, style: Style = Style.PLAIN) -> Part:
        elsewhere = deal_id != frame.deal_id or (step != frame.step and 0 <= step < frame.steps)
        target = custom_id(Action.REPLAY, deal_id or 0, step, label)
        return button(label, target, style, enabled=deal_id is not None and elsewhere)

    title = dotted(words(f"game-{view.rules.game}"), words("deal-number", number=frame.deal_number))
    progress = words("replay-step", step=frame.step + 1, steps=frame.steps)
    scores = (f"{name}\xa0`{score}`" for name, score in zip(frame.names, view.scores, strict=True))
    own = words("replay-spectator") if frame.hand is None else ""
    return [
        panel(
            text(
                f"### {title}",
                small(dotted(relative_time(frame.finished_at), progress)),
                dotted(look.trump(view), words("pot", markers=view.pot) if view.pot else ""),
                dotted(*scores),
            ),
            divider(),
            text(
                words("replay-dealer", name=frame.names[view.dealer]) if not frame.step else "",
                *map(narrator.tell, frame.events),
                words("replay-hand", cards=look.cards(frame.hand)) if frame.hand else small(own),
            ),
        ),
        *rows(
            [
                go("«", frame.deal_id, 0),
                go("‹", frame.deal_id, frame.step - 1),
                go("›", frame.deal_id, frame.step + 1, Style.PRIMARY),
                go("»", frame.deal_id, frame.steps - 1),
            ]
        ),
        *rows(
            [
                go(words("button-earlier-deal"), frame.earlier_deal, 0),
                go(words("button-later-deal"), frame.later_deal, 0),
            ]
        ),
    ]
