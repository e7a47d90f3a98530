"""Turns simcord's page, which is made for developers, into one for players."""

from pathlib import Path

_STATIC = Path(__file__).with_name("static")


def adapt(path: str, content: bytes) -> bytes:
    """A file of simcord's page, with the demo's own styles and scripts added."""
    if path == "/preview.css":
        return content + (_STATIC / "demo.css").read_bytes()
    if path == "/app.js":
        # Each in a block, so that its names are its own.
        scripts = (b"{\n%b}\n" % script.read_bytes() for script in sorted(_STATIC.glob("*.js")))
        return content + b"".join(scripts)
    return content
