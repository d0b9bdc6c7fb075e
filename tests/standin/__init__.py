"""A loopback stand-in for Discord's gateway and REST API, which drives a real bot process.

It follows Discord's documentation and community reports, and has not been compared with the
real service.

    from tests.standin.server import StandIn
    from tests.standin.waiting import until

    async with StandIn() as discord:
        channel = discord.add_guild().channels[0]
        ada, bo = discord.user("ada"), discord.user("bo", "manage_messages", locale="no")
        env = {"FARKLE_DATABASE": tmp_path / "farkle.db"}
        bot = await discord.launch("bot.cli:main", env=env)
        table = (await discord.slash(ada, channel, "farkle start")).message

        # Actions are sent at once and awaited later, so they overlap.
        join = table.button("farkle:join")
        await asyncio.gather(discord.click(bo, table, join), discord.click(bo, table, join))

        # Hold back one response, so that the next overtakes it.
        held = discord.delay("POST", "*/callback", after=math.inf)
        await discord.press(ada, table, "farkle:begin")
        held.release()

        # The world outlives the process.
        await bot.kill()
        bot = await discord.launch("bot.cli:main", env=env)
        discord.delete_message(table)
        await until(lambda: channel.messages)
        assert not discord.violations

`violations` lists the bot's own mistakes: unknown routes, invalid bodies, and second or late
answers. `counts` (by kind of request), `statuses` and `log` cover every request. A fault with
`channel=` spares all other channels, so that many tests can share one bot.

Where only a user has installed the app (`add_group_dm`, `add_guild_without_bot`), any channel call
is a violation, as is a sixth follow-up.

    server        StandIn: launching, faults and counters
    driver        commands, clicks, selects and modals
    world         guilds, channels, DMs, chat, deletions, permissions and outages
    model         users, channels and messages, and reading them
    interactions  the Action record, answers and tokens
    messages      posting and editing, and the switch that refuses emojis
    limits        pure checks of messages and modals
    gateway       sessions, resuming and dropped connections
    rest, routes  the HTTP side; traffic holds its rate limits and faults
    process       signals, output, CPU and memory; launch runs inside the bot's process

This file imports nothing, because the bot's process loads it too and is being measured.
"""
