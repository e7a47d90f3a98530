"""Routing each tap to a handler by its custom id. No view is kept, so buttons outlive restarts."""

from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, ParamSpec, cast

import discord
from discord.ext import commands

from cogs.buttons.base import Button, kind_of
from cogs.delivery.responder import Responder
from cogs.dispatch import Handler, InteractionDispatcher, refusing

P = ParamSpec("P")

_ROUTED = discord.InteractionType.component, discord.InteractionType.modal_submit


class Route(NamedTuple):
    """A kind of button and what serves it. Build it with `RouteFrom`."""

    button_type: type[Button]
    serve: Handler[[Button]]
    in_dms: bool
    public: bool
    for_barred: Callable[[Button], bool]


class RouteFrom(Generic[P]):
    """Builds a route: `RouteFrom(SomeButton).to(handler)`.

    The handler is given the button's fields as its arguments. `P` is the signature of the button's
    constructor, so mypy checks that the handler's parameters have the fields' names and types.
    That takes two calls: given both in one call, mypy accepts any pair.
    """

    def __init__(self, button_type: Callable[P, Button]) -> None:
        self._button_type = cast(type[Button], button_type)

    def to(
        self,
        handler: Handler[P],
        *,
        in_dms: bool = False,
        public: bool = False,
        for_barred: bool | Callable[P, bool] = False,
    ) -> Route:
        """`for_barred` lets a barred member use the button. It may be a function of the fields."""

        async def serve(reply: Responder, button: Button) -> None:
            await handler(reply, *button.field_values())  # type: ignore[call-arg]

        def is_for_barred(button: Button) -> bool:
            if callable(for_barred):
                return for_barred(*button.field_values())  # type: ignore[call-arg]
            return for_barred

        return Route(self._button_type, serve, in_dms, public, is_for_barred)


class ButtonRouter(commands.Cog):
    """Reads the custom id of each tap or sent form, and dispatches it to its route."""

    def __init__(self, dispatcher: InteractionDispatcher, routes: Iterable[Route]) -> None:
        self._dispatcher = dispatcher
        self.routes = {each.button_type.kind: each for each in routes}

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _ROUTED or not interaction.data:
            return
        custom_id = str(interaction.data.get("custom_id"))
        try:
            found = self.routes[kind_of(custom_id)]
            button = found.button_type.parse(custom_id)
        except (KeyError, ValueError):
            self._dispatcher.dispatch(interaction, refusing("unknown-button"), in_dms=True)
        else:
            self._dispatcher.dispatch(
                interaction,
                found.serve,
                button,
                public=found.public,
                in_dms=found.in_dms,
                for_barred=found.for_barred(button),
            )
