"""Finding the table that an interaction is about, and clicking on it."""

from bot.errors import Refused
from bot.manager import Change
from bot.models.table import Table
from bot.ui.context import InteractionContext
from bot.ui.cooldowns import COSTLY
from bot.ui.custom_id import CustomId, require


async def table_here(ctx: InteractionContext) -> Table:
    if table_id := ctx.tables.open_in(ctx.channel):
        return await ctx.tables.get(table_id)
    raise Refused("refused-no-game")


async def table_of(ctx: InteractionContext, custom_id: CustomId) -> Table:
    """Return the table that a button names, if it belongs to this channel."""
    if custom_id.subject != ctx.tables.open_in(ctx.channel):
        ctx.charge(COSTLY)  # A closed table is not in memory, and reading it replays its game.
    table = await ctx.tables.get(custom_id.subject)
    require((table.place.server, table.place.channel) == (ctx.server, ctx.channel))
    return table


async def click(
    ctx: InteractionContext,
    custom_id: CustomId,
    change: Change[Table],
    *,
    any_revision: bool = False,
) -> Table:
    """Apply a click on a table, and answer with the table. A stale click changes nothing."""
    table, messages = await table_of(ctx, custom_id), ctx.bot.table_messages
    message = ctx.interaction.message
    if message is None or not messages.is_live(table, message.id):
        raise Refused("table-moved", link=messages.link(table))
    if table.open:
        revision = None if any_revision else custom_id.revision
        table = await ctx.tables.click(table.id, revision, change)
    await messages.answer(ctx.respond, table)
    return table
