"""The log of `rams run`, on standard error. It never holds a token or a hand."""

import logging
import re

_OURS = ("bot", "cogs")
_TOKEN_IN_URL = re.compile(r"(/(?:interactions|webhooks)/\d+/)[^\s/?'\"]+")
_PASSWORD_IN_URL = re.compile(r"(://)[^\s/]+(?=@)")
_REDACTED = "[redacted]"


def redact(text: str, token: str) -> str:
    """Remove the bot's token from text, and any token or password that is part of a URL."""
    for pattern in _TOKEN_IN_URL, _PASSWORD_IN_URL:
        text = pattern.sub(rf"\1{_REDACTED}", text)
    return text.replace(token, _REDACTED)


class _Redacting(logging.Formatter):
    """A formatter that strikes tokens from the finished text, tracebacks included."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return redact(super().format(record), self._token)


def start_logging(level_name: str, token: str) -> None:
    level = logging.getLevelNamesMapping()[level_name]
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(token))
    # At DEBUG, discord.py and aiosqlite print hands and tokens.
    logging.basicConfig(level=max(level, logging.INFO), handlers=[handler])
    for name in _OURS:
        logging.getLogger(name).setLevel(level)
    logging.getLogger("discord.client").addFilter(_is_news)
    logging.getLogger("discord.shard").addFilter(_without_traceback)
    logging.captureWarnings(True)


def _is_news(record: logging.LogRecord) -> bool:
    """Filter out two messages that discord.py logs at every start."""
    message = record.getMessage()
    return "voice will NOT be supported" not in message and "using static token" not in message


def _without_traceback(record: logging.LogRecord) -> bool:
    """Cut the report of a lost connection, which is routine, to one line."""
    if record.exc_info and (error := record.exc_info[1]):
        record.msg, record.args = f"{record.getMessage()} ({type(error).__name__}: {error})", None
        record.exc_info = None
    return True
