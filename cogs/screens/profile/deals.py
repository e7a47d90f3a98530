"""The list of a member's own deals, and the replay of one of them."""

from collections.abc import Mapping, Sequence

from bot.domain.learning.private_games import is_private_game_id
from bot.domain.members import Member
from bot.domain.profiles import DealsPage, PlayedDeal
from bot.domain.tables.replay import Frame
from bot.domain.tables.table import ShareOut
from bot.i18n.localizer import Localizer
from cogs.buttons.learning import ReviewButton
from cogs.buttons.profile import ChannelDealsButton, DealsButton, OwnReplayButton
from cogs.screens import replay
from cogs.screens.components import Part, Screen, Style, button, panel, rows, text
from cogs.screens.learning.results import result_in_words
from cogs.screens.markup import dotted, relative_time, small
from cogs.screens.profile.paging import newer_and_older
from cogs.screens.profile_buttons import back_to_profile
from cogs.screens.renderer import Renderer
from engine.core.deal import Stance
from engine.games.registry import game_of


def deals(tr: Localizer, page: DealsPage) -> Screen:
    numbered = list(enumerate(page.deals, start=1))
    lines = [_line(tr, place, played) for place, played in numbered]
    hint = small(tr("deals-choose")) if lines else tr("deals-empty")

    def replay_button(place: int, played: PlayedDeal) -> Part:
        target = OwnReplayButton(played.table_id, played.number, page.number, 0, "open")
        return button(str(place), target, Style.PRIMARY)

    return [
        panel(text(f"### {tr('deals-title')}", *lines), text(hint)),
        *rows(*(replay_button(place, played) for place, played in numbered)),
        *newer_and_older(tr, DealsButton, page.number, has_older=page.has_older),
        *rows(button(tr("button-channel_deals"), ChannelDealsButton()), back_to_profile(tr)),
    ]


def own_replay(
    renderer: Renderer,
    frame: Frame,
    members: Mapping[int, Member],
    shared: Sequence[ShareOut],
    here: OwnReplayButton,
    picture: Part | None,
) -> Screen:
    """Build one step of a replay. `here` is the button that shows it."""
    tr, deal = renderer.tr, (here.table_id, here.deal_number)

    def to_step(step: int, tag: str) -> OwnReplayButton:
        return OwnReplayButton(*deal, here.page_number, step, tag)

    has_expert = game_of(frame.view.rules).search_model
    return [
        *replay.step(renderer, frame, members, shared, picture, to_step),
        *rows(
            button(tr("button-review"), ReviewButton(*deal)) if has_expert else None,
            button(tr("button-back"), DealsButton(here.page_number)),
        ),
    ]


def _line(tr: Localizer, place: int, played: PlayedDeal) -> str:
    deal, game = played.deal, game_of(played.deal.rules)
    if deal.stances[played.seat] is Stance.OUT:
        how = tr(f"sat-out-{game.name}")
    else:
        how = tr("tricks", count=deal.tricks[played.seat])
    where = "private-daily" if is_private_game_id(played.table_id) else f"game-{game.name}"
    result = dotted(result_in_words(tr, game.name, -game.scoring.badness(played.change)), how)
    when = tr("deal-number", number=played.number), relative_time(played.finished_at)
    return f"`{place}` {result}\n{small(dotted(tr(where), *when))}"
