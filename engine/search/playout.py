"""The tricks of one deal, played out at speed. What they are worth is each game's own affair."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from engine.core.tricks import Duty
from engine.search.masks import BEATING, SUIT_OF, TRUMPS, Mask
from engine.search.tactics import Tactics


class OpenTrick(NamedTuple):
    """A trick so far. With no `lead` yet, `taker` is the seat that must find one."""

    taker: int
    lead: Mask = 0
    beating: Mask = 0  # The cards that would take it from `taker`.
    waiting: tuple[int, ...] = ()


@cache
def followers(playing: tuple[int, ...]) -> dict[int, tuple[int, ...]]:
    """For each leader, the seats that play after it."""
    return {seat: (*playing[at + 1 :], *playing[:at]) for at, seat in enumerate(playing)}


class Playout:
    def __init__(self, duty: Duty, tactics: Tactics, unbeatable_leads: Mask = 0) -> None:
        self._forced_trumps = 0 if duty is Duty.FOLLOW else TRUMPS
        self._must_beat = duty is Duty.BEAT
        self._tactics = tactics
        self._unbeatable_leads = unbeatable_leads

    def run(
        self, dealt: Sequence[Mask], playing: tuple[int, ...], live: Mask, trick: OpenTrick
    ) -> list[tuple[int, Mask]]:
        """The taker and the lead of each trick left. `live` is all that is not known to be gone.

        The expert spends most of its time here, hence one long loop over local names.
        """
        choose_lead, choose_answer = self._tactics
        forced_trumps, must_beat = self._forced_trumps, self._must_beat
        hands, after, taken = list(dealt), followers(playing), []
        taker, lead, beating, waiting = trick
        while lead or hands[taker]:
            if not lead:
                hand = hands[taker]
                lead = choose_lead(hand, live ^ hand) if hand & hand - 1 else hand
                hands[taker] = hand ^ lead
                live ^= lead
                beating = 0 if lead & self._unbeatable_leads else BEATING[lead]
                waiting = after[taker]
            suit = SUIT_OF[lead]
            for seat in waiting:
                hand = hands[seat]
                card = hand & suit or hand & forced_trumps or hand
                if must_beat:
                    card = card & beating or card
                if card & card - 1:
                    card = choose_answer(card, beating, seat == waiting[-1])
                hands[seat] = hand ^ card
                live ^= card
                if card & beating:
                    taker, beating = seat, BEATING[card]
            taken.append((taker, lead))
            lead = 0
        return taken
