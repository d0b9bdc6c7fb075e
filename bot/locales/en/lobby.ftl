command-start = start
command-start-about = Open a game in this channel

option-target = target
option-teams = teams
option-piggyback = piggyback
option-computer = computer
option-start-target = The score to reach, from 500 to 20,000
option-start-teams = How many teams, from 2 to 6
option-start-piggyback = May a player roll on with the dice and points of the one before?
option-start-pace = How long each move may take
option-start-computer = Begin at once against the computer

thread-name = Farkle with { $name }
thread-opened = 🎲 { $name } opened a game of Farkle. Join in { $thread }

permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-create-public-threads = Create Public Threads

lobby-title = 🎲 Who’s in for Farkle?
lobby-players = **Players ({ $count })**
lobby-host = { $name } (host)
lobby-empty-team = nobody yet
lobby-invite = Press **Join** to play. { $host } presses **Begin**.
lobby-confirm = ⏳ The rules changed. { $names } { $count ->
        [one] has
       *[other] have
    } to press **Agree** first.
lobby-expires = Closes { $time } if nothing happens
lobby-add-computer = 🤖 Add a computer player

ranked = Ranked

unranked-computers = Not ranked: a computer is playing
unranked-alone = Practice, not ranked, until there is an opponent
unranked-hints = Not ranked: hints are on
unranked-short = Not ranked: the target is under { $target }

button-join = Join
button-leave = Leave
button-begin = Begin
button-agree = Agree
button-options = Change rules
button-help = How to play

refused-unconfirmed = Wait for everyone to agree to the new rules, or remove them.
refused-begun = The game has begun. Ask to join with `/farkle join`.
refused-not-begun = The game hasn’t begun yet. The host presses **Begin**.
refused-channel-taken = There is already a game here: { $link } Join it, or start yours in a thread or another channel.
refused-channel = In this server, games start in { $channels }
refused-locked = This thread is locked. Start the game somewhere else.
refused-permissions = I need { $names } here. Ask an admin, or try another channel.
refused-not-member = Only my commands were added to this server. Ask an admin to invite the bot itself.
unranked-restored = Not ranked: restored from a backup
