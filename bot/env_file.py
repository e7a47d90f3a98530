"""Reads the lines of `.env` in the working folder, whichever editor saved it."""

import json
import re
from collections.abc import Iterator
from io import StringIO
from pathlib import Path

from bot.errors import CommandError

ENV_FILE = Path(".env")
MAX_BYTES = 256_000
_ASSIGNMENT = re.compile(r"(?:export\s+)?(?P<name>[A-Za-z0-9_.-]+)\s*=(?P<rest>.*)")
_QUOTED_THEN_COMMENT = re.compile(r"""\s*(?P<quoted>"[^"]*"|'[^']*')\s*(#.*)?""")


class SettingsError(CommandError):
    """One line that names the setting and the cause. It never quotes a value."""


def assignments() -> Iterator[tuple[int, str, str]]:
    """The number, name and value of each line that is not blank or a comment."""
    for number, text in enumerate(StringIO(_text(), newline=None), start=1):
        line = text.lstrip("\ufeff").strip()  # Files that were joined keep their byte-order marks.
        if line and not line.startswith("#"):
            yield number, *_assignment(line, f"{ENV_FILE}, line {number}")


def _assignment(line: str, place: str) -> tuple[str, str]:
    """The name, in upper case, and the value of a line such as `NAME="value" # comment`.

    A backslash is an ordinary character. python-dotenv is not used here because it reads
    backslashes in quotes as escapes, which breaks Windows paths.
    """
    if assignment := _ASSIGNMENT.fullmatch(line):
        name, rest = assignment["name"].upper(), assignment["rest"]
        if not rest.lstrip().startswith(("'", '"')):
            return name, re.split(r"\s#", rest)[0]
        if value := _QUOTED_THEN_COMMENT.fullmatch(rest):
            return name, value["quoted"][1:-1]
    raise SettingsError(
        f"{place}: write NAME=value, with any quotes closed, or begin the line with #"
    )


def _text() -> str:
    try:
        with ENV_FILE.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (FileNotFoundError, IsADirectoryError):  # A folder of this name is a virtualenv.
        return ""
    except OSError as error:
        raise SettingsError(f"{ENV_FILE}: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise SettingsError(f"{ENV_FILE}: larger than the limit of {MAX_BYTES // 1000} kB")
    return data.decode(json.detect_encoding(data), "replace")
