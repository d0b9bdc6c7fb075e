language-name = English

## Commands. Names are lower case without spaces; descriptions have at most 100 characters.

command-farkle = farkle
command-farkle-about = Play the dice game Farkle
command-start = start
command-start-about = Open a game in this channel
command-table = table
command-table-about = Bring the table down to the bottom of the channel
command-rules = rules
command-rules-about = How to play, and what scores here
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
command-pings = pings
command-pings-about = Turn the “your turn” pings on or off
command-leaderboard = leaderboard
command-leaderboard-about = This server’s best players
command-stats = stats
command-stats-about = A player’s rating, record and luck
command-history = history
command-history-about = A player’s recent games and their reviews
command-daily = daily
command-daily-about = Today’s challenge: ten turns, with the same dice for everyone
command-verify = verify
command-verify-about = Check that a game’s dice were fair
command-forget = forget
command-forget-about = Erase your name and statistics in every server
command-farkle-admin = farkle-admin
command-farkle-admin-about = Set up Farkle for this server
command-settings = settings
command-settings-about = See or change the default rules, pace, language, threads and channels
command-save-rules = save-rules
command-save-rules-about = Save house rules under a name
command-delete-rules = delete-rules
command-delete-rules-about = Delete saved house rules
command-void = void
command-void-about = Take one game’s result off the boards
command-reset = reset
command-reset-about = Empty this server’s boards and statistics

option-rules = rules
option-target = target
option-teams = teams
option-piggyback = piggyback
option-pace = pace
option-computer = computer
option-player = player
option-on = on
option-by = by
option-period = period
option-game = game
option-day = day
option-language = language
option-threads = threads
option-name = name

option-start-rules = A preset, then any changes, as in: classic three_pairs=750
option-start-target = The score to reach, from 500 to 20,000
option-start-teams = How many teams, from 2 to 6
option-start-piggyback = May a player roll on with the dice and points of the one before?
option-start-pace = How long each move may take
option-start-computer = Begin at once against the computer
option-rules-rules = Other rules to look at, as in: zilch
option-remove-player = Who to remove
option-pings-on = Whether you want pings. Leave it out to switch
option-leaderboard-by = What to rank by
option-leaderboard-period = Over what time
option-stats-player = Whose statistics, if not yours
option-history-player = Whose games, if not yours
option-verify-game = A game’s number, if not the latest here
option-verify-day = The date of a daily challenge, as in 2026-01-31
option-settings-rules = The default rules, as in: classic three_pairs=750
option-settings-pace = The default pace
option-settings-language = The language of messages that everyone sees
option-settings-threads = Whether each game opens its own thread
option-save-rules-name = A name, such as: family
option-save-rules-rules = The rules to save, if not those of the table in this channel
option-delete-rules-name = The saved rules to delete
option-void-game = The game’s number

pace-fast = Fast: 1 minute a move
pace-normal = Normal: 3 minutes a move
pace-relaxed = Relaxed: 24 hours a move
level-easy = Easy
level-medium = Medium
level-perfect = Perfect
language-auto = Same as the server in Discord

## Names

computer-easy = Easy Bot
computer-medium = Medium Bot
computer-perfect = Perfect Bot
level-easy-about = Plays it safe and makes mistakes
level-medium-about = A sound player
level-perfect-about = Always makes the move most likely to win
forgotten-player = Former player
numbered-player = Player { $id }
and-others = { $count ->
        [one] one other
       *[other] { $count } others
    }
team-1 = Red
team-2 = Blue
team-3 = Green
team-4 = Yellow
team-5 = Purple
team-6 = Orange
game-number = Game { $id }
thread-name = Farkle with { $name }
thread-opened = 🎲 { $name } opened a game of Farkle. Join in { $thread }
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-create-public-threads = Create Public Threads

## Rules

preset-classic = Classic
preset-classic-about = The usual game, with 500 to open
preset-basic = Basic
preset-basic-about = Only singles, triples and the straight
preset-five-dice = Five dice
preset-five-dice-about = The usual game with five dice
preset-boxed = Boxed
preset-boxed-about = The scoring in most shop-bought sets
preset-zilch = Zilch
preset-zilch-about = Bank 300 or more, and beware three farkles
preset-tavern = Tavern
preset-tavern-about = First to 4,000, as in role-playing video games
preset-nordic = Nordic
preset-nordic-about = The Scandinavian “10 000”, with 1,000 to open
saved-rules-about = This server’s house rules

rules-scoring = **Scoring: { $rules }**
rules-singles = Each { $one } **100** · each { $five } **50**
rules-triples = Other triples **100 × the face**
rule-three-ones = { $dice } **{ $value }**
rule-multiples-none = 4, 5 or 6 alike: nothing extra
rule-multiples-doubling = 4, 5, 6 alike **2, 4, 8 × the triple**
rule-multiples-adding = 4, 5, 6 alike **2, 3, 4 × the triple**
rule-multiples-flat = 4, 5, 6 alike **1,000, 2,000, 3,000**
rule-straight = { $dice } **{ $value }**
rule-low-straight = { $dice } **{ $value }**
rule-high-straight = { $dice } **{ $value }**
rule-three-pairs = Three pairs **{ $value }**
rule-four-and-pair = Four alike and a pair **{ $value }**
rule-two-triples = Two triples **{ $value }**
rule-full-house = Full house **the triple + { $value }**
rule-no-score = All dice rolled and none score **{ $value }**
rules-play = **Play**
rule-dice = Play with **{ $value } dice**
rule-target = The target is **{ $value }**
rule-final-round-on = Then the others get one last turn
rule-final-round-off = The first to reach it wins
rule-opening-minimum = Your first bank needs **{ $value }**
rule-bank-minimum = Every bank needs **{ $value }**
rule-three-farkles = Three farkles in a row cost **{ $value }**
rule-must-roll-hot-dice = Hot dice must be rolled again
rule-piggyback = **Piggyback**: you may roll the dice that the player before you left, for their points
rules-with-changes = { $preset } + house rules
rules-changed = In { $preset }: { $value }
rules-figures = With best play a turn averages { $mean }. A first roll farkles { $risk } of the time.
rules-text = Rule text: `{ $text }`

value-on = On
value-off = Off
multiples-none = Nothing extra
multiples-doubling = 2, 4, 8 × the triple
multiples-adding = 2, 3, 4 × the triple
multiples-flat = 1,000, 2,000, 3,000
allowed-points = { $least } to { $most } in { $step }s

field-dice = Number of dice
field-dice-about = With five, combinations of six dice cannot come up
field-target = Target
field-target-about = The score to reach
field-opening-minimum = Opening minimum
field-opening-minimum-about = The least for a first bank; 0 is off
field-bank-minimum = Bank minimum
field-bank-minimum-about = The least for every bank; 0 is off
field-three-ones = Three 1s
field-three-ones-about = Points for 1 1 1
field-multiples = 4, 5 or 6 alike
field-multiples-about = What more than three of a face are worth
field-straight = Straight
field-straight-about = Points for 1 2 3 4 5 6; 0 is off
field-low-straight = Low straight
field-low-straight-about = Points for 1 2 3 4 5; 0 is off
field-high-straight = High straight
field-high-straight-about = Points for 2 3 4 5 6; 0 is off
field-three-pairs = Three pairs
field-three-pairs-about = Points for three different pairs; 0 is off
field-four-and-pair = Four alike and a pair
field-four-and-pair-about = Points for all six; 0 is off
field-two-triples = Two triples
field-two-triples-about = Points for all six; 0 is off
field-full-house = Full house
field-full-house-about = Added to a triple that comes with a pair; 0 is off
field-no-score = Nothing scores
field-no-score-about = Points when all dice are rolled and none score; 0 is off
field-three-farkles = Three farkles
field-three-farkles-about = Lost on a third farkle in a row; 0 is off
field-must-roll-hot-dice = Must roll hot dice
field-must-roll-hot-dice-about = No banking when every die has scored
field-final-round = Final round
field-final-round-about = When someone reaches the target, the others get one last turn
field-piggyback = Piggyback
field-piggyback-about = You may roll the dice that the player before you left, for their points

bad-rules-too-long = Rule text can be at most { $most } characters.
bad-rules-no-preset = Rule text starts with a preset, as in **{ $nearest }**. The presets are { $allowed }.
bad-rules-unknown-preset = There are no rules called **{ $word }**. Did you mean **{ $nearest }**? The presets are { $allowed }.
bad-rules-unknown-field = There is no rule called **{ $word }**. Did you mean **{ $nearest }**?
bad-rules-no-value = **{ $word }** needs a value ({ $allowed }), as in **{ $nearest }**.
bad-rules-bad-value = { $field } cannot be **{ $word }**. It takes { $allowed }. Did you mean **{ $nearest }**?
bad-rules-repeated = **{ $word }** is given twice. Keep one of them.

help-title = How to play Farkle
help-steps =
    1. **Roll** the dice.
    2. **Keep** one or more that score. Only dice from one roll combine.
    3. **Bank** the turn’s points, or **roll** the rest for more.
    4. A roll that scores nothing is a **farkle**: the turn’s points are lost.
    5. Kept them all? **Hot dice**: you may roll them all again.
help-commands = The highest score wins. Play with `/farkle start`, or alone with `/farkle daily`.
help-privacy = The bot stores your Discord ID, name and games, but no chat. `/farkle forget` erases you. A server’s data is deleted 30 days after the bot leaves. Discord asks hosts to use an encrypted disk.
help-privacy-link = [Privacy policy]({ $url })

## The lobby

table-title = Farkle · { $rules }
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

options-title = Change the game
options-about = The lobby shows each change at once. Whoever has joined is asked to agree.
options-done = All set. [Back to the table]({ $link })
options-preset = Start over from a preset
options-teams = { $count ->
        [0] No teams
       *[other] { $count } teams
    }
options-hints-on = Hints for everyone (not ranked)
options-hints-off = Hints only when alone
options-remove = Remove a player
form-target = Points needed
form-play = Piggyback, turns
form-alike = Dice alike
form-patterns = Straights and pairs
form-bad-value = **{ $field }** was not changed: it takes { $allowed }, not “{ $word }”. Try { $nearest }.

## The table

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
table-moved = The table has moved: { $link }
seed-hash = Dice seal (SHA-256) { $hash }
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
provisional-note = A rating with ? is provisional until its fifth game.
closed-stopped = Stopped by { $names }.
closed-deserted = Everyone went away, so the game has ended.
closed-lobby = This lobby closed without a game.

## Buttons. Keep them short: a phone fits about 34 characters.

button-join = Join
button-leave = Leave
button-begin = Begin
button-done = Done
button-agree = Agree
button-options = Change rules
button-help = How to play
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
button-try-again = Try again
button-previous = ‹ Previous
button-next = Next ›
button-share = Share
button-cancel = Cancel
button-forget = Erase me everywhere
button-void = Void this result
button-reset = Reset the boards

## The coach

hint-title = 💡 Hint
hint-best =
    Best: **{ $move }**
    -# { $worth }
hint-next =
    Next best: { $move }
    -# { $worth }
hint-only-move = That is your only move.
hint-pending = Chances of winning are still being worked out for these rules, so this plays for points.
worth-chance = { $chance } chance of winning
worth-points = { $points } points this turn on average
coach-estimate = These figures are estimates: only two sides, without piggyback or a farkle penalty, are solved exactly.
move-fresh = roll { $count } fresh dice
move-piggyback = piggyback on { $count ->
        [one] 1 die
       *[other] { $count } dice
    }
move-roll = keep { $dice } and roll { $count ->
        [one] 1 die
       *[other] { $count } dice
    }
move-bank = keep { $dice } and bank { $points }
review-title = 📈 Luck or skill?
review-pending = Chances of winning are still being worked out for these rules. That usually takes a few seconds.
review-chart-chance = Each side’s chance of winning, turn by turn.
review-chart-points = The score, turn by turn.
review-player =
    { $mark } **{ $name }** · { $best } best moves
    Choices { $cost } · dice { $luck }
review-key-chance = Choices: the chance of winning given away. Dice: the chance gained or lost on the player’s own rolls.
review-key-points = Choices: the points given away. Dice: the points gained or lost against average rolls.
review-costliest = **Costliest choices**
review-blunder =
    {"**"}{ $cost }** · { $name }, turn { $turn }
    -# Dice: { $roll }{ $points ->
        [0] {""}
       *[other] {" "}with { $points } at stake
    }
    -# Played: { $played }
    -# Better: **{ $better }**
review-flawless = Nobody made a costly choice.
review-alt-side = { $name }: from { $start } to { $end }, at the lowest { $low }.

# Charts are drawn in a font that has only the letters A to Z.

chart-turn = Turn
chart-rated-games = Ranked games

## Leaderboards and statistics

board-rating = Rating
board-wins = Wins
board-best-turn = Best turn
board-daily = Daily challenge
period-all = All time
period-month = This month
period-week = This week
period-today = Today
board-rating-line = **{ $rating }** · { $games ->
        [one] 1 game
       *[other] { $games } games
    }
board-wins-line =
    {"**"}{ $score ->
        [one] 1 win
       *[other] { $score } wins
    }**
    -# { $games ->
        [one] 1 game
       *[other] { $games } games
    }{ $best ->
        [0] {""}
       *[other] {" "}· best turn { $best }
    }
board-best-turn-line = **{ $score }**
board-daily-line = **{ $score }**{ $games ->
        [one] {""}
       *[other] {" "}in { $games } days
    }
board-rating-about = Everyone starts at 1,000. A rating with ? is provisional until its fifth game.
board-wins-about = Every finished game counts, except practice.
board-best-turn-about = A turn counts for no more than the Classic rules would pay for it.
board-daily-about = Take part with `/farkle daily`.
board-rating-empty = Nobody has a rating yet. To get one, `/farkle start` a game between people, to { $target } or more, without hints.
board-wins-empty = Nobody is here yet. Finish a game against someone: `/farkle start`.
board-best-turn-empty = Nobody is here yet. Bank a turn and finish a game against someone: `/farkle start`.
board-daily-empty = Nobody is here yet. Be the first: `/farkle daily`.
board-not-on = { $name } is not on this board yet.
board-no-period = This board is not kept for that period.

stats-title = 📊 { $name }
stats-rating = Rating **{ $rating }** · rank { $rank }
stats-provisional = provisional
stats-unrated = No ranked games yet
stats-games = Won **{ $wins }** of { $games ->
        [one] 1 game
       *[other] { $games } games
    } ({ $share })
stats-streak = Wins in a row **{ $streak }** · at best { $best }
stats-turns = Best turn **{ $best }** · average { $mean }
stats-hot-dice = Hot dice **{ $count }**
stats-farkles =
    Farkles on **{ $rate }** of { $rolls ->
        [one] 1 roll
       *[other] { $rolls } rolls
    }
    -# The odds for those rolls predict { $expected }.
stats-against = Against { $name } **{ $wins }–{ $losses }**
stats-alt = Rating over the latest ranked games ({ $games }): from { $start } to { $end }, at the highest { $high }.
history-title = 📜 { $name }’s recent games
history-won = 🏆 **Won**
history-placed = **Place { $place }**
history-left = **Left**
history-practice = **Practice** in { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }
history-change = rating { $change }
history-reviews = 📈 Open a game’s review
history-against = Against { $names }

## The daily challenge

daily-title =
    📅 **Daily challenge**
    -# { $day }
daily-about = Score all you can in ten turns of Classic, with no opening minimum. Everyone here gets the same dice, and one attempt.
daily-total = Total **{ $points }**
daily-turn = Turn { $turn } of { $turns }
daily-expires = Finish any time; it expires { $time }. `/farkle daily` brings it back.
daily-score = You scored { $points }
daily-rank = Rank **{ $rank }** so far
daily-streak = { $days ->
        [one] 1 day
       *[other] { $days } days
    } in a row
daily-best-play = Best play for points scored **{ $points }** on the same dice.
daily-next = The next challenge opens { $time }.
daily-next-now = Today’s challenge is open: `/farkle daily`.
daily-seed-later = `/farkle verify` shows this day’s seed { $time }.
daily-shared = { $name } scored { $points }
daily-invite = Try the same dice with `/farkle daily`.

## Checking the dice

verify-title = 🔍 Check the dice · { $subject }
verify-about = Every die follows from a secret seed, drawn before play. The seal on the table is the seed’s hash, so the seed cannot be swapped.
verify-at-end = The seed is shown when the game ends.
verify-hash = Seal (SHA-256): `{ $hash }`
verify-seed = Seed: `{ $seed }`
verify-how = To replay every die and score on your own computer, run `farkle-bot verify { $file }`
verify-seats = Seats in the record: { $seats }
verify-limits = This shows that the dice were fixed before play and ignored the scores. Whoever hosts the bot could still read or pick the seed.

## Settings and erasing

settings-title = ⚙️ Farkle in this server
settings-rules = Default rules: **{ $rules }**
settings-pace = **{ $pace }**, by default
settings-language = Language: **{ $language }**
settings-threads = A thread for each game: **{ $threads }**
settings-saved = Saved rules: **{ $names }**
settings-none = none
settings-how = Change these with the options of `/farkle-admin settings`.
settings-channels = Games may start in: { $channels }
settings-anywhere = **any channel**
settings-choose-channels = Choose channels, or none for any
forget-question = **Erase yourself from Farkle in every server?** You leave any game that you are in, and your name, ratings, statistics and daily results go for good. Other people’s games will show “Former player”. Messages already posted stay as they are.
void-question = **Void game { $id } ({ $names })?** Ratings, boards and statistics will be as if it had not been played. This cannot be undone.
reset-question = **Reset this server’s boards?** Every rating, win, statistic, game history and daily score here starts from nothing. Settings and running games stay. This cannot be undone.

## Confirmations

done-joined = You’re in: { $link }
done-left = You have left the table.
done-away = You’re marked as away. Press **I’m back** on the table to play on. A side that is away for { $rounds } rounds has left.
done-removed = { $by } removed { $name } from the table.
done-voted = You’ve asked to stop. The game ends when every side agrees on the table: { $link }
done-stopped = The table is closed.
done-conceded = The game is over. Stopping against a computer counts as leaving.
done-pings-on = You’ll be pinged here when a table is waiting for you.
done-pings-off = You won’t be pinged here any more. `/farkle pings` turns pings back on.
done-forgotten = You have been erased in every server.
done-cancelled = Nothing was changed.
done-saved = Saved **{ $name }** as `{ $text }`. Play it with `/farkle start rules:{ $name }`.
done-deleted = Deleted **{ $name }**. It was `{ $text }`.
done-voided = Game { $id } no longer counts.
done-reset = The boards are empty again.

## Refusals: short, and saying what to do instead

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
refused-not-admin = That takes the Manage Server permission.
refused-unconfirmed = Wait for everyone to agree to the new rules, or remove them.
refused-begun = The game has begun. Ask to join with `/farkle join`.
refused-not-begun = The game hasn’t begun yet. The host presses **Begin**.
refused-away = You’re marked as away. Press **I’m back** first.
refused-not-away = You’re not marked as away.
refused-no-hints = Hints are off in this game.
refused-no-game = There is no game in this channel. Open one with `/farkle start`.
refused-channel-taken = There is already a game here: { $link } Join it, or start yours in a thread or another channel.
refused-channel = In this server, games start in { $channels }
refused-locked = This thread is locked. Start the game somewhere else.
refused-permissions = I need { $names } here. Ask an admin, or try another channel.
refused-not-member = Only my commands were added to this server. Ask an admin to invite the bot itself.
refused-no-server = Farkle is played in a server’s channels.
refused-button = That button doesn’t work here. `/farkle table` shows this channel’s game.
refused-unknown-game = This server has no such game. `/farkle history` shows games’ numbers.
refused-unreadable = That game’s saved moves are damaged, so it has been set aside. Tell whoever hosts the bot; `/farkle start` opens a new one.
refused-nothing-to-verify = No game has been played here yet. Open one with `/farkle start`.
refused-no-games = { $name } has no finished games to show here yet. Try `/farkle start`.
refused-not-counted = That game doesn’t count as it is: it is unfinished, stopped or already voided.
refused-daily-spent = You’ve had today’s attempt. A new challenge opens at midnight UTC.
refused-daily-expired = That attempt has expired. `/farkle daily` starts today’s.
refused-bad-day = “{ $word }” is not a date. Write it as { $example }.
refused-no-daily = Nobody here played the daily challenge on { $day }.
refused-bad-name = “{ $word }” won’t do as a name. Use up to { $most } letters, digits and hyphens.
refused-preset-name = **{ $word }** is a preset. Choose another name.
refused-no-rules-to-save = Give the `rules` to save, or use this where a table has them.
refused-not-saved = There are no saved rules called “{ $word }”. `/farkle-admin settings` lists them.
refused-too-many-saved = A server can save { $most } sets of rules. Delete one first.
refused-flood-user = That’s too many commands (the limit is { $most } a minute). Try again { $time }.
refused-flood-server = This server has sent too many commands (the limit is { $most } a minute). Try again { $time }.
refused-flood-charts = This server is already waiting for { $most } charts, which is the limit. Try again in a few seconds.
refused-flood-lobbies = You’ve opened { $most } lobbies in ten minutes. Try again { $time }.
refused-flood-tables = This server has { $most } tables open, which is the limit. Finish or stop one first.
refused-storage = That was not saved, so it did not happen: the bot can’t use its database. Try again, or tell whoever hosts it.
refused-restarting = The bot is restarting. Try again in a moment; your game is safe.
refused-undelivered = Discord didn’t take that. Please try again.
refused-undrawn = That counted, but I can’t update the table here. Ask a moderator to unlock the thread or check my permissions.
refused-fault = Something went wrong on my side. Try again; `/farkle table` shows how the game stands.
