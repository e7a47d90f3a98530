"""A player's private message, from the lobby to the last receipt."""

from collections.abc import Hashable
from dataclasses import dataclass

from bot.tables import clock
from bot.tables.table import Departure, Exit, Stage, Table
from cogs.custom_ids import Action, custom_id
from cogs.screens import play
from cogs.screens.games import GAME_LOOKS
from cogs.screens.hand_controls import Controls
from cogs.screens.look import Look, Scene
from cogs.screens.parts import (
    Accent,
    Part,
    Screen,
    Style,
    button,
    divider,
    dotted,
    panel,
    rows,
    small,
    text,
)
from cogs.screens.receipt import receipt
from cogs.screens.summary import outcome
from engine.ai.advice import Advice, Ground
from engine.core.cards import Cards
from engine.core.deal import Phase, Stance
from engine.core.moves import Move, Verb
from engine.core.views import SeatView


@dataclass(frozen=True)
class Extras:
    """What a tap adds to the hand that answers it."""

    note: str = ""
    picked: Cards | None = None  # None leaves the toggled cards as they were.
    bidding: bool = False


def edition(table: Table, player: int | None, own_progress: Hashable) -> Hashable:
    """Changes exactly when a hand must be redrawn. Others' moves leave a waiting hand alone."""
    if _saw_it_close(table, player):
        return "closed"
    if player not in table.people:
        return "unseated"
    if player in table.waiting or table.stage is Stage.LOBBY:
        return "not dealt in", table.ending
    if table.is_away(player):
        return "away"
    turn = (clock.deadline(table),) if _is_on_turn(table, player) else None
    return table.stage, table.deal_number, own_progress, turn


def hand_screen(scene: Scene, player: int | None, view: SeatView | None, extras: Extras) -> Screen:
    table, words = scene.table, scene.words
    note = text(extras.note)
    parts: list[Part | None]
    offer = None
    gone = next((each for each in table.departures if each.player == player), None)
    if _saw_it_close(table, player):
        result = [*receipt(scene, view.public), divider()] if view else []
        short = _farewell(scene, gone) if gone and gone.exit is Exit.SHORT else ""
        parts = [*result, text(words("table-closed"), *outcome(scene, player), short)]
        offer = scene.button(Action.REMATCH, Style.GOOD)
    elif player not in table.people:
        stood_in = view if gone and gone.exit is Exit.AWAY else None
        parts = [
            *(receipt(scene, stood_in.public) if stood_in else []),
            text(_farewell(scene, gone)),
        ]
    elif view is None or player in table.waiting:
        promise = words("hand-next-deal" if table.deal_number else "hand-lobby")
        parts = [text(words("last-deal") if table.ending else promise), note]
    elif table.is_away(player):
        parts = [text(words("hand-away"))]
        offer = button(words("button-come-back"), custom_id(Action.SHOW, table.id), Style.PRIMARY)
    elif table.stage is Stage.RESTING:
        parts = [*receipt(scene, view.public), text(play.last_trick(scene, view.public)), note]
        again = custom_id(Action.DEAL_AGAIN, table.id, table.deal_number)
        offer = button(words("button-next_deal"), again, Style.GOOD)
    else:
        controls = Controls(scene, view, _is_on_turn(table, player), extras.picked or ())
        return _in_play(controls, extras)
    return [panel(*parts, accent=Accent.QUIET), *rows([offer])]


def hint(look: Look, advice: Advice) -> str:
    words, move = look.words, advice.move
    what = f"**{words(f'move-{move.verb}')}** {look.cards(move.cards)}".rstrip()
    if advice.ground is Ground.TRICKS:
        why = words("hint-tricks", tricks=round(advice.figure, 1))
    else:
        why = words(f"hint-{advice.ground}", tenths=round(advice.figure * 10))
    return f"💡 {what}: {why}"


def _is_on_turn(table: Table, player: int | None) -> bool:
    return table.awaited is not None and table.awaited.player == player


def _saw_it_close(table: Table, player: int | None) -> bool:
    return table.stage is Stage.CLOSED and player in (*table.people, *table.lineup)


def _farewell(scene: Scene, gone: Departure | None) -> str:
    if gone and gone.may_return_at:
        return scene.words("short-until", time=str(int(gone.may_return_at)))
    return scene.words(f"farewell-{gone.exit if gone else Exit.LEFT}")


def _in_play(controls: Controls, extras: Extras) -> Screen:
    """Buttons lie below the panel, where a phone has room for five cards in a row."""
    scene, view = controls.scene, controls.view
    words, public = scene.words, view.public
    if controls.on_turn and extras.bidding and Move(Verb.RAMS) in view.legal:
        stake = GAME_LOOKS[scene.table.game].bid_stake(public)
        heading = text(_turn_heading(scene), play.trump_and_stake(scene, public))
        terms = text(words("bid-terms", markers=stake, pot=public.pot))
        body = panel(heading, text(controls.laid_out()), divider(), terms, accent=Accent.TURN)
        return [body, *controls.confirmation()]
    cards, buttons = controls.parts()
    remarks = [words(f"refusal-{reason}") for reason in controls.reasons()]
    if view.bound and controls.chooses_cards:
        bound = scene.look.cards(view.bound)
        remarks.append(words("hand-bound", cards=bound, count=len(view.bound)))
    if scene.table.seats[view.seat].timeouts:
        remarks.append(words("timed-out"))
    body = panel(
        text(*(_on_turn(controls) if controls.on_turn else _while_waiting(scene, view))),
        text(cards),
        text(*map(small, remarks), extras.note),
        accent=Accent.TURN if controls.on_turn else Accent.QUIET,
    )
    return [body, *buttons]


def _while_waiting(scene: Scene, view: SeatView) -> list[str]:
    """Nothing here can go stale before the player's next turn."""
    table, words = scene.table, scene.words
    out = view.public.stances[view.seat] is Stance.OUT
    heading = words(f"hand-out-{table.game}" if out else "hand-waiting")
    deal = GAME_LOOKS[table.game].deal_heading(words, table)
    return [dotted(f"**{heading}**", deal), play.trump_and_stake(scene, view.public)]


def _turn_heading(scene: Scene) -> str:
    return dotted(f"▶️ **{scene.words('your-turn')}**", play.turn_ends(scene))


def _on_turn(controls: Controls) -> list[str]:
    scene, view = controls.scene, controls.view
    words, public, seat = scene.words, view.public, view.seat
    score = words(f"your-score-{scene.table.game}", score=public.scores[seat])
    lines = [_turn_heading(scene), play.trump_and_stake(scene, public)]
    if public.phase not in (Phase.PLAYING, Phase.LAST_CALL):
        said = play.choices_made(scene, public)
        others = (f"{scene.seat_name(s)}: {choice}" for s, choice in said.items() if s != seat)
        news = play.announcements(scene, public)
        return [*lines, score, small(dotted(*others)), *news, _prompt(controls)]
    lines.append(dotted(score, words("your-tricks", count=public.tricks[seat])))
    if public.bidder is not None:
        lines.append(words("rams-bid-by", name=scene.seat_name(public.bidder)))
    # One to a line, or a wrap would part a card from its player.
    trick = "".join(f"\n{scene.look.card(p.card)} {scene.seat_name(p.seat)}" for p in public.trick)
    lead = words("prompt-lead") if view.hand else words("prompt-last_call")
    return [
        *lines,
        small(play.last_trick(scene, public)),
        *play.announcements(scene, public)[-2:],
        words("on-the-table", cards=trick) if public.trick else lead,
    ]


def _prompt(controls: Controls) -> str:
    scene, public = controls.scene, controls.view.public
    if public.phase is Phase.SWAPPED:
        return scene.words("prompt-swapped")
    if not controls.picks_cards:
        return ""
    if controls.may_take:
        return scene.words("prompt-turned_card", card=scene.look.card(public.turned))
    return scene.words(f"prompt-pick-{scene.table.game}", stock=public.stock_size)
