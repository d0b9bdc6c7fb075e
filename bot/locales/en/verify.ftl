command-verify = verify
command-verify-about = Check that a game’s dice were fair

option-day = day
option-verify-game = A game’s number. Leave it out for the latest here, and a menu of others
option-verify-day = The date of a daily challenge, as in 2026-01-31
option-race = race
option-verify-race = A race’s number

verify-title = 🔍 Check the dice
verify-about = Every die follows from a seed drawn before play. The seal is that seed’s hash.
verify-at-end = The seed is shown when the game ends.
verify-hash = Seal (SHA-256): `{ $hash }`
verify-seed = Seed: `{ $seed }`
verify-how = `farkle-bot verify { $file }` replays it; the command comes with this bot’s source code. Compare what it prints with Discord.
verify-seats = Seats in the record: { $seats }
verify-limits = This shows that the dice were fixed before play. The bot’s host could still read or pick the seed.
verify-choose = Check another game or race

refused-nothing-to-verify = No game has been played here yet. Open one with `/farkle start`.
refused-bad-day = “{ $word }” is not a date. Write it as { $example }.
refused-no-daily = Nobody here played the daily challenge on { $day }.
