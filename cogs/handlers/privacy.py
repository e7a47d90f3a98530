"""`/rams forget-me`."""

from dataclasses import dataclass

from bot.services.privacy.service import PrivacyService
from cogs.buttons.personal import ForgetButton
from cogs.delivery.responder import Responder
from cogs.screens.components import message


@dataclass(frozen=True)
class PrivacyHandlers:
    """Erases a member's data, after asking them to confirm."""

    _privacy: PrivacyService

    async def offer_to_forget(self, reply: Responder) -> None:
        await self._privacy.check_forgettable(*_identity(reply))
        tr, target = reply.tr, ForgetButton()
        await reply.show(
            lambda: reply.renderer.question(tr("forget-confirm", place=_place(reply)), target)
        )

    async def forget(self, reply: Responder) -> None:
        await self._privacy.forget(*_identity(reply))
        await reply.show(lambda: message(reply.tr("forgotten", place=_place(reply))))


def _place(reply: Responder) -> str:
    return "server" if reply.guild_id else "dm"


def _identity(reply: Responder) -> tuple[int, int, set[str]]:
    """The server, the person's id, and every name that they go by."""
    user = reply.interaction.user
    return (reply.guild_id, user.id, {user.display_name, user.global_name or user.name, user.name})
