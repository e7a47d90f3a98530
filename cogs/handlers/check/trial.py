"""`CheckTrial`: what the probes of one check work with, and what they leave for each other."""

from functools import partial
from itertools import count

import discord

from bot.domain.guilds import GuildSettings
from bot.errors import Refused
from bot.i18n.localizer import LANGUAGES, Localizer
from bot.images.cards import card_png
from bot.runtime.fair_queue import TABLE
from cogs import permissions
from cogs.delivery.api import Api, Outgoing, Token
from cogs.delivery.failures import attempt_request
from cogs.delivery.renderers import Renderers
from cogs.delivery.responder import Responder
from cogs.delivery.uploads import Uploads
from cogs.handlers.check.leftovers import Leftovers
from cogs.handlers.check.panel import Panel
from cogs.screens.check.report import Findings
from cogs.screens.check.steps import CheckScreens
from cogs.screens.pictures import Picture
from engine.core.cards import parse_card

_CARDS_IN_A_HAND = 5


def is_test_thread(name: str) -> bool:
    """Whether a thread of the bot's has the name that a check gives it, in any language."""
    return any(name == Localizer(each)("check-thread-name") for each in LANGUAGES)


class CheckTrial:
    """The state of one check, apart from how far it has come."""

    def __init__(
        self, command: Responder, api: Api, renderers: Renderers, settings: GuildSettings
    ) -> None:
        self.settings = settings
        self.interaction = command.interaction
        self.guild_id, self.admin_id = command.owner
        self.channel_id = command.channel_id
        # The probes must meet the refusals that the delivery layer would otherwise work round.
        self.api = api.without_fallbacks()
        self.renderers = renderers
        # Not the admin's own renderer, which would have no emojis if they read cards in words.
        self.renderer = renderers.get(self.guild_id, command.locale)
        self.tr = self.renderer.tr
        # A hand of cards that have emojis. It is short or empty until they are uploaded.
        self.cards = renderers.pictured_cards(self.tr)[-_CARDS_IN_A_HAND:]
        self.screens = CheckScreens(self.tr, self.interaction.id)
        self.panel = Panel(api, command.token)
        self.findings = Findings()
        self.leftovers = Leftovers(api, self.interaction.app_permissions.manage_threads)

        self.command_token = command.token
        self.table_token: Token | None = None  # Of the tap on the test message.
        self.follow_up_token = command.token  # For the private message that is sent and deleted.
        self.old_panel_token = command.token  # For the panel that a follow-up has replaced.
        self.message_id = 0
        self.ping_id = 0
        self.thread_id = 0
        self._posts = count()

    @property
    def in_thread(self) -> bool:
        return isinstance(self.interaction.channel, discord.Thread)

    @property
    def thread_parent_id(self) -> int | None:
        """The channel in which a table's thread would be made, if there is one."""
        try:
            return permissions.home_of_threads(self.interaction, self.tr).id
        except Refused:
            return None

    async def picture(self) -> Uploads:
        """A picture to attach. It is empty if it could not be drawn."""
        card = parse_card("AS")
        draw = partial(card_png, self.tr.rank(card.rank), card.suit)
        picture = Picture("check.png", self.tr.card_in_words(card), draw)
        return await Uploads.of(self.renderers.painter, TABLE, [picture])

    async def post(self, message: Outgoing) -> int:
        """Post a message in the channel, note it for clearing away, and return its id.

        If the answer is lost, the nonce gets the id of the message that may have been made.
        """
        nonce = self.next_nonce()
        message_id = 0

        async def send() -> None:
            nonlocal message_id
            message_id = await self.api.send(self.channel_id, lambda: message, nonce)

        if error := await attempt_request(send):
            raise error
        self.leftovers.messages[message_id] = self.channel_id
        return message_id

    async def ping(self) -> int:
        return await self.post(Outgoing(self.screens.ping(self.admin_id), pinged=[self.admin_id]))

    def next_nonce(self) -> str:
        return f"{self.interaction.id} {next(self._posts)}"
