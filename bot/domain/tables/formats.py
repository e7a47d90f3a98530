"""Match formats: what a run of deals costs, pays and ends on, and what its table can do.

Other code asks `format_of(table)` for a capability, such as `has_host` or `open_seats`, and does
not test which format it is. No format names a game.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from bot.domain.markers import Cause, share_out
from bot.domain.tables import loans, pots
from bot.domain.tables.events import TableDeal
from bot.domain.tables.house_rules import HouseRules, TableRules
from bot.domain.tables.options import MAX_DEALS, Options
from bot.domain.tables.players import is_person
from bot.domain.tables.table import Ending, ShareReason, Stage, Table
from bot.domain.tables.transition import Transition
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
    scorings: tuple[Scoring, ...]  # A game can be played in this format if it has one of these.
    default_deals: int
    default_stake = 0
    open_seats: bool  # People come and go between deals. Otherwise the match is played to its end.
    has_host = True  # Otherwise a card night seats the players, and starts and pauses the table.
    deals_itself = False  # Nobody has to tap Next deal.
    is_always_timed = False  # The clock runs even for one person alone with computers.

    def __init__(self, *, is_for_markers: bool = True) -> None:
        self.is_for_markers = is_for_markers  # Members win and lose their own markers.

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
        """What the account of the table's pot should hold."""
        return table.pot.markers if self.is_for_markers else 0

    def sheet_start(self, table: Table) -> int:
        """Where a player's line starts on the score sheet."""
        return 0

    @abstractmethod
    def before_deal(self, transition: Transition) -> None:
        """Set each seat's score."""

    def before_players_change(self, transition: Transition, asked_by: int | None) -> None:
        """Settle up before a player comes or goes. `asked_by` is whoever caused the change."""
        return

    def payments(self, played: TableDeal, events: Sequence[Event]) -> Iterator[Payment]:
        """The real markers that these events of a deal move."""
        return iter(())

    @abstractmethod
    def after_deal(self, transition: Transition) -> Ending | None:
        """Record a finished deal's result. If it was the last deal, return the reason."""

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
        return self.is_for_markers and table.stage is not Stage.CLOSED

    def markers_needed(self, table: Table) -> int:
        return table.game.least_score if self.is_for_markers else 0

    def markers_riding(self, table: Table, deal: AnyDeal, player: int) -> int:
        if not self.is_for_markers or player not in table.lineup:
            return 0
        seat = table.lineup.index(player)
        ante = table.game.ante if player in pots.still_to_deal(table) else 0
        return min(deal.markers_at_risk(seat) + ante, max(deal.scores[seat], ante))

    def markers_held(self, table: Table, deal: AnyDeal | None) -> int:
        if self.is_for_markers and deal and table.stage is Stage.PLAYING:
            return deal.pot
        return super().markers_held(table, deal)

    def before_deal(self, transition: Transition) -> None:
        loans.note(transition)
        table, scores = transition.table, {}
        for seat in table.seats:
            if is_person(seat.player) and self.is_for_markers:
                scores[seat.player] = transition.purses[seat.player].balance
            elif seat.score >= table.game.least_score:
                scores[seat.player] = seat.score
            else:
                scores[seat.player] = table.game.opening_score(table.options.rules)
        transition.set_scores(scores)
        if table.stage is Stage.LOBBY and table.options.deals < len(table.seats):
            # There are too few deals for everybody to deal once. The first dealer is drawn at
            # random, which is fair, so those who never deal owe no ante at the end.
            transition.set_part(replace(table.pot, rounds_from=table.options.deals))

    def before_players_change(self, transition: Transition, asked_by: int | None) -> None:
        pots.close_round(transition, ShareReason.PLAYERS, asked_by)

    def payments(self, played: TableDeal, events: Sequence[Event]) -> Iterator[Payment]:
        player = {None: None} | dict(enumerate(played.lineup))
        for event in events:
            if isinstance(event, Paid):
                payer, payee = player[event.payer], player[event.payee]
                yield Payment(payer, payee, event.amount, event.reason, played.number)

    def after_deal(self, transition: Transition) -> Ending | None:
        transition.set_part(replace(transition.table.pot, markers=transition.dealt.pot))
        table = transition.table
        rules = table.options.table_rules
        all_have_dealt = table.deal_number - (table.pot.rounds_from or 0) >= len(table.seats)
        if table.ending or table.deal_number >= table.options.deals:
            return table.ending or Ending.PLAYED_OUT
        if rules.until_empty and all_have_dealt and not table.pot.markers:
            # No player chose to stop in the middle of a round, so nobody owes an ante for it.
            transition.set_part(replace(table.pot, rounds_from=None))
            return Ending.EMPTY_POT
        if rules.fresh_pot:
            pots.share_pot(transition)
        return None

    def pay_out(self, transition: Transition) -> None:
        table = transition.table
        cut_short = table.ending in (Ending.HOST, Ending.ABANDONED, Ending.IDLE)
        pots.close_round(transition, ShareReason.CLOSING, table.host if cut_short else None)

    def expected_payments(self, table: Table, deals: Sequence[TableDeal]) -> Iterator[Payment]:
        for played in deals:
            yield from self.payments(played, played.deal.events)
            pot = played.deal.pot
            for shared in table.shared_after(played.number):
                for player, ante in shared.antes.items():
                    yield Payment(player, None, ante, Cause.ROUND_ANTE)
                    pot += ante
                # The stored shares give only the proportions. The total follows from the deal.
                for player, share in share_out(pot, shared.shares).items():
                    yield Payment(None, player, share, Cause.POT_SHARE)
                pot = 0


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
        transition.set_part(replace(table.pot, markers=table.options.stake * len(table.seats)))

    def after_deal(self, transition: Transition) -> Ending | None:
        table, deal = transition.table, transition.dealt
        decided = deal.winner is not None or min(deal.scores) < table.game.least_score
        if not decided and table.deal_number < table.options.deals:
            return None
        transition.set_part(replace(table.closing, winner=table.lineup[table.game.leader(deal)]))
        return table.ending or (Ending.WON if decided else Ending.PLAYED_OUT)

    def pay_out(self, transition: Transition) -> None:
        table = transition.table
        winner, prize = table.closing.winner, table.pot.markers
        if winner is not None and prize:
            transition.pay(None, winner, prize, Cause.PRIZE)
            transition.set_part(replace(table.pot, markers=0))
            transition.set_part(replace(table.closing, prize=prize))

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
    has_host = False
    deals_itself = True
    is_always_timed = True  # The night's other tables are waiting.

    def after_deal(self, transition: Transition) -> Ending | None:
        ending = super().after_deal(transition)
        if transition.dealt.winner is None:
            transition.set_part(replace(transition.table.closing, winner=None))
        return ending


_KINDS = (CashGame, StakeMatch, NightRound)
FORMATS: dict[str, MatchFormat] = {kind.name: kind() for kind in _KINDS}
_WITHOUT_MARKERS = {kind.name: kind(is_for_markers=False) for kind in _KINDS}


def format_of(table: Table) -> MatchFormat:
    formats = FORMATS if table.options.markers else _WITHOUT_MARKERS
    return formats[table.options.format]


def offers_hints(table: Table) -> bool:
    return table.options.hints and table.game.search_model is not None


def house_rules_of(options: Options) -> HouseRules:
    return FORMATS[options.format].house_rules(options.rules, options.table_rules)


def default_format(game: GameSpec[Any]) -> MatchFormat:
    return next(each for each in FORMATS.values() if game.scoring in each.scorings)
