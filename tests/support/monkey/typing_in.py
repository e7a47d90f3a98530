"""What the monkey types into commands and forms.

The commands and their options are read from the bot, so a new one is tried from its first day.
"""

from discord import AppCommandOptionType as Option
from discord import ComponentType as Control

# For the options whose limits do not say which values are interesting.
_VALUES = {
    "amount": [0, 1, -1, -40, -45, -85, -91, -100, 10**6, -(10**6)],
    "reason": ["prize", " ", "for Ann and Bo", "@everyone <@1>", "я" * 100, "`**", "\u200b"],
    "starting_balance": [50, 51, 10**6],
    "time": ["19:00", "0.05", "7pm", "25:61", "soon"],
    "time_zone": ["UTC", "pacific/kiritimati", "Etc/GMT+12", "UTC+3", "Stockholm", "../etc"],
}


def subcommands(bot, group):
    return list(bot.tree.get_command(group).commands)


class Typist:
    """Fills in options and fields at random, naming these members, roles and channel."""

    def __init__(self, random, members, roles, channel):
        self._random = random
        self._by_type = {
            Option.boolean: [True, False],
            Option.user: members,
            Option.role: roles,
            Option.channel: [channel],
        }

    def options(self, command):
        """The required options, and some of the others."""
        share = self._random.choice([0.15, 0.5])
        given = (p for p in command.parameters if p.required or self._random.random() < share)
        return {each.name: self._random.choice(self._values_of(each)) for each in given}

    def fields(self, form):
        controls = (part["component"] for part in form["components"] if "component" in part)
        return {each["custom_id"]: self._fill(each) for each in controls}

    def _values_of(self, option):
        if option.choices:
            return [choice.value for choice in option.choices]
        if option.name in _VALUES:
            return _VALUES[option.name]
        if option.type is Option.integer:
            least, most = option.min_value, option.max_value
            return [least, least + 1, min(least + 3, most), most]
        return self._by_type[option.type]

    def _fill(self, control):
        choice = self._random.choice
        match Control(control["type"]):
            case Control.string_select:
                return [choice(control["options"])["value"]]
            case Control.role_select:
                return [choice(self._by_type[Option.role])]
            case Control.channel_select:
                return self._by_type[Option.channel]
            case Control.user_select:
                return [choice(self._by_type[Option.user])]
        return str(choice(_VALUES.get(control["custom_id"], _VALUES["time"])))
