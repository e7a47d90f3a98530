"""Match formats: what a run of deals costs, pays and ends on. None of them names a game."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from bot.domain import pots
from bot.domain.events import TableDeal
from bot.domain.house_rules import HouseRules, TableRules
from bot.domain.markers import Cause, share_out
from bot.domain.table import MAX_DEALS, Ending, Options, Stage, Table, is_person
from bot.domain.transition import Transition
from engine.core.deal import AnyDeal
from engine.core.events import Event, Paid
from engine.core.rules import Rules
from engine.games.spec import GameSpec, Scoring


class Payment(NamedTuple):
    """Markers that are due from one party to another. `None` is the pot."""

    payer: int | None
    payee: int | None
    amount: int
    reason: str
    deal_number: int | None = None


class MatchFormat(ABC):
    """The terms on which a run of deals is played."""

    name: str  # Stored with the table.
    scorings: tuple[Scoring, ...]  # Of the games that can be played so.
    default_deals: int
    default_stake = 0
    open_seats: bool  # People come and go between deals. Otherwise the match is played to its end.

    def house_rules(self, rules: Rules, table_rules: TableRules) -> HouseRules:
        """The rules that can be chosen for a table of this format."""
        return HouseRules(rules)

    @property
    def has_stake(self) -> bool:
        """Whether there is one winner, who takes what all have paid."""
        return self.default_stake > 0

    def holds_seats(self, table: Table) -> bool:
        """Whether its members may sit at no other such table in the server."""
        return False

    @abstractmethod
    def markers_needed(self, table: Table) -> int:
        """What a person must have free to be dealt the next deal."""

    @abstractmethod
    def markers_riding(self, table: Table, deal: AnyDeal, player: int) -> int:
        """What a person stands to lose by the play that has begun."""

    def markers_held(self, table: Table, deal: AnyDeal | None) -> int:
        """What its pot's account holds, unless it is practice."""
        return table.pot

    def sheet_start(self, table: Table) -> int:
        """Where a player's line starts on the score sheet."""
        return 0

    @abstractmethod
    def before_deal(self, transition: Transition) -> None:
        """Set each seat's score."""

    def before_players_change(self, transition: Transition, asked_by: int | None) -> None:
        """Settle what the present players have between them."""
        return

    def payments(self, played: TableDeal, events: Sequence[Event]) -> Iterator[Payment]:
        """The real markers that these events of a deal move."""
        return iter(())

    @abstractmethod
    def after_deal(self, transition: Transition) -> Ending | None:
        """Carry the deal's result forward, and say why there is to be no other."""

    @abstractmethod
    def pay_out(self, transition: Transition) -> None:
        """Empty the pot."""

    @abstractmethod
    def expected_payments(self, table: Table, deals: Sequence[TableDeal]) -> Iterator[Payment]:
        """For the audit: all that the table should have paid, worked out from its deals."""


class CashGame(MatchFormat):
    """A match for members' own balances, in which markers move with each deal."""

    name = "cash"
    scorings = (Scoring.MARKERS,)
    default_deals = 12
    open_seats = True

    def house_rules(self, rules: Rules, table_rules: TableRules) -> HouseRules:
        return HouseRules(rules, table_rules)

    def holds_seats(self, table: Table) -> bool:
        return not table.options.practice and table.stage is not Stage.CLOSED

    def markers_needed(self, table: Table) -> int:
        return 0 if table.options.practice else table.game.least_score

    def markers_riding(self, table: Table, deal: AnyDeal, player: int) -> int:
        if table.options.practice or player not in table.lineup:
            return 0
        seat = table.lineup.index(player)
        ante = table.game.ante if player in pots.still_to_deal(table) else 0
        return min(deal.markers_at_risk(seat) + ante, max(deal.scores[seat], ante))

    def markers_held(self, table: Table, deal: AnyDeal | None) -> int:
        return deal.pot if deal and table.stage is Stage.PLAYING else table.pot

    def before_deal(self, transition: Transition) -> None:
        table, scores = transition.table, {}
        for seat in table.seats:
            if is_person(seat.player) and not table.options.practice:
                scores[seat.player] = transition.purses[seat.player].balance
            elif seat.score >= table.game.least_score:
                scores[seat.player] = seat.score
            else:
                scores[seat.player] = table.game.opening_score(table.options.rules)
        transition.set_scores(scores)
        if table.stage is Stage.LOBBY and table.options.deals < len(table.seats):
            # Who antes in so short an evening was settled by the draw for the first deal.
            transition.update(rounds_from=table.options.deals)

    def before_players_change(self, transition: Transition, asked_by: int | None) -> None:
        pots.close_round(transition, asked_by)

    def payments(self, played: TableDeal, events: Sequence[Event]) -> Iterator[Payment]:
        player = {None: None} | dict(enumerate(played.lineup))
        for e in events:
            if isinstance(e, Paid):
                yield Payment(player[e.payer], player[e.payee], e.amount, e.reason, played.number)

    def after_deal(self, transition: Transition) -> Ending | None:
        transition.update(pot=transition.dealt.pot)
        table = transition.table
        rules = table.options.table_rules
        all_have_dealt = table.deal_number - (table.rounds_from or 0) >= len(table.seats)
        if table.ending or table.deal_number >= table.options.deals:
            return table.ending or Ending.PLAYED_OUT
        if rules.until_empty and all_have_dealt and not table.pot:
            transition.update(rounds_from=None)  # The cards chose the moment, so nothing is owed.
            return Ending.EMPTY_POT
        if rules.fresh_pot:
            pots.share_pot(transition)
        return None

    def pay_out(self, transition: Transition) -> None:
        table = transition.table
        cut_short = table.ending in (Ending.HOST, Ending.ABANDONED, Ending.IDLE)
        pots.close_round(transition, table.host if cut_short else None)

    def expected_payments(self, table: Table, deals: Sequence[TableDeal]) -> Iterator[Payment]:
        for played in deals:
            yield from self.payments(played, played.deal.events)
            left = played.deal.pot
            for shared in table.shared_after(played.number):
                yield from (Payment(p, None, n, Cause.ROUND_ANTE) for p, n in shared.antes.items())
                pot, left = left + sum(shared.antes.values()), 0
                shares = pots.equal_shares(pot, played.lineup, played.deal, shared.asked_by)
                yield from (Payment(None, p, n, Cause.POT_SHARE) for p, n in shares.items())
        if table.stage is Stage.CLOSED and table.payouts:  # Version 1 shared by deals played.
            deals_played = Counter(player for played in deals for player in played.lineup)
            for player, share in share_out(deals[-1].deal.pot, deals_played).items():
                yield Payment(None, player, share, Cause.POT_SHARE)


class StakeMatch(MatchFormat):
    """A match on scores that exist only at the table. The winner takes the stakes."""

    name = "stake"
    scorings = tuple(Scoring)
    default_deals = MAX_DEALS
    default_stake = 10
    open_seats = False

    def markers_needed(self, table: Table) -> int:
        return table.options.stake if table.stage is Stage.LOBBY else 0

    def markers_riding(self, table: Table, deal: AnyDeal, player: int) -> int:
        return table.options.stake

    def sheet_start(self, table: Table) -> int:
        return table.game.opening_score(table.options.rules)

    def before_deal(self, transition: Transition) -> None:
        table = transition.table
        if table.stage is not Stage.LOBBY:
            return
        transition.set_scores({seat.player: self.sheet_start(table) for seat in table.seats})
        for seat in table.seats:
            transition.pay(seat.player, None, table.options.stake, Cause.STAKE)
        transition.update(pot=table.options.stake * len(table.seats))

    def after_deal(self, transition: Transition) -> Ending | None:
        table, deal = transition.table, transition.dealt
        decided = deal.winner is not None or min(deal.scores) < table.game.least_score
        if not decided and table.deal_number < table.options.deals:
            return None
        transition.update(winner=table.lineup[table.game.leader(deal)])
        return table.ending or (Ending.WON if decided else Ending.PLAYED_OUT)

    def pay_out(self, transition: Transition) -> None:
        table = transition.table
        if table.winner is not None and table.pot:
            transition.pay(None, table.winner, table.pot, Cause.PRIZE)
            transition.update(pot=0, payouts=((table.winner, table.pot),))

    def expected_payments(self, table: Table, deals: Sequence[TableDeal]) -> Iterator[Payment]:
        stake, last = table.options.stake, deals[-1]
        for player in deals[0].lineup:
            yield Payment(player, None, stake, Cause.STAKE)
        if table.stage is Stage.CLOSED:
            winner = last.lineup[table.game.leader(last.deal)]
            yield Payment(None, winner, stake * len(deals[0].lineup), Cause.PRIZE)


class NightRound(StakeMatch):
    """A card night's table: a match for no stake, in which equal scores share a place."""

    name = "night"
    default_deals = 8
    default_stake = 0

    def after_deal(self, transition: Transition) -> Ending | None:
        ending = super().after_deal(transition)
        if transition.dealt.winner is None:
            transition.update(winner=None)
        return ending


FORMATS: dict[str, MatchFormat] = {
    each.name: each for each in (CashGame(), StakeMatch(), NightRound())
}


def format_of(table: Table) -> MatchFormat:
    return FORMATS[table.options.format]


def house_rules_of(options: Options) -> HouseRules:
    return FORMATS[options.format].house_rules(options.rules, options.table_rules)


def default_format(game: GameSpec[Any]) -> MatchFormat:
    return next(each for each in FORMATS.values() if game.scoring in each.scorings)
