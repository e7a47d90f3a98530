"""How a run of deals differs between the games. Nothing else at a table asks which game it is."""

from abc import ABC, abstractmethod
from collections import Counter

from bot.markers import HOUSE_FUNDS, Cause, share_out
from bot.tables.draft import Draft
from bot.tables.table import MAX_DEALS, Ending, Options, Stage, Table, is_person
from engine.core.deal import AnyDeal
from engine.games.registry import game_of
from engine.games.swedish.rules import MARKERS_TO_PLAY


class Evening(ABC):
    default_deals: int
    scores_are_markers: bool
    """Markers move with each deal, and people come and go between deals. Otherwise the deals
    are one game for a stake: its seats are fixed, and it is always played to the end."""

    def holds_seats(self, options: Options) -> bool:
        """Whether a member may sit at only one such table in a server."""
        return self.scores_are_markers and not options.practice

    @abstractmethod
    def markers_needed(self, table: Table) -> int:
        """What a person must have free to be dealt the next deal."""

    @abstractmethod
    def markers_riding(self, table: Table, deal: AnyDeal, player: int) -> int: ...

    @abstractmethod
    def opening_score(self, options: Options) -> int:
        """Where a player's line starts on the sheet."""

    @abstractmethod
    def before_deal(self, draft: Draft) -> None:
        """Set each seat's score."""

    @abstractmethod
    def after_deal(self, draft: Draft) -> Ending | None:
        """Carry the deal's result forward, and say why there is to be no other."""

    @abstractmethod
    def pay_out(self, draft: Draft) -> None:
        """Empty the pot."""


class SwedishEvening(Evening):
    default_deals = 12
    scores_are_markers = True

    def markers_needed(self, table: Table) -> int:
        return 0 if table.options.practice else MARKERS_TO_PLAY

    def markers_riding(self, table: Table, deal: AnyDeal, player: int) -> int:
        if table.options.practice or player not in table.lineup:
            return 0
        return deal.markers_at_risk(table.lineup.index(player))

    def opening_score(self, options: Options) -> int:
        return 0

    def before_deal(self, draft: Draft) -> None:
        scores = {}
        for seat in draft.table.seats:
            if is_person(seat.player) and not draft.table.options.practice:
                scores[seat.player] = draft.purses[seat.player].balance
            else:
                scores[seat.player] = seat.score if seat.score >= MARKERS_TO_PLAY else HOUSE_FUNDS
        draft.set_scores(scores)

    def after_deal(self, draft: Draft) -> Ending | None:
        draft.update(pot=draft.dealt.pot)
        table = draft.table
        played_out = table.deal_number >= table.options.deals
        return table.ending or (Ending.PLAYED_OUT if played_out else None)

    def pay_out(self, draft: Draft) -> None:
        deals_played = Counter(player for changes in draft.table.sheet for player in changes)
        shares = share_out(draft.table.pot, deals_played)
        for player, share in shares.items():
            draft.pay(None, player, share, Cause.POT_SHARE)
        draft.update(pot=0, payouts=tuple(share for share in shares.items() if share[1]))


class RussianEvening(Evening):
    default_deals = MAX_DEALS
    scores_are_markers = False

    def markers_needed(self, table: Table) -> int:
        return table.options.stake if table.stage is Stage.LOBBY else 0

    def markers_riding(self, table: Table, deal: AnyDeal, player: int) -> int:
        return table.options.stake

    def opening_score(self, options: Options) -> int:
        return int(options.rules.value("start"))

    def before_deal(self, draft: Draft) -> None:
        table = draft.table
        if table.stage is not Stage.LOBBY:
            return
        draft.set_scores({seat.player: self.opening_score(table.options) for seat in table.seats})
        for seat in table.seats:
            draft.pay(seat.player, None, table.options.stake, Cause.STAKE)
        draft.update(pot=table.options.stake * len(table.seats))

    def after_deal(self, draft: Draft) -> Ending | None:
        table, deal = draft.table, draft.dealt
        seat, ending = deal.winner, Ending.WON
        if seat is None:
            if table.deal_number < table.options.deals:
                return None
            seat, ending = game_of(deal.rules).leader(deal), Ending.PLAYED_OUT
        draft.update(winner=table.lineup[seat])
        return table.ending or ending

    def pay_out(self, draft: Draft) -> None:
        table = draft.table
        if table.winner is not None and table.pot:
            draft.pay(None, table.winner, table.pot, Cause.PRIZE)
            draft.update(pot=0, payouts=((table.winner, table.pot),))


EVENINGS: dict[str, Evening] = {"swedish": SwedishEvening(), "russian": RussianEvening()}


def evening_of(table: Table) -> Evening:
    return EVENINGS[table.game]
