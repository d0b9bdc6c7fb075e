command-rules = rules
command-rules-about = How to play, and what scores here
command-save-rules = save-rules
command-save-rules-about = Save house rules under a name
command-delete-rules = delete-rules
command-delete-rules-about = Delete saved house rules

option-rules = rules
option-name = name
option-start-rules = A preset, then any changes, as in: classic three_pairs=750
option-rules-rules = Other rules to look at, as in: zilch
option-settings-rules = The default rules, as in: classic three_pairs=750
option-save-rules-name = A name, such as: family
option-save-rules-rules = The rules to save, if not those of the table in this channel
option-delete-rules-name = The saved rules to delete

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

button-done = Done

done-saved = Saved **{ $name }** as `{ $text }`. Play it with `/farkle start rules:{ $name }`.
done-deleted = Deleted **{ $name }**. It was `{ $text }`.

refused-bad-name = “{ $word }” won’t do as a name. Use up to { $most } letters, digits and hyphens.
refused-preset-name = **{ $word }** is a preset. Choose another name.
refused-no-rules-to-save = Give the `rules` to save, or use this where a table has them.
refused-not-saved = There are no saved rules called “{ $word }”. `/farkle-admin settings` lists them.
refused-too-many-saved = A server can save { $most } sets of rules. Delete one first.

field-four-alike = Four alike
field-four-alike-about = Four alike
rule-four-alike = Four alike **{ $value }**
field-five-alike = Five alike
field-five-alike-about = Five alike
rule-five-alike = Five alike **{ $value }**
field-six-alike = Six alike
field-six-alike-about = Six alike
rule-six-alike = Six alike **{ $value }**
field-alike-by-face = Alike by face
field-alike-by-face-about = Alike by face
rule-alike-by-face = Alike by face
field-six-ones = Six 1s
field-six-ones-about = Six 1s
rule-six-ones = Six 1s **{ $value }**
field-instant-win = Instant win
field-instant-win-about = Instant win
field-confirm-triples = Confirm triples
field-confirm-triples-about = Confirm triples
rule-confirm-triples = Confirm triples
field-equal-turns = Equal turns
field-equal-turns-about = Equal turns
rule-equal-turns = Equal turns
field-exact-finish = Exact finish
field-exact-finish-about = Exact finish
rule-exact-finish = Exact finish
field-rounds = Rounds
field-rounds-about = Rounds
rule-rounds = Rounds **{ $value }**
instant-win-none = Off
instant-win-ones = All 1s
instant-win-alike = All alike
rule-instant-win-ones = All 1s in one roll **win at once**
rule-instant-win-alike = All alike in one roll **win at once**
preset-ten-rounds = Ten rounds
preset-ten-rounds-about = The most points in ten turns each
form-ending = How it ends
form-many = Four or more alike
bad-rules-which-rule = **{ $word }** could mean several rules. Name one.
bad-rules-two-readings = **{ $word }** can be read in two ways.
