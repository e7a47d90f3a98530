"""Builds the scenes that `bot.images` draws, from a deal's public view or a replay's frame."""

from collections.abc import Sequence

from bot.domain.tables.replay import Frame
from bot.i18n.localizer import Localizer, numeral, signed
from bot.images.scenes import Caption, Face, Hand, Header, Receipt, Result, SeatScene, Step
from engine.core.cards import HAND_SIZE, Card, Cards
from engine.core.deal import Phase, Stance
from engine.core.events import Paid, Played, Scored, Showed, TrickTaken
from engine.core.views import PublicView
from engine.games.registry import game_of
from engine.games.spec import Scoring


def receipt_scene(
    tr: Localizer, view: PublicView, names: Sequence[str], changes: Sequence[int]
) -> Receipt:
    """Describe a finished deal, with a row of cards and a result for each seat.

    `names` and `changes`, the net changes of score, are by seat. There is a column for each trick
    played. A seat that laid cards open to claim a combination shows those instead of its plays.
    """
    scoring, winners, claim = game_of(view.rules).scoring, _winning_cards(view), _claim(view)
    played = {seat: _played(view, seat) for seat in view.order}
    columns = max(map(len, played.values()))
    rows = []
    for seat in view.order:
        cards = claim.cards if claim and claim.seat == seat else played[seat]
        faces = tuple(_face(tr, card, won=card in winners) for card in cards)
        note = _outcome(tr, view, seat) if columns else ""
        change = changes[seat]
        result = Result(signed(change) if change else "±0", -scoring.badness(change))
        rows.append((_seat(tr, view, names, seat, note, faces, HAND_SIZE - len(faces)), result))
    heads = tuple(
        tr("picture-trick", number=1) if number == 1 else str(number)
        for number in range(1, columns + 1)
    )
    title = "" if columns else _title(tr, view)
    return Receipt(tr("picture-trump"), _face(tr, view.turned), title, heads, tuple(rows))


def step_scene(tr: Localizer, frame: Frame, names: Sequence[str]) -> Step:
    """Describe one step of a replay, with the reader's hand if they played."""
    view, hand = frame.view, None
    if frame.hand is not None:
        label = tr("picture-hand" if frame.hand else "picture-no-hand")
        hand = Hand(label, tuple(_face(tr, card) for card in frame.hand))
    title, seats = _on_the_table(tr, view, names, opening=not frame.step)
    return Step(_header(tr, view), title, len(view.order), seats, hand)


def _on_the_table(
    tr: Localizer, view: PublicView, names: Sequence[str], *, opening: bool
) -> tuple[str, tuple[SeatScene, ...]]:
    """Return a title and the seats, showing a claim, the latest trick or the hidden hands."""
    if claim := _claim(view):
        shown = tuple(_face(tr, card) for card in claim.cards)
        note = tr(f"reason-{claim.reason}")
        return "", (_seat(tr, view, names, claim.seat, note, shown, HAND_SIZE - len(shown)),)
    taken = [event.trick for event in view.events if isinstance(event, TrickTaken)]
    tricks = [*taken, view.trick] if view.trick else taken
    cards: dict[int, Card] = dict(tricks[-1]) if tricks else {}
    winners, seats = _winning_cards(view), []
    for seat in view.order:
        if seat in cards:
            face = _face(tr, cards[seat], won=cards[seat] in winners)
            if face.won:
                note = tr("picture-took")
            elif seat == tricks[-1][0].seat:
                note = tr("led")
            else:
                note = ""
            seats.append(_seat(tr, view, names, seat, note, (face,), 0))
        else:
            note = "" if tricks else _choice(tr, view, seat)
            held = HAND_SIZE - len(_played(view, seat))
            seats.append(_seat(tr, view, names, seat, note, (), held))
    if tricks:
        return tr("picture-trick", number=len(tricks)), tuple(seats)
    return tr("picture-dealt" if opening else "picture-chosen"), tuple(seats)


def _header(tr: Localizer, view: PublicView) -> Header:
    pot = None
    if game_of(view.rules).scoring is Scoring.MARKERS:
        label = tr("picture-pot-left" if view.phase is Phase.FINISHED else "picture-pot")
        pot = Caption(label, numeral(view.pot))
    trump = Caption(tr("picture-trump"), tr(f"suit-{view.trump}"))
    return Header(_face(tr, view.turned), trump, pot)


def _seat(
    tr: Localizer,
    view: PublicView,
    names: Sequence[str],
    seat: int,
    note: str,
    faces: tuple[Face, ...],
    hidden: int,
) -> SeatScene:
    out = view.stances[seat] is Stance.OUT
    note = tr(f"sat-out-{view.rules.game}") if out else note
    return SeatScene(names[seat], tr("picture-seat", number=seat + 1), note, faces, hidden, out)


def _face(tr: Localizer, card: Card, *, won: bool = False) -> Face:
    return Face(str(card.suit), card.rank, tr.rank(card.rank), won)


def _played(view: PublicView, seat: int) -> Cards:
    return tuple(e.card for e in view.events if isinstance(e, Played) and e.seat == seat)


def _winning_cards(view: PublicView) -> set[Card]:
    return {dict(e.trick)[e.seat] for e in view.events if isinstance(e, TrickTaken)}


def _claim(view: PublicView) -> Showed | None:
    return next((event for event in view.events if isinstance(event, Showed)), None)


def _outcome(tr: Localizer, view: PublicView, seat: int) -> str:
    if seat == view.bidder:
        return tr("picture-bid")
    return tr("tricks", count=view.tricks[seat])


def _choice(tr: Localizer, view: PublicView, seat: int) -> str:
    if seat == view.bidder:
        return tr("picture-bid")
    if view.stances[seat] is Stance.IN:
        return tr("picture-in")
    return tr("dealer") if seat == view.dealer else ""


def _title(tr: Localizer, view: PublicView) -> str:
    """Why the deal was settled as it was: the reason for its last payment or claim."""
    reasons = [e.reason for e in view.events if isinstance(e, Paid | Scored | Showed)]
    text = tr(f"reason-{reasons[-1]}") if reasons else ""
    return text[:1].upper() + text[1:]
