command-leaderboard = toppliste
command-leaderboard-about = De beste spillerne på serveren
command-stats = statistikk
command-stats-about = En spillers rating, resultater og flaks
command-history = historikk
command-history-about = En spillers siste spill, med analyser

option-by = etter
option-period = periode
option-leaderboard-by = Hva det skal rangeres etter
option-leaderboard-period = For hvilken periode
option-stats-player = Hvem sin statistikk, om ikke din
option-history-player = Hvem sine spill, om ikke dine

button-previous = ‹ Forrige
button-next = Neste ›

board-rating = Rating
board-wins = Seire
board-best-turn = Beste tur
board-daily = Dagens utfordring

period-all = Gjennom tidene
period-month = Denne måneden
period-week = Denne uken
period-today = I dag

board-rating-line = **{ $rating }** · { $games } spill
board-wins-line =
    {"**"}{ $score ->
        [one] 1 seier
       *[other] { $score } seire
    }**
    -# { $games } spill{ $best ->
        [0] {""}
       *[other] {" "}· beste tur { $best }
    }
board-best-turn-line = **{ $score }**
board-daily-line = **{ $score }**{ $games ->
        [one] {""}
       *[other] {" "}på { $games } dager
    }
board-rating-about = Alle starter på 1 000. En rating med ? er foreløpig frem til det femte spillet.
board-wins-about = Alle fullførte spill teller, unntatt øving.
board-best-turn-about = En tur teller ikke mer enn de klassiske reglene ville gitt for den.
board-daily-about = Delta med `/farkle dagens`.
board-rating-empty = Ingen har rating ennå. Bruk `/farkle start` og spill mot folk, til { $target } eller mer, uten tips.
board-wins-empty = Ingen er her ennå. Fullfør et spill mot noen: `/farkle start`.
board-best-turn-empty = Ingen er her ennå. Sikre en tur og fullfør et spill mot noen: `/farkle start`.
board-daily-empty = Ingen er her ennå. Bli den første: `/farkle dagens`.
board-not-on = { $name } er ikke på denne listen ennå.
board-no-period = Denne listen føres ikke for den perioden.

stats-title = 📊 { $name }
stats-rating = Rating **{ $rating }** · { $rank }. plass
stats-provisional = foreløpig
stats-unrated = Ingen rangerte spill ennå
stats-games = Vunnet **{ $wins }** av { $games } spill ({ $share })
stats-streak = Seire på rad **{ $streak }** · på det meste { $best }
stats-turns = Beste tur **{ $best }** · snitt { $mean }
stats-hot-dice = Varme terninger **{ $count }**
stats-farkles =
    Farkle på **{ $rate }** av { $rolls } kast
    -# Oddsen for de kastene tilsier { $expected }.
stats-against = Mot { $name } **{ $wins }–{ $losses }**
stats-alt = Rating over de siste rangerte spillene ({ $games }): fra { $start } til { $end }, på det høyeste { $high }.

history-title = 📜 De siste spillene til { $name }
history-won = 🏆 **Vant**
history-placed = **{ $place }. plass**
history-left = **Gikk**
history-practice = **Øving** på { $turns ->
        [one] 1 tur
       *[other] { $turns } turer
    }
history-change = rating { $change }
history-reviews = 📈 Åpne analysen av et spill
history-against = Mot { $names }

refused-no-games = { $name } har ingen fullførte spill å vise her ennå. Prøv `/farkle start`.
