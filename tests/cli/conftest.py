import json
from typing import NamedTuple

import pytest

from bot.cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def replies(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def rams(capsys, tmp_path):
    """Run a subcommand on a file of bytes, text or records."""

    def run(command, content, *options):
        if isinstance(content, list):
            content = "".join(json.dumps(record) + "\n" for record in content)
        path = tmp_path / "deals.json"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return Outcome(main([command, str(path), *options]), *capsys.readouterr())

    return run
