"""What others depend on: the commands, the command line, stored values, and the screens' ids."""

import json

import pytest

from bot.cli import COMMANDS, main
from bot.domain.learning.private_games import Kind
from bot.domain.markers import Cause
from bot.domain.nights.deadlines import NightTimer
from bot.domain.nights.news import NightNews
from bot.domain.nights.state import NightEnding
from bot.domain.tables.formats import FORMATS
from bot.domain.tables.table import Ending, Exit, Mover, Pause, Stage
from cogs.buttons.nights import NightTask
from engine.ai.advice import Level
from engine.core.events import Reason
from engine.core.moves import Verb
from engine.core.tricks import Duty
from engine.games.swedish.settlement import SwedishReason
from tests.support.autoplay import play_out
from tests.support.deals import RULE_CASES
from tests.support.golden import assert_golden, described
from tests.support.members import tour
from tests.support.tables import set_rules


async def test_the_slash_commands(room):
    [payload] = [r.json for r in room.env.http_requests if r.method == "PUT"]
    assert_golden("commands.json", json.dumps(payload, indent=1, ensure_ascii=False) + "\n")


def test_the_values_that_are_stored():
    kinds = {
        "ledger reason": [*Reason, *SwedishReason, *Cause],
        "format": FORMATS,
        "private game": Kind,
        "night ending": NightEnding,
        "night news": NightNews,
        "night timer": NightTimer,
        "night task": NightTask,
        "pause": Pause,
        "stage": Stage,
        "mover": Mover,
        "exit": Exit,
        "ending": Ending,
        "level": Level,
        "duty": Duty,
        "verb": Verb,
    }
    lines = (f"{kind}: {value}\n" for kind, values in kinds.items() for value in sorted(values))
    assert_golden("stored_values.txt", "".join(lines))


@pytest.mark.parametrize(
    "words",
    ["replay", "replay --json", "advise --level plain", "advise --level easy --seed 1"],
)
def test_what_the_command_line_says_of_the_rule_cases(rams_on, words):
    command, *options = words.split()
    outcome = rams_on(command, [case["record"] for case in RULE_CASES], *options)
    assert_golden(f"cli/{words.replace('--', '').replace(' ', '-')}.txt", outcome.out)


def test_what_the_command_line_says_of_a_database(rams, database):
    printed = (rams(*words.split()).out for words in ("export", "export 3", "export 11", "audit"))
    assert_golden("cli/database.txt", "\n".join(printed))


def test_the_flags_of_each_command(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    usages = []
    for command in COMMANDS:
        with pytest.raises(SystemExit):
            main([command, "--help"])
        usages.append(capsys.readouterr().out.splitlines(keepends=True)[0])
    assert_golden("cli/usage.txt", "".join(usages))


@pytest.mark.parametrize("game", ["swedish", "russian"])
async def test_every_message_of_an_evening(room, admin, game):
    shown, transcript = {}, []

    def note_changes():
        for reader in room.players:
            for seen in room.messages(reader.id):
                if shown.get(seen.id) != (text := described(seen)):
                    shown[seen.id] = text
                    transcript.append(f"== to {reader.name if seen.private else 'all'}\n{text}")

    ann, *_ = await room.seat("Ann", "Bo", "Cleo", game=game, deals=2)
    await set_rules(ann, "Beginners")
    note_changes()
    await play_out(room, after_move=note_changes)
    await tour(admin, ann)
    note_changes()
    assert_golden(f"evening-{game}.txt", "".join(transcript))
