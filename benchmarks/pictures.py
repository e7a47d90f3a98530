"""What a receipt's picture and a replay's step cost: `python -m benchmarks.pictures`.

The peer is Pillow merely saving the finished picture as a full-colour PNG, at its fastest setting.
Every deal has names not drawn before. The first pass also draws each card for the first time.
"""

from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from random import Random
from statistics import median
from time import process_time
from typing import TypeVar

from PIL import Image

from bot.domain.reports import DealListing
from bot.domain.tables.replay import frame_of
from bot.i18n.localizer import LANGUAGES, Localizer
from cogs.screens.pictures import Picture, receipt_picture, replay_picture
from cogs.screens.renderer import Renderer
from engine.core.deal import AnyDeal
from engine.core.views import public_view
from engine.games.registry import GAMES, rules_for, shuffle_and_deal

T = TypeVar("T")

DEALS = 120
NAMES = ("Astrid", "Maximiliana von Löwenhielm", "Борис", "田中さくら", "محمد علي", "प्रियंका")


def random_deal(random: Random) -> AnyDeal:
    game = random.choice(list(GAMES.values()))
    scores = [100] * random.choice(game.rules.seats)
    deal = shuffle_and_deal(rules_for(game.name, {}), random, dealer=0, scores=scores)
    while not deal.finished:
        # A rams bid at random would end most deals after one trick.
        deal = deal.apply(random.choice([m for m in deal.legal_moves() if m.verb != "rams"]))
    return deal


def pictures(kind: str) -> Iterator[Callable[[], Picture]]:
    random = Random(1)
    for number in range(DEALS):
        deal = random_deal(random)
        renderer = Renderer(Localizer(random.choice(LANGUAGES)), {})
        seats = range(len(deal.scores))
        names = [f"{NAMES[seat]} {number}" for seat in seats]
        if kind == "receipt":
            changes = [deal.scores[seat] - deal.setup.scores[seat] for seat in seats]
            yield partial(receipt_picture, renderer, public_view(deal), names, changes)
        else:
            listing = DealListing(number, number, tuple(seats), 0, None, None)
            yield partial(replay_picture, renderer, frame_of(listing, deal, number % 7, 0), names)


def timed(work: Callable[[], T]) -> tuple[T, float]:
    """The result, and the milliseconds of CPU that it took."""
    began = process_time()
    return work(), 1000 * (process_time() - began)


def report(kind: str) -> None:
    cold = [timed(make().draw)[1] for make in pictures(kind)]
    rows = []
    for make in pictures(kind):
        picture, described = timed(make)
        png, drawn = timed(picture.draw)
        finished = Image.open(BytesIO(png)).convert("RGB")
        _, peer = timed(partial(finished.save, BytesIO(), "PNG", compress_level=1))
        rows.append((drawn, len(png) / 1000, described, peer, drawn / peer))
    labels = ("drawing, ms", "size, kB", "scene and alt text, ms", "peer, ms", "drawing / peer")
    print(f"{kind:<26}{'median':>8}{'worst':>8}")
    columns = [*zip(labels, zip(*rows, strict=True), strict=True), ("first pass, ms", cold)]
    for label, values in columns:
        print(f"  {label:<24}{median(values):8.2f}{max(values):8.2f}")


if __name__ == "__main__":
    report("receipt")
    report("replay step")
