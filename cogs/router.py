"""The one listener for every button, menu and form. It needs no memory of what was sent."""

from collections.abc import Awaitable, Callable
from typing import Any

import discord

from cogs.address import Address, require
from cogs.call import Call

Handler = Callable[[Call, Address], Awaitable[None]]

ROUTES: dict[str, tuple[Handler, int]] = {}
_ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)


def route(*actions: str, cost: int = 1) -> Callable[[Handler], Handler]:
    """Register the handler of some actions. `cost` is what they count for in the flood limits."""

    def register(handler: Handler) -> Handler:
        ROUTES.update(dict.fromkeys(actions, (handler, cost)))
        return handler

    return register


async def on_interaction(interaction: discord.Interaction[Any]) -> None:
    if interaction.type in _ROUTED:
        call = Call(interaction)
        await call.run(lambda: _dispatch(call))


async def _dispatch(call: Call) -> None:
    address = Address.parse(str(call.data.get("custom_id")))
    require(address.action in ROUTES)
    handler, cost = ROUTES[address.action]
    call.charge(cost)
    await handler(call, address)
