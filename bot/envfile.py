"""Reads a `.env` file as editors on any system save it."""

import re
from collections.abc import Iterator
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from dotenv.parser import parse_stream

from bot.encodings import decoder_for

MAX_BYTES = 256_000

_NAME = re.compile(r"[A-Za-z_][\w.-]*", re.ASCII)
# python-dotenv reads the `\r` of "C:\rams.db" as an escape, so backslashes pass it in disguise.
_DISGUISED_BACKSLASH = "\0"


class EnvFileError(Exception):
    """The message never quotes a line, since any line might hold the token."""


class Entry(NamedTuple):
    line: int
    name: str
    value: str


def read_entries(path: Path) -> Iterator[Entry]:
    """The file's `NAME=value` lines, in order. A missing file has none."""
    for number, text in enumerate(re.split(r"\r\n|\r|\n", _read(path)), start=1):
        line = text.lstrip("\ufeff").replace("\\", _DISGUISED_BACKSLASH)
        for key, value, _, error in parse_stream(StringIO(line)):
            if key is None and not error:
                continue
            if key is None or value is None or not _NAME.fullmatch(key) or "\0" in text:
                raise EnvFileError(
                    f"{path}, line {number}: write NAME=value, with any quotes closed, "
                    "or begin the line with #"
                )
            yield Entry(number, key.upper(), value.replace(_DISGUISED_BACKSLASH, "\\"))


def _read(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (FileNotFoundError, IsADirectoryError):  # A folder of this name is a virtualenv.
        return ""
    except OSError as error:
        raise EnvFileError(f"{path}: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise EnvFileError(f"{path}: larger than the limit of {MAX_BYTES // 1000} kB")
    return decoder_for(data).decode(data, final=True)
