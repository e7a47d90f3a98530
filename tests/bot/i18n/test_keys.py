"""The code and the English catalogue agree. The keys are read from the source."""

import ast
from functools import cache

from bot.markers import Cause
from bot.tables.table import CLOCKS, Ending, Exit
from bot.words import ENGLISH
from cogs.permissions import NEEDED
from engine.ai.advice import Ground, Level
from engine.core.moves import Verb
from engine.games.registry import GAMES
from tests.support import ROOT
from tests.support.catalogue import deal_reasons, messages, names_in, quoted_by, variables

TAKE_A_KEY = {"words", "say", "_say", "_section", "phrase", "Refused", "Words"}


def rule_schemas():
    for rules in GAMES.values():
        schema = rules.rules.model_json_schema()
        for name, field in schema["properties"].items():
            yield name, schema["$defs"][field["$ref"].split("/")[-1]] if "$ref" in field else field


RULES = dict(rule_schemas())
TABLE_BUTTONS = (
    *("sit", "leave", "start", "add_computer", "choose_removal", "table_rules"),
    *("hand", "next_deal", "end", "rematch"),
)
BY_GAME = ("chart", "game", "hand-out", "leave-confirm", "manual", "prompt-pick", "sat-out")
FAMILIES = {
    **{f"{prefix}-{{}}": GAMES for prefix in (*BY_GAME, "your-score")},
    "announced-jack-{}": (1, 2),
    "button-{}": TABLE_BUTTONS,
    "chose-{}": set(Verb) - {Verb.PLAY},
    "clock-{}": CLOCKS,
    "ending-{}": Ending,
    "farewell-{}": Exit,
    "hint-{}": set(Ground) - {Ground.TRICKS},  # That one is asked for by name.
    "level-{}": Level,
    "manual-{}-details": GAMES,
    "move-{}": Verb,
    "permission-{}": [name.replace("read_messages", "view_channel") for name, on in NEEDED if on],
    "preset-{}": [preset for rules in GAMES.values() for preset in rules.rules.presets],
    "rank-{}": range(11, 15),
    "reason-{}": {*deal_reasons(), *Cause} - {Cause.FORGOTTEN},  # Nobody is left to read that one.
    "refusal-{}": names_in("deal.ftl", "refusal-"),
    "terminal-{}": ("markers", "points"),
    "rule-{}": RULES,
    "rule-{}-about": RULES,
    "rule-{}-{}": [
        (rule, value)
        for rule, schema in RULES.items()
        for value in schema.get("enum", ())
        if isinstance(value, str)
    ],
    "rules-clash-{}": ["russian"],
    "said-{}": set(Verb) - {Verb.PLAY, Verb.PARTY, Verb.SILENT},
    "unseated-{}": (Exit.AWAY, Exit.SHORT),
}
"""What each f-string key can be filled with."""
COMMAND_FAMILIES = {"command-{}", "command-{}-help", "command-{}-{}-help", "option-{}"}


def spellings(node):
    """The keys that an expression can be, with `{}` for what an f-string fills in."""
    match node:
        case ast.Constant(str(key)):
            return [key]
        case ast.JoinedStr(parts):
            return ["".join(p.value if isinstance(p, ast.Constant) else "{}" for p in parts)]
        case ast.IfExp(_, one, other):
            return spellings(one) + spellings(other)
    return []


def callee(node):
    return callee(node.func) if isinstance(node, ast.Call) else ast.unparse(node).split(".")[-1]


@cache
def requests():
    """Each key that the code asks for, and the arguments given if they can be read there."""
    found = []
    for path in (*ROOT.glob("bot/**/*.py"), *ROOT.glob("cogs/**/*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(function, [first, *_], keywords) if asks(node, function, path):
                    given = {keyword.arg for keyword in keywords}
                    hidden = None in given or callee(function) == "_section"
                    found += [(key, None if hidden else given) for key in spellings(first)]
                case ast.Assign([ast.Name("key")], value):
                    found += [(key, None) for key in spellings(value)]
    return found


def asks(call, function, path):
    if ast.unparse(function) == "Words":  # Its argument is a language.
        return False
    return callee(call) in TAKE_A_KEY or (callee(call), path.name) == ("self", "words.py")


def expanded(key):
    if "{}" not in key:
        return [key]
    fillings = FAMILIES.get(key, ())
    return [key.format(*(each if isinstance(each, tuple) else [each])) for each in fillings]


def command_keys(commands):
    for command in commands:
        name, options = command["name"], command.get("options", [])
        yield from (f"command-{name}", f"command-{name}-help")
        yield from command_keys(option for option in options if option["type"] == 1)
        for option in (option["name"] for option in options if option["type"] != 1):
            yield from (f"option-{option}", f"command-{name}-{option}-help")


def test_every_family_of_keys_in_the_code_is_listed_here():
    families = {key for key, _ in requests() if "{}" in key}
    assert families == set(FAMILIES) | COMMAND_FAMILIES


async def test_the_catalogue_holds_exactly_what_the_code_can_ask_for(room):
    asked = {key for spelling, _ in requests() for key in expanded(spelling)}
    asked |= set(command_keys(room.env.backend.commands[None].values()))
    catalogue = messages(ENGLISH)
    assert asked - set(catalogue) == set(), "missing"
    unused = set(catalogue) - asked.union(*map(quoted_by, catalogue.values()))
    assert unused == set(), "unused"


def test_the_code_gives_each_message_its_variables():
    lacking = {
        key: variables(ENGLISH, key) - given
        for spelling, given in requests()
        for key in expanded(spelling)
        if given is not None and not variables(ENGLISH, key) <= given
    }
    assert lacking == {}
