"""Writes a picture as a PNG file.

Pillow's writer holds the GIL while it compresses, and tries several filters on each row of an RGB
picture. Flat colours need no filter, and `zlib` lets the event loop run meanwhile.
"""

import struct
import zlib

from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH = 8
_RGB, _INDEXED = 2, 3  # The format's colour types.
_LEVEL = 2  # As quick as level 1, and smaller.
_STRIP = 72  # The rows that are compressed at a time.


def indexed_png(picture: Image.Image, palette: bytes, clear: int) -> bytes:
    """The file of a picture whose pixels are indexes into `palette`. One of them is `clear`."""
    opacities = bytes([255] * clear + [0])
    colours = _chunk(b"PLTE", palette) + _chunk(b"tRNS", opacities)
    return _file(picture, _INDEXED, colours)


def rgb_png(picture: Image.Image) -> bytes:
    """The file of an RGB picture."""
    return _file(picture, _RGB, b"")


def _file(picture: Image.Image, colour_type: int, colours: bytes) -> bytes:
    # The three zeros choose the standard compression and filters, and no interlacing.
    header = struct.pack(">IIBBBBB", *picture.size, _BIT_DEPTH, colour_type, 0, 0, 0)
    pixels = _chunk(b"IDAT", _compressed(picture))
    return b"".join((_SIGNATURE, _chunk(b"IHDR", header), colours, pixels, _chunk(b"IEND", b"")))


def _compressed(picture: Image.Image) -> bytes:
    """The rows, each after a zero byte which says that it is not filtered."""
    width, height = picture.size
    stride = width * len(picture.getbands()) + 1
    stream = zlib.compressobj(_LEVEL)
    parts = []
    # In strips, because a copy of the whole picture needs fresh memory, which is slow to get.
    for top in range(0, height, _STRIP):
        strip = picture.crop((0, top, width, min(top + _STRIP, height)))
        # Pillow pads each row at its end, so a row's zero is the padding of the row above.
        padded = strip.tobytes("raw", picture.mode, stride)
        parts.append(stream.compress(b"\0" + padded[:-1]))
    return b"".join(parts) + stream.flush()


def _chunk(kind: bytes, data: bytes) -> bytes:
    checksum = zlib.crc32(kind + data)
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", checksum)
