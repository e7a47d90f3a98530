"""`/rams replay`: cuts a stored deal into steps, and keeps back what the reader never saw."""

from bot.refused import Refused
from bot.storage import deals, members
from bot.tables.table import is_person
from cogs.delivery.reply import Reply
from cogs.desk import Desk
from cogs.screens.replay import Frame, replay
from engine.core.deal import AnyDeal, Phase
from engine.core.views import public_view, seat_view, visible_to
from engine.games.registry import start


async def show(
    desk: Desk, reply: Reply, deal_id: int | None = None, step: int = 0, *_: str
) -> None:
    database = desk.bot.database
    past = await deals.in_channel(database, reply.channel_id, deal_id)
    if past is None:
        raise Refused("replay-none" if deal_id is None else "replay-gone")
    named = await members.by_account(database, filter(is_person, past.lineup))
    own = [m.account for m in named.values() if m.user_id == reply.person.user_id]
    seat = past.lineup.index(own[0]) if own else None
    positions = _positions(past.deal)
    step = min(max(step, 0), len(positions) - 1)
    position, told = positions[step], len(positions[step - 1].events) if step else 0
    frame = Frame(
        deal_id=past.id,
        deal_number=past.number,
        finished_at=past.finished_at,
        earlier_deal=past.earlier,
        later_deal=past.later,
        step=step,
        steps=len(positions),
        names=[*map(reply.look.names(named), past.lineup)],
        view=public_view(position),
        events=[event for event in position.events[told:] if visible_to(seat, event)],
        hand=None if seat is None else seat_view(position, seat).hand,
    )
    await reply.show(lambda: replay(reply.look, frame))


def _positions(finished: AnyDeal) -> list[AnyDeal]:
    """As dealt, when the opening round is over, after each trick, and at the end."""
    deal = start(finished.setup)
    positions = [deal]
    for move in finished.moves:
        deal = deal.apply(move)
        if deal.finished or (deal.phase in (Phase.PLAYING, Phase.LAST_CALL) and not deal.trick):
            positions.append(deal)
    return positions
