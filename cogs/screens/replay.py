"""A past deal, a step at a time, as one member saw it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from bot.domain.members import Member
from bot.domain.tables.replay import Frame
from bot.domain.tables.table import ShareOut
from bot.i18n.narration import Narrator
from cogs.buttons.base import Button
from cogs.buttons.field_types import Tag
from cogs.buttons.learning import ReviewPastButton
from cogs.buttons.profile import DealsButton
from cogs.buttons.reports import ReplayButton
from cogs.screens.components import Part, Screen, Style, button, divider, panel, rows, text
from cogs.screens.markup import dotted, relative_time, small
from cogs.screens.pictures import Picture, replay_picture
from cogs.screens.renderer import Renderer
from cogs.screens.tables import share_outs
from engine.games.registry import game_of


def picture_of(renderer: Renderer, frame: Frame, members: Mapping[int, Member]) -> Picture:
    names = [*map(renderer.names(members, str, frame.level), frame.listing.lineup)]
    return replay_picture(renderer, frame, names)


def replay(
    renderer: Renderer,
    frame: Frame,
    members: Mapping[int, Member],
    shared: Sequence[ShareOut],
    picture: Part | None,
) -> Screen:
    """Build one step of a channel's deal, with buttons to the channel's other deals."""
    tr, listing = renderer.tr, frame.listing

    def to_deal(key: str, deal_id: int | None) -> Part:
        return button(tr(key), ReplayButton(deal_id or 0, 0, tr(key)), enabled=deal_id is not None)

    reviewable = frame.hand is not None and game_of(frame.view.rules).search_model
    return [
        *step(renderer, frame, members, shared, picture, partial(ReplayButton, listing.id)),
        *rows(
            to_deal("button-earlier-deal", listing.earlier),
            to_deal("button-later-deal", listing.later),
        ),
        *rows(
            button(tr("button-review"), ReviewPastButton(listing.id)) if reviewable else None,
            button(tr("button-back"), DealsButton(0)),
        ),
    ]


def step(
    renderer: Renderer,
    frame: Frame,
    members: Mapping[int, Member],
    shared: Sequence[ShareOut],
    picture: Part | None,
    to_step: Callable[[int, Tag], Button],
) -> Screen:
    """Build one step of a replay, with buttons to its other steps.

    `shared` has the share-outs of the pot that followed the deal. The last step tells them.
    """
    tr, view, listing = renderer.tr, frame.view, frame.listing
    name = renderer.names(members, level=frame.level)
    names = [*map(name, listing.lineup)]
    narrator = Narrator(tr, names, renderer.card)

    def go(sign: str, number: int, style: Style = Style.PLAIN) -> Part:
        exists = number != frame.step and 0 <= number < frame.steps
        return button(renderer.arrow(sign), to_step(number, sign), style, enabled=exists)

    title = dotted(tr(f"game-{view.rules.game}"), tr("deal-number", number=listing.number))
    progress = tr("replay-step", step=frame.step + 1, steps=frame.steps)
    scores = (f"`{score}`\xa0{name}" for name, score in zip(names, view.scores, strict=True))
    afterwards = [share_outs.told(tr, name, s, is_done=True) for s in shared]
    own = tr("replay-spectator") if frame.hand is None else ""
    return [
        panel(
            text(
                f"### {title}",
                small(dotted(relative_time(listing.finished_at), progress)),
                dotted(renderer.trump(view), tr("pot", markers=view.pot) if view.pot else ""),
                *scores,
            ),
            picture or divider(),
            text(
                tr("replay-dealer", name=names[view.dealer]) if not frame.step else "",
                *map(narrator.tell, frame.events),
                *afterwards if frame.step == frame.steps - 1 else (),
                tr("replay-hand", cards=renderer.cards(frame.hand)) if frame.hand else small(own),
            ),
        ),
        *rows(
            go("«", 0),
            go("‹", frame.step - 1),
            go("›", frame.step + 1, Style.PRIMARY),
            go("»", frame.steps - 1),
        ),
    ]
