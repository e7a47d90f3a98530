"""The catalogues as a translator wrote them, before the bot formats anything."""

from functools import cache

from fluent.syntax import ast, parse

from bot.i18n.localizer import CATALOGUES, ENGLISH, LANGUAGES
from engine.games.registry import GAMES

TRANSLATIONS = [language for language in LANGUAGES if language != ENGLISH]


@cache
def entries(language):
    """Pairs of a file's name and an entry in it."""
    return [
        (path.name, entry)
        for path in sorted((CATALOGUES / language).glob("*.ftl"))
        for entry in parse(path.read_text(encoding="utf-8-sig"), with_spans=False).body
    ]


@cache
def messages(language):
    return {entry.id.name: entry for _, entry in entries(language) if type(entry) is ast.Message}


def nodes(tree, kind):
    """Every node of a kind, at any depth."""
    if isinstance(tree, kind):
        yield tree
    if isinstance(tree, ast.BaseNode | list):
        for child in tree if isinstance(tree, list) else vars(tree).values():
            yield from nodes(child, kind)


def variables(language, key):
    """Its own, and those of the messages that it quotes."""
    message = messages(language)[key]
    own = {node.id.name for node in nodes(message, ast.VariableReference)}
    return own.union(*(variables(language, quoted) for quoted in quoted_by(message)))


def quoted_by(message):
    return {node.id.name for node in nodes(message, ast.MessageReference)}


def wording(language, key):
    """The fixed text of all its variants."""
    return " ".join(node.value for node in nodes(messages(language)[key], ast.TextElement))


def deal_messages(prefix):
    """What follows the prefix in the keys of the files about deals: the games', and their own."""
    files = ["deal.ftl", *(f"{game}.ftl" for game in GAMES)]
    keys = (e.id.name for name, e in entries(ENGLISH) if name in files and type(e) is ast.Message)
    return {key.removeprefix(prefix) for key in keys if key.startswith(prefix)}


def deal_reasons():
    return deal_messages("reason-")
