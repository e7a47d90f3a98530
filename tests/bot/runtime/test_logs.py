import subprocess
import sys

_LOGGING = """
import logging
from bot.runtime.logs import start_logging

start_logging("DEBUG", "bot.secret")
for name in "discord.http", "aiosqlite", "cogs.buttons":
    logging.getLogger(name).debug("detail from %s", name)
log = logging.getLogger("discord.http")
log.warning("POST %s got 429", "https://host/api/v10/interactions/12/secret-1/callback?x=1")
try:
    raise OSError("url='http://host/api/v10/webhooks/34/" + "secret_2' as Bot bot" + ".secret")
except OSError:
    log.exception("failed")
"""


def test_tokens_are_cut_from_messages_and_tracebacks_and_only_our_own_debugging_is_shown():
    log = subprocess.run([sys.executable, "-c", _LOGGING], capture_output=True, text=True).stderr
    assert "/interactions/12/[redacted]/callback?x=1 got 429" in log
    assert "OSError: url='http://host/api/v10/webhooks/34/[redacted]' as Bot [redacted]" in log
    assert [line.split()[-1] for line in log.splitlines() if "DEBUG" in line] == ["cogs.buttons"]
