"""Output that survives any encoding, a closed pipe and a full disk."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

from bot.errors import CommandError

_PLAIN = str.maketrans("♣♦♥♠“”«»‘’−–—·", 'CDHS""""\'\'----', "\ufe0e")


def prepare() -> None:
    """Make the output streams escape characters that they cannot encode, rather than fail."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def show(text: str, end: str = "\n") -> None:
    """Print to standard output and flush it, since a program may be waiting on a pipe."""
    with _writing():
        print(_spelt_for(sys.stdout, text), end=end, flush=True)


def flush() -> None:
    show("", end="")


def complain(message: str) -> None:
    """Print an error to standard error, as one line."""
    line = " ".join(message.splitlines())
    print("rams:", _spelt_for(sys.stderr, line), file=sys.stderr, flush=True)


@contextmanager
def _writing() -> Iterator[None]:
    """Turn a failed write to standard output into `CommandError`, unless the pipe closed."""
    try:
        yield
    except OSError as error:
        # What is still buffered would fail again, noisily, as Python exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            raise
        raise CommandError(f"cannot write the output: {error.strerror}") from None


def _spelt_for(stream: TextIO, text: str) -> str:
    """The text with suits as letters and plain punctuation, unless the stream takes Unicode."""
    if isinstance(stream, io.TextIOWrapper) and not stream.encoding.lower().startswith("utf"):
        return text.translate(_PLAIN)
    return text
