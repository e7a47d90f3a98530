"""The question before anything that cannot be undone."""

from bot.words import Words
from cogs.screens.parts import Part, Screen, Style, button, message


def confirm_button(words: Words, target: str) -> Part:
    return button(words("button-confirm"), target, Style.RISKY)


def confirmation(words: Words, question: str, target: str) -> Screen:
    return message(question, confirm_button(words, target))
