command-leaderboard = leaderboard
command-leaderboard-about = This server’s best players
command-stats = stats
command-stats-about = A player’s rating, record and luck
command-history = history
command-history-about = A player’s recent games and their reviews

option-by = by
option-period = period
option-leaderboard-by = What to rank by
option-leaderboard-period = Over what time
option-stats-player = Whose statistics, if not yours
option-history-player = Whose games, if not yours

button-previous = ‹ Previous
button-next = Next ›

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

refused-no-games = { $name } has no finished games to show here yet. Try `/farkle start`.
