"""Who may see which card, worked out from the stored deal record without the engine's views."""

import json
import re
from io import BytesIO

from PIL import Image, ImageColor

from bot.images.palette import GILT, PAPER
from engine.core.moves import parse_move
from engine.record import from_record
from tests.support.messages import cards_in_words

_CARD = re.compile(r"(?<![0-9A-Za-z])(10|[2-9JQKA])([CDHS♣♦♥♠])(?![0-9A-Za-z])")
_SUITS = str.maketrans("♣♦♥♠", "CDHS")
_STRAY_PIXELS = 200


def cards_in(payload):
    """In text, emoji names, labels, alt texts and custom ids alike."""
    text = json.dumps(payload, ensure_ascii=False, default=str).replace("\\n", " ")
    signs = {(rank + suit).translate(_SUITS) for rank, suit in _CARD.findall(text)}
    return signs | cards_in_words(text)


def assert_shows_only(room, seen, allowed=()):
    """Fail if a message gives away a card that is not in `allowed`, such as {"10H", "AS"}.

    It reads the text, labels, emoji, button ids, file names and alt texts, all in English.
    A picture's cards are taken from its alt text, which is made from the same scene. If that names
    none, the picture itself must have no card's face in it.
    """
    stored = room.env.backend.messages[seen.channel_id][seen.id]
    files = [(each["filename"], each.get("description")) for each in seen.attachments]
    leaked = cards_in([stored.content, stored.components, files]) - {*allowed}
    assert not leaked, f"{sorted(leaked)} shown in {seen}"
    for picture in (item for part in seen.parts for item in part.get("items", ())):
        if not cards_in(picture["description"]):
            png = room.env.backend.cdn.get(picture["media"]["url"])
            assert not has_card_faces(png), f"a card is drawn in {picture['description']!r}"


def has_card_faces(png):
    """Whether a picture has more of a card's paper in it than smoothed lettering could leave."""
    picture = Image.open(BytesIO(png)).convert("RGB")
    papers = ImageColor.getrgb(PAPER), ImageColor.getrgb(GILT)
    colours = picture.getcolors(picture.width * picture.height)
    return sum(count for count, colour in colours if colour in papers) > _STRAY_PIXELS


def knowledge(record):
    """The cards that everybody may see, and by seat those that it has held."""
    deal = from_record(record | {"moves": []})
    public, held = {record["turned"]}, [set(hand.split()) for hand in record["hands"]]
    for move in record["moves"]:
        seat, before = deal.to_move, deal
        deal = deal.apply(parse_move(move))
        old, new = ({str(card) for card in position.hands[seat]} for position in (before, deal))
        held[seat] |= new
        if move.startswith("play") or record["rules"].get("open_swap"):
            public |= old ^ new
    if deal.finished and record["game"] == "russian" and not any(deal.tricks):
        public |= _claim(deal, record)
    return public, held


def _claim(deal, record):
    """The hand that ended a Russian deal before its tricks, as far as it had to be shown."""
    fours = [rank for rank, rule in (("J", "four_jacks"), ("A", "aces")) if rule in record["rules"]]
    hands = [{str(card) for card in deal.hands[seat]} for seat in deal.contenders]
    for hand in hands:
        for rank in fours:
            if (four := {rank + suit for suit in "CDHS"}) <= hand:
                return four
    flushes = (hand for hand in hands if len(hand) == 5 and len({card[-1] for card in hand}) == 1)
    return next(flushes, set()) if len(hands) > 1 else set()


class Watch:
    """Judges whatever was sent or changed since the last look, by the deal as it now stands."""

    def __init__(self, room):
        self.room = room
        self.private_cards_seen = 0
        self._requests = len(room.env.http_requests)
        self._drawn = {}

    def check(self):
        record = self.room.record
        public, held = knowledge(record) if record else (set(), [])
        players = map(self.room.player_of, self.room.state.lineup)
        own = {player.id: cards for player, cards in zip(players, held, strict=True) if player}
        for reader, payload in (*self._new_requests(), *self._changed_messages()):
            private = cards_in(payload) - public
            leaked = private - own.get(reader, set())
            assert not leaked, f"{sorted(leaked)} shown to {reader or 'everybody'} in {payload}"
            self.private_cards_seen += len(private)

    def _new_requests(self):
        log = self.room.env.http_requests
        fresh, self._requests = log[self._requests :], len(log)
        return [(self._reader(request.path), request.json) for request in fresh]

    def _reader(self, path):
        """The one member who gets to read a request, or `None` if it is public."""
        backend = self.room.env.backend
        tokens = [part for part in path.split("/") if part in backend.interaction_tokens]
        if not tokens:
            return None
        interaction = backend.interactions[backend.interaction_tokens[tokens[0]]]
        message = self.room.stored(interaction.message_id or interaction.source_message_id)
        return interaction.user_id if message is None or message.is_ephemeral else None

    def _changed_messages(self):
        for message in self.room.env.backend.messages[self.room.channel.id].values():
            payload = [message.content, message.components]
            if self._drawn.get(message.id) != (drawn := repr(payload)):
                self._drawn[message.id] = drawn
                readers = [p.id for p in self.room.players if message.visible_to(p.id)]
                yield from ((r, payload) for r in ([None] if message.visible_to(None) else readers))
