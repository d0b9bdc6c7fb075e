command-farkle-admin = farkle-admin
command-farkle-admin-about = Set up Farkle for this server
command-settings = settings
command-settings-about = See or change the default rules, pace, language, threads and channels
command-void = void
command-void-about = Take one game’s result off the boards
command-reset = reset
command-reset-about = Empty this server’s boards and statistics

option-language = language
option-threads = threads
option-settings-pace = The default pace
option-settings-language = The language of messages that everyone sees
option-settings-threads = Whether each game opens its own thread
option-void-game = The game’s number

language-auto = Same as the server in Discord

button-void = Void this result
button-reset = Reset the boards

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

void-question = **Void game { $id } ({ $names })?** Ratings, boards and statistics will be as if it had not been played. This cannot be undone.

reset-question = **Reset this server’s boards?** Every rating, win, statistic, game history and daily score here starts from nothing. Settings and running games stay. This cannot be undone.

done-voided = Game { $id } no longer counts.
done-reset = The boards are empty again.

refused-not-admin = That takes the Manage Server permission.
refused-not-counted = That game doesn’t count as it is: it is unfinished, stopped or already voided.
