command-table = table
command-table-about = Bring the table down to the bottom of the channel
command-join = join
command-join-about = Join the game in this channel, even if it has begun
command-leave = leave
command-leave-about = Leave the game. Once it has begun, that is a loss
command-away = away
command-away-about = Step away, so that nobody waits for your turns
command-remove = remove
command-remove-about = Remove a player: the host can in a lobby, and a moderator in a game
command-stop = stop
command-stop-about = Stop the game, or ask the others to agree to

option-remove-player = Who to remove

table-title = Farkle · { $rules }

goal-final-round = { $target } starts the final round
goal-first = First to { $target } wins
goal-practice = Practice: reach { $target } in as few turns as you can · turn { $turn }

note-next = next
note-away = away
note-left = left
note-farkles = { $count ->
        [one] 1 farkle
       *[other] { $count } farkles
    }

recent-banked = { $name } kept { $keeps } and banked { $points }
recent-piggybacked = { $name } piggybacked, kept { $keeps } and banked { $points }
recent-farkled = { $points ->
        [0] { $name } farkled on { $dice }
       *[other] { $name } farkled on { $dice } and lost { $points }
    }
recent-timed-out = { $points ->
        [0] { $name } ran out of time, which is a farkle
       *[other] { $name } ran out of time and lost { $points }
    }
recent-skipped = { $name } was skipped
recent-left = { $name } left
recent-out-of-time = out of time
recent-penalty = third farkle, −{ $points }

turn-title = { $name }’s turn
turn-so-far = So far **{ $points }**
turn-so-far-aside = So far **{ $points }** · set aside { $dice }
turn-keeping = Keeping { $dice } = **{ $points }**.
turn-put-back = Tap a die to put it back.
turn-keep-nothing = Tap a die to keep it. You must keep at least one.
turn-hot-dice = 🔥 Hot dice!
turn-hot-dice-next = Every die scores, so you can roll all { $count } again.
turn-below-opening = { $more } more to open: a first bank needs { $least }.
turn-below-minimum = { $more } more to bank: every bank needs { $least }.
turn-short-of-lead = Still **{ $more }** short of the lead.
turn-would-lead = Banking now takes the lead.
turn-risk = Rolling { $count ->
        [one] 1 die
       *[other] { $count } dice
    } farkles { $risk } of the time.
turn-shortcuts = Or in one tap:
turn-offer = Start fresh, or **piggyback**: roll the { $count ->
        [one] die that is left. If it scores
       *[other] { $count } dice that are left. If any score
    }, **{ $points }** is added to your turn.

farkle-title = 💥 Farkle!
farkle-lost = { $points ->
        [0] { $name } rolled nothing that scores.
       *[other] { $name } rolled nothing that scores, and lost **{ $points }**.
    }
farkle-penalty = A third in a row costs **{ $points }** more.

final-round = 🏁 Final round
final-to-lead = One last turn: **{ $points }** to lead.

table-deadline = Move due { $time }
table-not-opened = Not opened ({ $least }): { $names }
table-paused = Paused
table-deserted = Everyone is away. The game ends { $time } unless someone is back.
table-away = { $names } { $count ->
        [one] is
       *[other] are
    } away.
table-vote = ✋ Stop the game? Yes from { $names } ({ $agreed } of { $needed } sides).

ping =
    🎲 { $mention }, it’s your turn in Farkle. [Go to the table]({ $link })
    -# `/farkle pings` turns these off.

join-request = { $host }, may { $name } join the game?
join-request-admitted = { $name } has joined the game.
join-request-declined = { $name } will have to wait for the next game.

result-won = 🏆 { $count ->
        [one] { $names } wins with { $points }!
       *[other] { $names } share the win with { $points }!
    }
result-practice = 🎯 { $points } in { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }
result-practice-best = { $name }’s best under these rules: **{ $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }**
result-rating = rating { $rating } ({ $change })
result-none = No result
result-given-up = The game was given up

closed-stopped = Stopped by { $names }.
closed-deserted = Everyone went away, so the game has ended.
closed-lobby = This lobby closed without a game.

button-roll-fresh = Roll { $count } fresh dice
button-roll = Roll { $count ->
        [one] 1 die
       *[other] { $count } dice
    }
button-roll-idle = Roll
button-bank = Bank { $points }
button-bank-idle = Bank
button-piggyback = Piggyback { $count ->
        [one] 1 die
       *[other] { $count } dice
    }
button-shortcut = { $kept ->
        [one] Keep a { $faces } only
       *[other] Keep { $faces }
    }, roll { $count ->
        [one] 1 die
       *[other] { $count } dice
    }
button-hint = Hint
button-back = I’m back
button-stop = Agree to stop
button-play-on = Play on
button-admit = Let them in
button-decline = Not this game
button-rematch = Rematch
button-reopen = Open it again
button-review = Review
button-verify = Check dice

done-joined = You’re in: { $link }
done-left = You have left the table.
done-away = You’re marked as away. Press **I’m back** on the table to play on. A side that is away for { $rounds } rounds has left.
done-removed = { $by } removed { $name } from the table.
done-voted = You’ve asked to stop. The game ends when every side agrees on the table: { $link }
done-stopped = The table is closed.
done-conceded = The game is over. Stopping against a computer counts as leaving.

refused-game-over = That game is over. Open another with `/farkle start`.
refused-not-playing = You’re not at this table. Use `/farkle join`.
refused-not-your-turn = It’s { $name }’s turn. Wait for yours.
refused-roll-first = Roll the dice first.
refused-keep-something = Keep at least one die first.
refused-bad-keep = Every die that you keep must score.
refused-below-opening = That’s too little to open. Roll on.
refused-below-minimum = That’s too little to bank. Roll on.
refused-must-roll = Hot dice must be rolled again under these rules.
refused-no-offer = There is nothing to piggyback on. Roll fresh dice.
refused-cannot-pass = This turn cannot be passed on.
refused-too-late-to-join = The final round has begun. Join the next game.
refused-no-seat = This table is full. Open another in a thread or another channel.
refused-rejoin = You can’t rejoin a game that you left. Join the next one.
refused-already-seated = That player is already at the table.
refused-not-seated = That player is not at the table.
refused-not-host = Only the host, { $name }, can do that.
refused-not-moderator = Once a game has begun, only someone with Manage Messages can remove a player.
refused-away = You’re marked as away. Press **I’m back** first.
refused-not-away = You’re not marked as away.
refused-no-game = There is no game in this channel. Open one with `/farkle start`.
refused-past-target = That would take you past the target. Keep less.
refused-must-bank = That is the target exactly. Bank it.
refused-must-confirm = A triple must be confirmed. Roll again.
recent-won = { $name } won at once
