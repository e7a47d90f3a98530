"""A Discord message as a member reads it."""

import re
from dataclasses import dataclass
from functools import cache

_EMOJI = re.compile(r"<:(\w+?)_\w+:\d+>")
_CARD = re.compile(r"(?:<:|`)(10|[2-9JQKA])([CDHS♣♦♥♠])")
_SUITS = str.maketrans("♣♦♥♠", "CDHS", "\ufe0e")
_NAMES = "two three four five six seven eight nine ten jack queen king ace"
_RANKS = dict(zip(_NAMES.split(), [*"23456789", "10", *"JQKA"], strict=True))
# A rule that speaks of "the ace of spades" shows no card.
_IN_WORDS = re.compile(rf"(?<![Tt]he )\b({'|'.join(_RANKS)}) of (clubs|diamonds|hearts|spades)\b")
_LOOK_UPS = ("Rules", "Last deal", "Review", "Learn to play")


def cards_in_words(text):
    return {_RANKS[rank] + suit[0].upper() for rank, suit in _IN_WORDS.findall(text)}


@cache
def _card_on(label, emoji):
    card = re.search(r"(?:^| )((?:10|[2-9JQKA])[CDHS])(?:_|$)", emoji or label.translate(_SUITS))
    return card[1] if card else next(iter(cards_in_words(label)), None)


def walk(parts):
    for part in parts:
        yield part
        yield from walk(part.get("components", []))
        if "accessory" in part:
            yield part["accessory"]


@dataclass(frozen=True)
class Button:
    label: str
    custom_id: str
    enabled: bool
    card: str | None  # As in a deal record: "10H".

    @classmethod
    def of(cls, part):
        label = part.get("label", "")
        emoji = part["emoji"]["name"] if part.get("emoji") else None
        return cls(label, part["custom_id"], not part.get("disabled"), _card_on(label, emoji))

    @property
    def action(self):
        return self.custom_id.split(":")[1]

    @property
    def verb(self):
        """Of the move that it makes, as in a deal record."""
        if self.action == "move":
            return self.custom_id.split(":")[-1].split()[0]
        return {"bid": "rams", "call": "party"}.get(self.action)


class Seen:
    """A snapshot: it does not follow later edits."""

    def __init__(self, stored):
        self.id = stored.id
        self.channel_id = stored.channel_id
        self.private = stored.is_ephemeral
        self.pinged = list(stored.ping_user_ids)
        self.attachments = list(stored.attachments)
        self.parts = list(walk(stored.components))
        self.buttons = [Button.of(part) for part in self.parts if part["type"] == 2]
        self.content = stored.content  # Of a plain message.
        texts = (part["content"] for part in self.parts if part["type"] == 10)
        self.raw = "\n".join(filter(None, (self.content, *texts)))

    @property
    def text(self):
        """Without bold marks, and with card pictures spelled as `[10H]`."""
        return _EMOJI.sub(r"[\1]", self.raw).replace("**", "").replace("\xa0", " ")

    @property
    def labels(self):
        return [button.label for button in self.buttons if button.enabled and not button.card]

    @property
    def choices(self):
        """The labels, without those that only look something up."""
        return [label for label in self.labels if label not in _LOOK_UPS]

    @property
    def card_buttons(self):
        return [button for button in self.buttons if button.card]

    @property
    def alt_texts(self):
        return [item["description"] for part in self.parts for item in part.get("items", ())]

    @property
    def cards(self):
        """Every card shown: in the text, on a button, or in a picture by its English alt text."""
        written = {(rank + suit).translate(_SUITS) for rank, suit in _CARD.findall(self.raw)}
        in_words = cards_in_words(" ".join((self.raw, *self.alt_texts)))
        return written | in_words | {button.card for button in self.card_buttons}

    def button(self, name):
        """By label, or by card."""
        matches = [b for b in self.buttons if name in (b.label, b.card)]
        assert matches, f"no button {name!r} in {self}"
        return matches[0]

    def offers(self, action):
        """The first enabled button with this action, whatever the language."""
        return next((b for b in self.buttons if b.enabled and b.action == action), None)

    def __repr__(self):
        return f"{self.text}\n{[b.card or b.label for b in self.buttons]}"
