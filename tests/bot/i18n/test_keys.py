"""The catalogue has a message for every value that is shown, and none that is never asked for.

Keys are found by searching the source's text for quoted words. A missing message also fails any
test that shows it, but no run shows every message, so only a search can tell that one is unused.
"""

import re

from bot.demo.page import phrases
from bot.domain.coach.leaks import Trend
from bot.domain.learning.lessons import LESSONS
from bot.domain.learning.private_games import Kind
from bot.domain.markers import Cause
from bot.domain.members import Preferences
from bot.domain.nights.state import NightEnding
from bot.domain.nights.times import DAYS
from bot.domain.tables.formats import FORMATS
from bot.domain.tables.house_rules import TableRules
from bot.domain.tables.options import CLOCKS
from bot.domain.tables.table import Ending, Exit
from bot.i18n.localizer import ENGLISH
from bot.images.inks import DeckColours
from bot.services.alerts import Trouble
from bot.storage.operating import backup_folder
from cogs.buttons.nights import NightTask
from cogs.buttons.reports import Tab
from cogs.buttons.tables.table import HostTask, Setting
from cogs.commands.translation import CLEARABLE
from cogs.screens.club.settings import IN_FORM
from cogs.screens.club.settings_forms import EXPLAINED
from engine.ai.advice import Ground, Level
from engine.ai.habits import Habit
from engine.ai.report import Grade, Luck
from engine.core.moves import Verb
from engine.games.registry import GAMES, start
from engine.games.spec import Scoring
from tests.support import ROOT
from tests.support.buttons import BUTTON_TYPES
from tests.support.catalogue import deal_messages, messages, quoted_by

QUOTED = re.compile(r"""["']([\w-]+)["']""")
ASKED_FOR = re.compile(rf"\b(?:tr|Refused|Question|NoSeatHere)\(\s*{QUOTED.pattern}")
SPELT_LIKE_A_KEY = re.compile(r"[a-z]+(-[a-z_\d]+)+")
NOT_KEYS = {"rams-admin", "rams-bot", "utf-8", "utf-16-le", "utf-8-sig", *backup_folder.Occasion}


def rule_keys():
    for game in GAMES.values():
        schema = game.rules.model_json_schema()
        yield from (f"preset-{preset}" for preset in game.rules.presets)
        for rule, field in schema["properties"].items():
            kind = schema["$defs"][field["$ref"].split("/")[-1]] if "$ref" in field else field
            yield from (f"rule-{rule}", f"rule-{rule}-about")
            if named := [value for value in kind.get("enum", ()) if isinstance(value, str)]:
                yield from (f"rule-{rule}-{ending}" for ending in (*named, "brief"))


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
    "presets-{}": GAMES,
    "choice-{}": [f"{game.name}-{verb}" for game in GAMES.values() for verb in game.choices],
    "clear-{}": CLEARABLE,
    "preference-{} preference-{}-about preference-{}-short": Preferences._fields,
    "rule-{} rule-{}-about": TableRules.model_fields,
    "chart-{} scores-{} your-score-{} terminal-{} worth-{} {}": Scoring,
    "leave-confirm-{} leave-final-{} terms-{}": FORMATS,
    "alert-{}": Trouble,
    "announced-{}": ["jack_pair-1", "jack_pair-2"],
    "cards-were-{}": Luck,
    "chose-{}": set(Verb) - {Verb.PLAY},
    "challenge-results-{}": Scoring,
    "clock-{}": CLOCKS,
    "deck-{}": DeckColours,
    "ending-{}": Ending,
    "farewell-{}": Exit,
    "grade-{}": Grade,
    "guide-{}": list(lesson_keys()),
    "luck-{}": ("cards", "decisions", "rest"),
    "luck-in-{} daily-result-{} daily-chart-{} figures-luck-{}": Scoring,
    "night-ending-{}": NightEnding,
    "night-columns-{} night-label-{}": Scoring,
    "day-{}": DAYS,
    "button-{}": [
        *(task for task in NightTask if not task.endswith("_confirmed")),
        *set(HostTask) - {HostTask.DEALS},
    ],
    "private-{}": Kind,
    "hint-{}": Ground,
    "level-{} computer-{}": Level,
    "move-{}": Verb,
    "permission-{}": (
        "view_channel",
        "send_messages",
        "send_messages_in_threads",
        "create_public_threads",
    ),
    "tab-{}": set(Tab) - {Tab.LAST_DAILIES},
    "rank-{}": range(11, 15),
    "server-{}": [name for names in IN_FORM.values() for name in names],
    "server-{}-about": EXPLAINED,
    "server-form-{}": IN_FORM,
    # The conformance test holds the deals' reasons to the engine.
    "reason-{}": {*deal_messages("reason-"), *Cause} - {Cause.FORGOTTEN},
    "refusal-{}": deal_messages("refusal-"),
    "rules-clash-{}": ["russian"],
    "said-{}": set(Verb) - {Verb.PLAY, Verb.PARTY, Verb.SILENT},
    "setting-{} setting-{}-about": Setting,
    "{}": phrases(),
    "habit-{}": Habit,
    "leak-{}": (Trend.SHRINKING, Trend.STEADY, Trend.GROWING),
    "unseated-{}": (Exit.AWAY, Exit.SHORT, Exit.LEFT),
}
BY_VALUE = {
    pattern.format(value)
    for patterns, values in FAMILIES.items()
    for pattern in patterns.split()
    for value in values
} | set(rule_keys())


def found_in_source(pattern):
    paths = *ROOT.glob("bot/**/*.py"), *ROOT.glob("cogs/**/*.py")
    return {word for path in paths for word in pattern.findall(path.read_text("utf-8"))}


def test_every_key_that_is_asked_for_by_name_has_its_message():
    keys = found_in_source(ASKED_FOR)
    assert len(keys) > 100
    assert keys - set(messages(ENGLISH)) == set()


def test_every_string_spelt_like_a_key_has_its_message():
    """Some keys reach the call through a variable or a function's result."""
    spelt = set(filter(SPELT_LIKE_A_KEY.fullmatch, found_in_source(QUOTED)))
    assert len(spelt) > 100
    assert spelt - NOT_KEYS - set(messages(ENGLISH)) == set()


def test_every_value_that_is_shown_has_its_message():
    assert BY_VALUE - set(messages(ENGLISH)) == set()


async def test_no_message_is_unused(room):
    used = found_in_source(QUOTED) | BY_VALUE
    used |= {f"button-{each.kind}" for each in BUTTON_TYPES}
    used |= set(command_keys(room.env.backend.commands[None].values()))
    catalogue = messages(ENGLISH)
    assert set(catalogue) - used.union(*map(quoted_by, catalogue.values())) == set()
