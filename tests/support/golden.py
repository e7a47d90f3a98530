"""Golden files: output that may change only on purpose.

After a change that is meant, run `UPDATE_GOLDEN=1 pytest tests/contract`, and read the diff.
"""

import os

from tests.support import ROOT


def assert_golden(name, text):
    path = ROOT / "tests/contract/golden" / name
    if os.environ.get("UPDATE_GOLDEN"):
        path.write_text(text, "utf-8")
    assert text == path.read_text("utf-8"), f"{name} has changed"


def described(seen):
    """A message with its buttons' ids, as a golden file shows it."""
    if seen is None:
        return "(no message)\n"
    buttons = (
        f"  [{b.card or b.label}]{'' if b.enabled else ' disabled'} {b.custom_id}"
        for b in seen.buttons
    )
    return "".join(f"{line}\n" for line in (seen.raw, *buttons))
