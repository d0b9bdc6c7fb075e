command-verify = verify
command-verify-about = Check that a game’s dice were fair

option-day = day
option-verify-game = A game or a race, if not the latest game here
option-verify-day = The date of a daily challenge, as in 2026-01-31

verify-title = 🔍 Check the dice
verify-about = Every die follows from a secret seed, drawn before play. The seal on the table is the seed’s hash, so the seed cannot be swapped.
verify-at-end = The seed is shown when the game ends.
verify-hash = Seal (SHA-256): `{ $hash }`
verify-seed = Seed: `{ $seed }`
verify-how = To replay every die and score on your own computer, run `farkle-bot verify { $file }`. That command comes with this bot’s source code, which its host can point you to. Compare the rules, leavers and winner that it prints with what Discord shows.
verify-seats = Seats in the record: { $seats }
verify-limits = This shows that the dice were fixed before play and ignored the scores. Whoever hosts the bot could still read or pick the seed.

refused-nothing-to-verify = No game has been played here yet. Open one with `/farkle start`.
refused-bad-day = “{ $word }” is not a date. Write it as { $example }.
refused-no-daily = Nobody here played the daily challenge on { $day }.

refused-verify-tournament = Each of a tournament’s tables has its own dice. Pick one of its games.
