"""The one way to say no to a member."""

from bot.words import Words


class Refused(Exception):
    """Nothing was changed. `key` and `arguments` name the catalogue message that says why."""

    def __init__(self, key: str, /, **arguments: str | int) -> None:
        super().__init__(key)
        self.key = key
        self.arguments = arguments

    def reason(self, words: Words) -> str:
        return words(self.key, **self.arguments)
