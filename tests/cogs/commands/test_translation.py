"""One name that Discord refuses fails the whole sync."""

import re

import pytest
from discord import Locale

from bot.i18n.localizer import language_of
from tests.support.catalogue import TRANSLATIONS

LOCALES = {locale.value for locale in Locale if language_of(locale.value) in TRANSLATIONS}


@pytest.fixture
def commands(room):
    (sync,) = (r for r in room.env.http_requests if r.method == "PUT" and "/commands" in r.path)
    return sync.json


def tree(nodes):
    for node in nodes:
        yield node
        yield from tree(node.get("options", []))


def versions(node, field):
    return [node[field], *node.get(f"{field}_localizations", {}).values()]


def in_locale(node, locale):
    return node.get("name_localizations", {}).get(locale, node["name"])


async def test_every_command_option_and_choice_is_sent_in_every_language(commands):
    assert {"sv-SE", "ru"} <= LOCALES
    for node in tree(commands):
        assert set(node["name_localizations"]) == set(node["description_localizations"]) == LOCALES
        assert len(set(versions(node, "description"))) == 1 + len(TRANSLATIONS)
        for choice in node.get("choices", []):
            names_a_language = node["name"] == "language" and choice["value"] != "auto"
            assert names_a_language or set(choice["name_localizations"]) == LOCALES

    new = next(node for node in tree(commands) if node["name"] == "new")
    names = {locale: [in_locale(n, locale) for n in tree([new])][:3] for locale in LOCALES}
    assert names["sv-SE"] == ["nytt", "spel", "marker"]
    assert names["ru"] == ["играть", "игра", "фишки"]
    assert {name for command in commands for name in versions(command, "name")} == {
        "rams",
        "rams-admin",
    }


async def test_names_descriptions_and_choices_are_within_discords_limits(commands):
    for node in tree(commands):
        for name in versions(node, "name"):
            assert re.fullmatch(r"[-\w]{1,32}", name)
            assert name == name.lower()
        choices = [name for choice in node.get("choices", []) for name in versions(choice, "name")]
        for text in *versions(node, "description"), *choices:
            assert 1 <= len(text) <= 100, text

    for command in commands:
        nodes = list(tree([command]))
        choices = [choice for node in nodes for choice in node.get("choices", [])]
        size = sum(max(map(len, versions(n, f))) for n in nodes for f in ("name", "description"))
        size += sum(max(map(len, versions(c, "name"))) + len(str(c["value"])) for c in choices)
        assert size <= 8000


async def test_no_name_is_that_of_a_sibling_in_its_own_language_or_in_english(commands):
    families = [node.get(kind, []) for node in tree(commands) for kind in ("options", "choices")]
    for siblings in commands, *families:
        for locale in LOCALES:
            names = [name for s in siblings for name in {s["name"], in_locale(s, locale)}]
            assert len(names) == len(set(names)), names
