"""Output that survives any encoding, a closed pipe and a full disk."""

import codecs
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from bot.errors import CommandError

_PLAIN = str.maketrans("♣♦♥♠“”«»‘’−–—·", 'CDHS""""\'\'----', "\ufe0e")


def prepare() -> None:
    codecs.register_error("rams-plain", _spell_plainly)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="rams-plain")


def show(text: str, end: str = "\n") -> None:
    """Print at once, for a reader at the far end of a pipe."""
    with _writing():
        print(text, end=end, flush=True)


def flush() -> None:
    show("", end="")


def complain(message: str) -> None:
    print("rams:", " ".join(message.splitlines()), file=sys.stderr, flush=True)


@contextmanager
def _writing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        # What is still buffered would fail again, noisily, as Python exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            raise
        raise CommandError(f"cannot write the output: {error.strerror}") from None


def _spell_plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    plain = error.object[error.start : error.end].translate(_PLAIN)
    return plain.encode("ascii", "backslashreplace").decode(), error.end
