"""How the files that people write by hand are turned into text."""

import codecs

UNREADABLE = "\ufffd"

_SIGNATURES = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def tells_encoding(head: bytes) -> bool:
    """Whether enough of a stream has arrived for `decoder_for`."""
    return len(head) >= 2 and not any(
        signature.startswith(head) and signature != head for signature, _ in _SIGNATURES
    )


def decoder_for(head: bytes) -> codecs.IncrementalDecoder:
    """A decoder for the file that begins so. Bytes that make no sense become `UNREADABLE`."""
    return codecs.getincrementaldecoder(_encoding(head))(errors="replace")


def _encoding(head: bytes) -> str:
    for signature, encoding in _SIGNATURES:
        if head.startswith(signature):
            return encoding
    # Without a byte-order mark, the zero byte of the first character gives UTF-16 away.
    return {0: "utf-16-be", 1: "utf-16-le"}.get(head.find(0, 0, 2), "utf-8-sig")
