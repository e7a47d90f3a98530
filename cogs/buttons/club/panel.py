"""The buttons of the club's panel."""

from cogs.buttons.base import Button


class PlayButton(Button):
    """Leads to a seat at an open table, or opens one."""

    kind = "play"


class NextNightButton(Button):
    """Stands for **Sign up** while the panel shows no card night, and says if one is planned."""

    kind = "next_night"
