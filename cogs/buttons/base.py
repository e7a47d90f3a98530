"""`Button`: the data that a button carries, and how it is written to and read from a custom id."""

import dataclasses
from typing import Any, ClassVar, NamedTuple, Self, get_type_hints

from cogs.buttons.field_types import SEPARATOR, FieldFormat, format_for

_PREFIX = "rams"


@dataclasses.dataclass(frozen=True)
class Button:
    """The base class of the button declarations. A custom id is `rams:KIND:FIELD:FIELD…`.

    A subclass sets `kind` and lists its fields, whose types say how they are written and checked
    (see `field_types.py`). Fields at the end may default to `None`, and are then left out.

    Buttons stay on screen through an upgrade, so changing a kind or its fields breaks those that
    are already drawn.
    """

    kind: ClassVar[str]

    @property
    def custom_id(self) -> str:
        words = [_PREFIX, self.kind]
        for field in _fields_of(type(self)):
            value = getattr(self, field.name)
            if value is None:
                break
            words.append(field.format.write(value))
        return SEPARATOR.join(words)

    @classmethod
    def parse(cls, custom_id: str) -> Self:
        """Read a custom id of this kind. Raises `ValueError` if it does not fit the fields."""
        kind, *words = _words_of(custom_id)
        fields = _fields_of(cls)
        if kind != cls.kind:
            raise ValueError(f"not a {cls.kind} button: {custom_id}")
        if len(words) > len(fields):
            if not fields:
                raise ValueError(f"too many fields: {custom_id}")
            # The last field gets all that is left. Only a format of several words accepts that.
            last = len(fields) - 1
            words[last:] = [SEPARATOR.join(words[last:])]
        if any(field.required for field in fields[len(words) :]):
            raise ValueError(f"too few fields: {custom_id}")
        return cls(*[field.format.read(word) for field, word in zip(fields, words, strict=False)])

    def field_values(self) -> list[Any]:
        """The values of the fields, in the order of their declaration."""
        return [getattr(self, field.name) for field in _fields_of(type(self))]


def kind_of(custom_id: str) -> str:
    """The kind that a custom id names. Raises `ValueError` if the id is not one of ours."""
    return _words_of(custom_id)[0]


def _words_of(custom_id: str) -> list[str]:
    """The kind and the fields of a custom id, as text."""
    prefix, *words = custom_id.split(SEPARATOR)
    if prefix != _PREFIX or not words:
        raise ValueError(f"not one of our buttons: {custom_id}")
    return words


class _Field(NamedTuple):
    name: str
    format: FieldFormat
    required: bool


# Reading annotations is slow, so it is done once for each class and not for each tap.
_FIELDS: dict[type[Button], list[_Field]] = {}


def _fields_of(button_type: type[Button]) -> list[_Field]:
    if button_type not in _FIELDS:
        annotations = get_type_hints(button_type, include_extras=True)
        _FIELDS[button_type] = [
            _Field(each.name, format_for(annotations[each.name]), required=each.default is not None)
            for each in dataclasses.fields(button_type)
        ]
    return _FIELDS[button_type]
