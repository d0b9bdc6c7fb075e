button-try-again = Try again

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

accuracy-key = 🎯 Accuracy: 100 is perfect play, 0 is guessing
accuracy-rough = ≈ is an estimate
accuracy-line = 🎯 Accuracy: **{ $accuracy }** out of 100
accuracy-form = 🎯 Accuracy **{ $accuracy }** { $games ->
        [one] in 1 game
       *[other] over the last { $games } games
    }
accuracy-change = { $change } in the last { $games }
accuracy-alt = Accuracy over { $games } games, from { $first } to { $last }, with the computers’ levels for scale.
lead-alt = How far ahead of or behind the average { $names } were after each turn.

# Charts are drawn in a font that has only the letters A to Z.

chart-turn = Turn
chart-lead = Lead over the average, by turn
chart-accuracy = Accuracy, mean of { $games } games
chart-rated-games = Ranked games

refused-no-hints = Hints are off in this game.
refused-flood-charts = This server is already waiting for { $most } charts, which is the limit. Try again in a few seconds.
