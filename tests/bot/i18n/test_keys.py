"""The catalogue has a message for every value that is shown, and none that is never asked for."""

import ast
import re

from bot.domain.formats import FORMATS
from bot.domain.house_rules import TableRules
from bot.domain.lessons import LESSONS
from bot.domain.markers import Cause
from bot.domain.members import Preferences
from bot.domain.night.state import NightEnding
from bot.domain.private_games import Kind
from bot.domain.table import CLOCKS, Ending, Exit
from bot.i18n.localizer import ENGLISH
from cogs.commands.translation import CARD_STYLES
from cogs.custom_ids import ButtonKind
from cogs.screens.night_buttons import NightTask
from engine.ai.advice import Ground, Level
from engine.ai.review import Grade
from engine.core.moves import Verb
from engine.games.registry import GAMES, start
from engine.games.spec import Scoring
from tests.support import ROOT
from tests.support.catalogue import deal_messages, messages, quoted_by

NOT_KEYS = {"rams-admin", "rams-bot", "rams-plain", "forget-me", "utf-8", "utf-16-le", "utf-8-sig"}


def rule_keys():
    for game in GAMES.values():
        schema = game.rules.model_json_schema()
        yield from (f"preset-{preset}" for preset in game.rules.presets)
        for rule, field in schema["properties"].items():
            kind = schema["$defs"][field["$ref"].split("/")[-1]] if "$ref" in field else field
            yield from (f"rule-{rule}", f"rule-{rule}-about")
            yield from (f"rule-{rule}-{v}" for v in kind.get("enum", ()) if isinstance(v, str))


def command_keys(commands):
    for command in commands:
        name, options = command["name"], command.get("options", [])
        yield from (f"command-{name}", f"command-{name}-help")
        yield from command_keys(option for option in options if option["type"] == 1)
        for option in (option["name"] for option in options if option["type"] != 1):
            yield from (f"option-{option}", f"command-{name}-{option}-help")


def lesson_keys():
    """One for each of the learner's moves that is a choice, and one for each lesson's end."""
    for game, lessons in LESSONS.items():
        for number, lesson in enumerate(lessons, start=1):
            yield f"{game}-{number}-end"
            deal = start(lesson.setup)
            for move in lesson.moves:
                if deal.to_move == 0 and len(deal.hands[0]) > 1:
                    yield f"{game}-{number}-{deal.moves_made[0]}"
                deal = deal.apply(move)


FAMILIES = {
    "game-{} manual-{} manual-{}-details hand-out-{} sat-out-{} prompt-pick-{}": GAMES,
    "choice-{}": [f"{game.name}-{verb}" for game in GAMES.values() for verb in game.choices],
    "cards-{}": CARD_STYLES,
    "preference-{} preference-{}-about preference-{}-short": Preferences._fields,
    "rule-{} rule-{}-about": TableRules.model_fields,
    "chart-{} scores-{} your-score-{} terminal-{} worth-{} {}": Scoring,
    "leave-confirm-{} leave-final-{} terms-{}": FORMATS,
    "announced-{}": ["jack_pair-1", "jack_pair-2"],
    "chose-{}": set(Verb) - {Verb.PLAY},
    "clock-{}": CLOCKS,
    "ending-{}": Ending,
    "farewell-{}": Exit,
    "grade-{}": Grade,
    "guide-{}": list(lesson_keys()),
    "luck-{}": ("cards", "decisions", "rest"),
    "luck-in-{} daily-result-{} daily-chart-{} summary-luck-{}": Scoring,
    "night-ending-{}": NightEnding,
    "button-{}": [task for task in NightTask if not task.endswith("_confirmed")],
    "private-{}": Kind,
    "hint-{}": Ground,
    "level-{}": Level,
    "move-{}": Verb,
    "permission-{}": (
        "view_channel",
        "send_messages",
        "send_messages_in_threads",
        "create_public_threads",
    ),
    "rank-{}": range(11, 15),
    # The conformance test holds the deals' reasons to the engine.
    "reason-{}": {*deal_messages("reason-"), *Cause} - {Cause.FORGOTTEN},
    "refusal-{}": deal_messages("refusal-"),
    "rules-clash-{}": ["russian"],
    "said-{}": set(Verb) - {Verb.PLAY, Verb.PARTY, Verb.SILENT},
    "unseated-{}": (Exit.AWAY, Exit.SHORT),
}
BY_VALUE = {
    pattern.format(value)
    for patterns, values in FAMILIES.items()
    for pattern in patterns.split()
    for value in values
} | set(rule_keys())


def strings_in_the_source():
    paths = (*ROOT.glob("bot/**/*.py"), *ROOT.glob("cogs/**/*.py"))
    nodes = (node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8"))))
    return {n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)}


def test_every_value_and_every_string_spelt_like_a_key_has_its_message():
    spelt = {s for s in strings_in_the_source() if re.fullmatch(r"[a-z]+(-[a-z_\d]+)+", s)}
    assert len(spelt) > 100
    assert (spelt | BY_VALUE) - NOT_KEYS - set(messages(ENGLISH)) == set()


async def test_no_message_is_unused(room):
    used = strings_in_the_source() | BY_VALUE | {f"button-{kind}" for kind in ButtonKind}
    used |= set(command_keys(room.env.backend.commands[None].values()))
    catalogue = messages(ENGLISH)
    assert set(catalogue) - used.union(*map(quoted_by, catalogue.values())) == set()
