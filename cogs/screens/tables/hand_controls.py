"""The buttons of a hand. They are drawn from what the rules allow, and say why not."""

from dataclasses import dataclass

from bot.domain.tables.formats import offers_hints
from cogs.buttons.tables.hand import (
    BidButton,
    CallButton,
    HintButton,
    MoveButton,
    PickButton,
    RulesButton,
    ShowHandButton,
)
from cogs.screens.components import Part, Style, button, rows
from cogs.screens.renderer import RenderContext, in_hand_order
from engine.core.cards import HAND_SIZE, Card, Cards
from engine.core.deal import Phase, Stance
from engine.core.moves import Move, Verb, Violation
from engine.core.views import SeatView

_STYLES = {Verb.JOIN: Style.GOOD, Verb.KEEP: Style.GOOD, Verb.RAMS: Style.RISKY}
# A waiting hand is not redrawn, so it offers no choice that another player's move could take away.
_ALWAYS_OPEN = {Verb.JOIN, Verb.FOLD, Verb.KEEP}
_GOES_WITHOUT_SAYING = (Violation.CALL_NOT_DUE, Violation.CARD_COUNT, Violation.CARD_BINDS)


def as_shown(view: SeatView) -> list[Card]:
    """A player's cards in order."""
    return in_hand_order(view.hand, view.public)


@dataclass(frozen=True)
class HandControls:
    """Builds the buttons of one hand.

    They stay enabled while the player waits, so that the player can still move if the update that
    announces their turn is lost.
    """

    ctx: RenderContext
    view: SeatView
    on_turn: bool
    marks: Cards

    @property
    def picked(self) -> Cards:
        """The cards marked for exchange. Marks lapse if no exchange is possible."""
        return self.marks if self.marks and self.picks_cards else ()

    @property
    def hand(self) -> list[Card]:
        return as_shown(self.view)

    @property
    def chooses_cards(self) -> bool:
        """Whether the player is still choosing in the opening round, not playing tricks."""
        return self.view.public.stances[self.view.seat] is Stance.UNDECIDED or self.may_take

    @property
    def may_take(self) -> bool:
        """Whether the player is being offered the turned card."""
        return self.on_turn and self.view.public.phase is Phase.TURNED_CARD

    def buttons(self) -> list[Part]:
        """Build the rows. Rules and hints come last, so that they never shift a card."""
        ctx = self.ctx
        rules = ctx.button(RulesButton) if ctx.table.is_private else None  # A table has a Menu.
        if self.view.public.stances[self.view.seat] is Stance.OUT:
            return []
        if not self.chooses_cards:
            return [*rows(*map(self._card, self.hand)), *rows(self._call(), self._hint(), rules)]
        return [
            *rows(*map(self._toggle, self.hand if self.picks_cards else ())),
            *rows(*map(self._choice, self._choices())),
            *rows(self._hint(), rules),
        ]

    def confirmation(self) -> list[Part]:
        """Build the row that confirms or cancels a bid of Rams."""
        tr = self.ctx.tr
        confirm = self.ctx.renderer.confirm_button(MoveButton(*self._turn, Move(Verb.RAMS)))
        back = button(tr("button-back"), ShowHandButton(self.ctx.table.id))
        return rows(back, confirm)

    def verbs_on_offer(self) -> list[Verb]:
        """Return the legal opening choices, or while the player waits those that will be."""
        legal = {move.verb for move in self.view.legal} if self.on_turn else _ALWAYS_OPEN
        return [verb for verb in self.ctx.table.game.choices if verb in legal]

    def reasons(self) -> list[str]:
        """Return the reasons for which buttons are disabled, leaving out obvious ones."""
        violations = self.view.violations
        if self.view.public.phase is Phase.PLAYING:
            moves = list(violations)
        else:
            moves = self._choices()
            if not self._may_give_up_cards:
                moves.extend(violations)
        reasons = dict.fromkeys(violations[move] for move in moves if move in violations)
        return [reason for reason in reasons if reason not in _GOES_WITHOUT_SAYING]

    @property
    def picks_cards(self) -> bool:
        """Whether the cards are shown as toggles that mark them for exchange."""
        offered = self.ctx.table.game.picks_cards(self.view.public.rules)
        return offered and (self._may_give_up_cards or not self.on_turn)

    @property
    def _may_give_up_cards(self) -> bool:
        return any(move.cards for move in self.view.legal)

    def _choices(self) -> list[Move]:
        if self.may_take:
            return [Move.of(Verb.TAKE, *self.picked), Move(Verb.LEAVE)]
        if not self.on_turn:
            return [Move(verb) for verb in self.verbs_on_offer()]
        game = self.ctx.table.game
        whole_swap = game.picking is Verb.SWAP and len(self.picked) == HAND_SIZE
        given = () if whole_swap else self.picked
        return [Move.of(v, *given) if v is game.picking else Move(v) for v in game.choices]

    def _choice(self, move: Move) -> Part:
        target = BidButton(*self._turn) if move.verb is Verb.RAMS else MoveButton(*self._turn, move)
        style = Style.PRIMARY if move.cards else _STYLES.get(move.verb, Style.PLAIN)
        style = style if self.on_turn else Style.PLAIN
        drops_marks = self.picked and move.verb not in (self.ctx.table.game.picking, Verb.TAKE)
        enabled = (move in self.view.legal or not self.on_turn) and not drops_marks
        return button(self.ctx.tr(f"move-{move.verb}"), target, style, enabled=enabled)

    def _toggle(self, card: Card) -> Part:
        bound, picked = card in self.view.bound, card in self.picked
        after_tap = set(self.picked) ^ {card}
        if self.may_take and not picked:
            after_tap = {card}  # Only one card can be given for the turned card.
        return self.ctx.renderer.card_button(
            card,
            PickButton(*self._turn, tuple(sorted(after_tap))),
            Style.RISKY if picked else Style.PLAIN,
            enabled=not bound,
            marked=picked,
        )

    def _card(self, card: Card) -> Part:
        move = Move(Verb.PLAY, (card,))
        legal = move in self.view.legal
        style = Style.PRIMARY if legal else Style.PLAIN
        enabled = legal or not self.on_turn
        return self.ctx.renderer.card_button(
            card, MoveButton(*self._turn, move), style, enabled=enabled
        )

    def _call(self) -> Part | None:
        """The call's button. It is always enabled: remembering when to call is the point."""
        table = self.ctx.table
        if not table.game.offers_call(self.view):
            return None
        target = CallButton(table.id, table.deal_number)
        return button(self.ctx.tr("move-party"), target, Style.GOOD)

    def _hint(self) -> Part | None:
        if not (self.on_turn and offers_hints(self.ctx.table)):
            return None
        return button(self.ctx.tr("button-hint"), HintButton(*self._turn))

    @property
    def _turn(self) -> tuple[int, int, int]:
        """The fields that every `TurnButton` begins with."""
        return self.ctx.table.id, self.ctx.table.deal_number, self.view.moves_made
