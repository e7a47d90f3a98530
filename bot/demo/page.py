"""Turns simcord's page, which is in English and made for developers, into one for players."""

import re
from pathlib import Path
from typing import Any

from bot.demo.language import locale_of
from bot.i18n.localizer import CATALOGUES, ENGLISH, Localizer

_STATIC = Path(__file__).with_name("static")
_NOTICES = {"thread": "demo-notice-thread", "pin": "demo-notice-pin"}  # By simcord's icon.

# In simcord's scripts a phrase's variable is an expression, as in `${invoker} used`.
_EXPRESSION = r"(?P<value>(?:\$\{[^}]*\})+)"
_SLOT = "\ue000"  # Stands for the variable while a phrase is formatted.
# simcord chooses between two words here, and one serves.
_MORE_OR_OPTIONS = '${displayed.length ? "more" : "options"}'


def adapt(path: str, content: bytes, tr: Localizer) -> bytes:
    """A file of simcord's page, translated, and with the demo's own styles and scripts added."""
    if path == "/preview.css":
        return content + (_STATIC / "demo.css").read_bytes()
    if not re.fullmatch(r"/([\w-]+\.js)?", path):  # The page itself, or one of its scripts.
        return content
    source = _translated(content.decode(), tr)
    if path == "/":
        source = source.replace('lang="en"', f'lang="{locale_of(tr.language)}"')
        source = source.replace("SimCord Preview", "Rams")
    if path == "/app.js":
        for script in sorted(_STATIC.glob("*.js")):
            # Each in a block, so that its names are its own.
            source += "{\n" + script.read_text(encoding="utf-8") + "}\n"
    return source.encode()


def translate_notice(message: dict[str, Any], tr: Localizer) -> None:
    """Reword a message if it is Discord's notice of a thread or a pin. A thread's link follows."""
    notice = message.get("system")
    if notice and notice["icon"] in _NOTICES:
        notice.update(text=tr(_NOTICES[notice["icon"]]), text_tokens=[], reference=None)


def phrases() -> list[str]:
    """The keys of the page's own words. In English each is a whole string in simcord's files."""
    catalogue = (CATALOGUES / ENGLISH / "demo.ftl").read_text(encoding="utf-8")
    return re.findall(r"^simcord-[\w-]+", catalogue, re.MULTILINE)


def _translated(source: str, tr: Localizer) -> str:
    """Replace the page's own words in its source. What people and the bot write is not there."""
    source = source.replace(_MORE_OR_OPTIONS, "options")
    for key in phrases():
        english = re.escape(Localizer()(key, value=_SLOT)).replace(_SLOT, _EXPRESSION)
        translation = tr(key, value=_SLOT).replace(_SLOT, r"\g<value>")
        source = re.sub(rf'(["`>] ?){english}(?= ?["`<])', rf"\g<1>{translation}", source)
    return source
