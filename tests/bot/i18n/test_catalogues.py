import re
from collections import defaultdict

import pytest
from fluent.syntax import ast

from bot.i18n.localizer import ENGLISH, LANGUAGES, Localizer
from tests.support.catalogue import TRANSLATIONS, entries, messages, nodes, variables, wording

NUMBERS = (0, 1, 2, 5, 10, 11, 21, 1.5, -3, 1_000_000)
READ_ALIKE = {"command-rams", "command-rams-admin", "move-rams", "said-rams", "move-pass"}
PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}


def places(language):
    return sorted((file, e.id.name) for file, e in entries(language) if type(e) is ast.Message)


def choices(language, key):
    """The words that a message selects by, such as a rule's values."""
    names = {getattr(v.key, "name", "other") for v in nodes(messages(language)[key], ast.Variant)}
    return names - PLURAL_FORMS


def quoted(language, key, mark):
    mark = re.escape(mark)
    return set(re.findall(f"{mark}(.+?){mark}", wording(language, key)))


def test_english_swedish_and_russian_are_offered():
    assert {"en", "sv", "ru"} <= set(LANGUAGES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_catalogue_parses_whole_and_names_each_message_once(language):
    assert [entry.content for _, entry in entries(language) if type(entry) is ast.Junk] == []
    assert len(places(language)) == len(messages(language))


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_the_messages_of_the_english_in_the_same_files(language):
    assert set(places(language)) == set(places(ENGLISH))


@pytest.mark.parametrize("feature", [variables, choices])
@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_the_variables_and_choices_of_the_english(language, feature):
    ours = {key: feature(language, key) for key in messages(language)}
    assert ours == {key: feature(ENGLISH, key) for key in ours}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_formats_for_every_kind_of_number(language, errors_logged):
    for key in messages(language):
        names = variables(language, key)
        for value in (*NUMBERS, *choices(language, key)):
            text = Localizer(language)(key, **dict.fromkeys(names, value))
            assert text.strip(), key
            assert text.count("**") % 2 == text.count("`") % 2 == 0, key
    assert errors_logged == []


def test_a_message_that_fails_to_format_is_logged_and_english_serves(errors_logged):
    assert Localizer("ru")("season").startswith("Season")
    assert "season in the ru catalogue" in errors_logged[0]
    errors_logged.clear()


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_message_quotes_buttons_by_their_translated_labels(language):
    buttons = [key for key in messages(ENGLISH) if key.startswith(("button-", "move-"))]
    labels = defaultdict(set)  # One English label, such as Play, can have several translations.
    for key in buttons:
        labels[wording(ENGLISH, key)].add(wording(language, key))
    expected = {
        (key, label)
        for key in messages(language)
        for label in quoted(ENGLISH, key, "**") & set(labels)
    }
    assert len(expected) > 15
    assert [
        (key, label) for key, label in expected if not labels[label] & quoted(language, key, "**")
    ] == []


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_message_quotes_commands_by_their_translated_names(language):
    def commands(language, key):
        return {" ".join(q.split()[:2]) for q in quoted(language, key, "`") if q.startswith("/")}

    def translated(command):
        return "/" + " ".join(wording(language, f"command-{part}") for part in command[1:].split())

    ours = {key: commands(language, key) for key in messages(language)}
    assert any(ours.values())
    assert ours == {key: set(map(translated, commands(ENGLISH, key))) for key in ours}


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_no_message_is_left_in_english(language):
    alike = {key for key in messages(language) if wording(language, key) == wording(ENGLISH, key)}
    worded = {key for key in alike if re.search(r"[A-Za-z]{2}", wording(language, key))}
    assert worded - READ_ALIKE == set()
