# Norwegian Bokmål, model-translated from en.ftl.

language-name = Norsk bokmål

## Commands

command-farkle = farkle
command-farkle-about = Spill terningspillet Farkle
command-start = start
command-start-about = Åpne et spill i denne kanalen
command-table = bord
command-table-about = Flytt bordet ned til bunnen av kanalen
command-rules = regler
command-rules-about = Slik spiller du, og hva som gir poeng her
command-join = bli-med
command-join-about = Bli med i spillet i denne kanalen, selv om det er i gang
command-leave = forlat
command-leave-about = Forlat spillet. Er det i gang, teller det som tap
command-away = borte
command-away-about = Meld deg borte, så ingen venter på turen din
command-remove = fjern
command-remove-about = Fjern en spiller: verten kan i lobbyen, en moderator under spillet
command-stop = stopp
command-stop-about = Stopp spillet, eller be de andre gå med på det
command-pings = ping
command-pings-about = Slå «din tur»-varslene av eller på
command-leaderboard = toppliste
command-leaderboard-about = De beste spillerne på serveren
command-stats = statistikk
command-stats-about = En spillers rating, resultater og flaks
command-history = historikk
command-history-about = En spillers siste spill, med analyser
command-daily = dagens
command-daily-about = Dagens utfordring: ti turer, med samme terninger for alle
command-verify = kontroller
command-verify-about = Kontroller at terningene i et spill var rettferdige
command-forget = glem-meg
command-forget-about = Slett navnet ditt og statistikken din på alle servere
command-farkle-admin = farkle-admin
command-farkle-admin-about = Sett opp Farkle for denne serveren
command-settings = innstillinger
command-settings-about = Se eller endre standardregler, tempo, språk, tråder og kanaler
command-save-rules = lagre-regler
command-save-rules-about = Lagre husregler under et navn
command-delete-rules = slett-regler
command-delete-rules-about = Slett lagrede husregler
command-void = annuller
command-void-about = Fjern resultatet av ett spill fra topplistene
command-reset = nullstill
command-reset-about = Tøm topplistene og statistikken på serveren

option-rules = regler
option-target = mål
option-teams = lag
option-piggyback = haiking
option-pace = tempo
option-computer = datamaskin
option-player = spiller
option-on = på
option-by = etter
option-period = periode
option-game = spill
option-day = dag
option-language = språk
option-threads = tråder
option-name = navn

option-start-rules = Et regelsett og eventuelle endringer, som: classic three_pairs=750
option-start-target = Poengsummen som skal nås, fra 500 til 20 000
option-start-teams = Antall lag, fra 2 til 6
option-start-piggyback = Kan man kaste videre med terningene og poengene til forrige spiller?
option-start-pace = Hvor lang tid hvert trekk kan ta
option-start-computer = Begynn med en gang mot datamaskinen
option-rules-rules = Andre regler du vil se, som: zilch
option-remove-player = Hvem som skal fjernes
option-pings-on = Om du vil ha varsler. Utelat for å bytte
option-leaderboard-by = Hva det skal rangeres etter
option-leaderboard-period = For hvilken periode
option-stats-player = Hvem sin statistikk, om ikke din
option-history-player = Hvem sine spill, om ikke dine
option-verify-game = Nummeret på et spill, om ikke det siste her
option-verify-day = Datoen for en daglig utfordring, som 2026-01-31
option-settings-rules = Standardreglene, som: classic three_pairs=750
option-settings-pace = Standardtempoet
option-settings-language = Språket i meldinger som alle ser
option-settings-threads = Om hvert spill skal få sin egen tråd
option-save-rules-name = Et navn, for eksempel: familien
option-save-rules-rules = Reglene som skal lagres, om ikke de ved bordet i denne kanalen
option-delete-rules-name = De lagrede reglene som skal slettes
option-void-game = Nummeret på spillet

pace-fast = Raskt: 1 minutt per trekk
pace-normal = Vanlig: 3 minutter per trekk
pace-relaxed = Rolig: 24 timer per trekk
level-easy = Lett
level-medium = Middels
level-perfect = Perfekt
language-auto = Samme som serveren i Discord

## Names

computer-easy = Lett bot
computer-medium = Middels bot
computer-perfect = Perfekt bot
level-easy-about = Spiller forsiktig og gjør feil
level-medium-about = En solid spiller
level-perfect-about = Velger alltid trekket med størst vinnersjanse
forgotten-player = Tidligere spiller
numbered-player = Spiller { $id }
and-others = { $count ->
        [one] én til
       *[other] { $count } andre
    }
team-1 = Rød
team-2 = Blå
team-3 = Grønn
team-4 = Gul
team-5 = Lilla
team-6 = Oransje
game-number = Spill { $id }
thread-name = Farkle med { $name }
thread-opened = 🎲 { $name } har åpnet et slag Farkle. Bli med i { $thread }
permission-view-channel = Vis kanal
permission-send-messages = Send meldinger
permission-send-messages-in-threads = Send meldinger i tråder
permission-create-public-threads = Opprett offentlige tråder

## Rules

preset-classic = Klassisk
preset-classic-about = Det vanlige spillet, med 500 for å åpne
preset-basic = Enkel
preset-basic-about = Bare enere, femmere, tre like og straight
preset-five-dice = Fem terninger
preset-five-dice-about = Det vanlige spillet med fem terninger
preset-boxed = Eske
preset-boxed-about = Poengene i de fleste ferdigkjøpte spill
preset-zilch = Zilch
preset-zilch-about = Sikre minst 300, og pass deg for tre farkler
preset-tavern = Vertshus
preset-tavern-about = Førstemann til 4 000, som i datarollespill
preset-nordic = Nordisk
preset-nordic-about = Skandinavisk «10 000», med 1 000 for å åpne
saved-rules-about = Serverens husregler

rules-scoring = **Poeng: { $rules }**
rules-singles = Hver { $one } **100** · hver { $five } **50**
rules-triples = Andre tre like **100 × øynene**
rule-three-ones = { $dice } **{ $value }**
rule-multiples-none = 4, 5 eller 6 like: ikke noe ekstra
rule-multiples-doubling = 4, 5, 6 like **2, 4, 8 × tre like**
rule-multiples-adding = 4, 5, 6 like **2, 3, 4 × tre like**
rule-multiples-flat = 4, 5, 6 like **1 000, 2 000, 3 000**
rule-straight = { $dice } **{ $value }**
rule-low-straight = { $dice } **{ $value }**
rule-high-straight = { $dice } **{ $value }**
rule-three-pairs = Tre par **{ $value }**
rule-four-and-pair = Fire like og ett par **{ $value }**
rule-two-triples = To ganger tre like **{ $value }**
rule-full-house = Hus **tre like + { $value }**
rule-no-score = Alle kastet, ingen gir poeng **{ $value }**
rules-play = **Spillet**
rule-dice = Det spilles med **{ $value } terninger**
rule-target = Målet er **{ $value }**
rule-final-round-on = Da får de andre én siste tur
rule-final-round-off = Den første som når det, vinner
rule-opening-minimum = Første gang må du sikre **{ $value }**
rule-bank-minimum = Du må alltid sikre minst **{ $value }**
rule-three-farkles = Tre farkler på rad koster **{ $value }**
rule-must-roll-hot-dice = Varme terninger må kastes igjen
rule-piggyback = **Haiking**: du kan kaste terningene forrige spiller hadde igjen, og få med poengene
rules-with-changes = { $preset } + husregler
rules-changed = I { $preset }: { $value }
rules-figures = Med beste spill gir en tur { $mean } i snitt. Første kast blir farkle { $risk } av gangene.
rules-text = Regeltekst: `{ $text }`

value-on = På
value-off = Av
multiples-none = Ikke noe ekstra
multiples-doubling = 2, 4, 8 × tre like
multiples-adding = 2, 3, 4 × tre like
multiples-flat = 1 000, 2 000, 3 000
allowed-points = { $least } til { $most } i trinn på { $step }

field-dice = Antall terninger
field-dice-about = Med fem finnes ingen kombinasjoner av seks terninger
field-target = Mål
field-target-about = Poengsummen som skal nås
field-opening-minimum = Åpningskrav
field-opening-minimum-about = Det minste du kan sikre første gang; 0 er av
field-bank-minimum = Minstekrav
field-bank-minimum-about = Det minste du kan sikre hver gang; 0 er av
field-three-ones = Tre enere
field-three-ones-about = Poeng for 1 1 1
field-multiples = 4, 5 eller 6 like
field-multiples-about = Hva flere enn tre like er verdt
field-straight = Full straight
field-straight-about = Poeng for 1 2 3 4 5 6; 0 er av
field-low-straight = Liten straight
field-low-straight-about = Poeng for 1 2 3 4 5; 0 er av
field-high-straight = Stor straight
field-high-straight-about = Poeng for 2 3 4 5 6; 0 er av
field-three-pairs = Tre par
field-three-pairs-about = Poeng for tre ulike par; 0 er av
field-four-and-pair = Fire like og ett par
field-four-and-pair-about = Poeng for alle seks; 0 er av
field-two-triples = To ganger tre like
field-two-triples-about = Poeng for alle seks; 0 er av
field-full-house = Hus
field-full-house-about = Tillegg for tre like sammen med et par; 0 er av
field-no-score = Ingenting gir poeng
field-no-score-about = Poeng når alle kastes og ingen teller; 0 er av
field-three-farkles = Tre farkler
field-three-farkles-about = Tapes ved tredje farkle på rad; 0 er av
field-must-roll-hot-dice = Må kaste varme terninger
field-must-roll-hot-dice-about = Du kan ikke sikre når alle terningene har gitt poeng
field-final-round = Siste runde
field-final-round-about = Når noen når målet, får de andre én siste tur
field-piggyback = Haiking
field-piggyback-about = Du kan kaste terningene forrige spiller hadde igjen, og få med poengene

bad-rules-too-long = En regeltekst kan ha høyst { $most } tegn.
bad-rules-no-preset = En regeltekst begynner med et regelsett, som i **{ $nearest }**. Regelsettene er { $allowed }.
bad-rules-unknown-preset = Ingen regler heter **{ $word }**. Mente du **{ $nearest }**? Regelsettene er { $allowed }.
bad-rules-unknown-field = Ingen regel heter **{ $word }**. Mente du **{ $nearest }**?
bad-rules-no-value = **{ $word }** trenger en verdi ({ $allowed }), som i **{ $nearest }**.
bad-rules-bad-value = { $field } kan ikke være **{ $word }**. Gyldig er { $allowed }. Mente du **{ $nearest }**?
bad-rules-repeated = **{ $word }** står to ganger. Behold én av dem.

help-title = Slik spiller du Farkle
help-steps =
    1. **Kast** terningene.
    2. **Behold** én eller flere som gir poeng. Bare terninger fra samme kast kombineres.
    3. **Sikre** turens poeng, eller **kast** resten for å få flere.
    4. Et kast uten poeng er **farkle**: turens poeng er tapt.
    5. Beholdt alle? **Varme terninger**: du kan kaste alle på nytt.
help-commands = Høyest poengsum vinner. Spill med `/farkle start`, eller alene med `/farkle dagens`.
help-privacy = Boten lagrer Discord-ID-en, navnet og spillene dine, men ingen chat. `/farkle glem-meg` sletter deg. En servers data slettes 30 dager etter at boten er fjernet. Discord ber driftere bruke kryptert disk.
help-privacy-link = [Personvernerklæring]({ $url })

## The lobby

table-title = Farkle · { $rules }
lobby-title = 🎲 Hvem blir med på Farkle?
lobby-players = **Spillere ({ $count })**
lobby-host = { $name } (vert)
lobby-empty-team = ingen ennå
lobby-invite = Trykk **Bli med** for å spille. { $host } trykker **Begynn**.
lobby-confirm = ⏳ Reglene er endret. { $names } må { $count ->
        [one] trykke
       *[other] hver trykke
    } **Godta** først.
lobby-expires = Stenger { $time } hvis ingenting skjer
lobby-add-computer = 🤖 Legg til en dataspiller
ranked = Rangert
unranked-computers = Ikke rangert: en datamaskin er med
unranked-alone = Øving, ikke rangert, til det kommer en motstander
unranked-hints = Ikke rangert: tips er på
unranked-short = Ikke rangert: målet er under { $target }

options-title = Endre spillet
options-about = Lobbyen viser hver endring med en gang. De som er med, blir bedt om å godta.
options-done = Alt klart. [Tilbake til bordet]({ $link })
options-preset = Begynn på nytt fra et regelsett
options-teams = { $count ->
        [0] Ingen lag
       *[other] { $count } lag
    }
options-hints-on = Tips for alle (ikke rangert)
options-hints-off = Tips bare når én person spiller
options-remove = Fjern en spiller
form-target = Poengkrav
form-play = Haiking, turer
form-alike = Like terninger
form-patterns = Straight og par
form-bad-value = **{ $field }** ble ikke endret: gyldig er { $allowed }, ikke «{ $word }». Prøv { $nearest }.

## The table

goal-final-round = { $target } starter siste runde
goal-first = Førstemann til { $target } vinner
goal-practice = Øving: nå { $target } på færrest mulig turer · tur { $turn }
note-next = neste
note-away = borte
note-left = gikk
note-farkles = { $count ->
        [one] 1 farkle
       *[other] { $count } farkler
    }
recent-banked = { $name } beholdt { $keeps } og sikret { $points }
recent-piggybacked = { $name } haiket, beholdt { $keeps } og sikret { $points }
recent-farkled = { $points ->
        [0] { $name } fikk farkle på { $dice }
       *[other] { $name } fikk farkle på { $dice } og tapte { $points }
    }
recent-timed-out = { $points ->
        [0] { $name } gikk tom for tid, som er farkle
       *[other] { $name } gikk tom for tid og tapte { $points }
    }
recent-skipped = { $name } ble hoppet over
recent-left = { $name } gikk
recent-out-of-time = tiden var ute
recent-penalty = tredje farkle, −{ $points }

turn-title = { $name } sin tur
turn-so-far = Hittil **{ $points }**
turn-so-far-aside = Hittil **{ $points }** · lagt til side { $dice }
turn-keeping = Beholder { $dice } = **{ $points }**.
turn-put-back = Trykk på en terning for å legge den tilbake.
turn-keep-nothing = Trykk på en terning for å beholde den. Du må beholde minst én.
turn-hot-dice = 🔥 Varme terninger!
turn-hot-dice-next = Alle gir poeng, så du kan kaste alle { $count } igjen.
turn-below-opening = { $more } til for å åpne: første gang må du sikre { $least }.
turn-below-minimum = { $more } til for å sikre: du trenger alltid { $least }.
turn-short-of-lead = Fortsatt **{ $more }** unna ledelsen.
turn-would-lead = Sikrer du nå, tar du ledelsen.
turn-risk = Med { $count ->
        [one] 1 terning
       *[other] { $count } terninger
    } er farklerisikoen { $risk }.
turn-shortcuts = Eller med ett trykk:
turn-offer = Begynn på nytt, eller **haik**: kast { $count ->
        [one] terningen som er igjen. Gir den poeng
       *[other] de { $count } terningene som er igjen. Gir noen poeng
    }, legges **{ $points }** til turen din.
farkle-title = 💥 Farkle!
farkle-lost = { $points ->
        [0] { $name } kastet ingenting som gir poeng.
       *[other] { $name } kastet ingenting som gir poeng, og tapte **{ $points }**.
    }
farkle-penalty = Den tredje på rad koster **{ $points }** til.
final-round = 🏁 Siste runde
final-to-lead = Én siste tur: **{ $points }** for å lede.

table-deadline = Fristen går ut { $time }
table-not-opened = Ikke åpnet ({ $least }): { $names }
table-paused = Pause
table-deserted = Alle er borte. Spillet avsluttes { $time } hvis ingen kommer tilbake.
table-away = { $count ->
        [one] { $names } er borte.
       *[other] Borte: { $names }.
    }
table-vote = ✋ Stoppe spillet? Ja fra { $names } ({ $agreed } av { $needed } parter).
table-moved = Bordet er flyttet: { $link }
seed-hash = Terningsegl (SHA-256) { $hash }
ping =
    🎲 { $mention }, det er din tur i Farkle. [Gå til bordet]({ $link })
    -# `/farkle ping` slår av disse.
join-request = { $host }, kan { $name } bli med i spillet?
join-request-admitted = { $name } er med i spillet.
join-request-declined = { $name } må vente til neste spill.

result-won = 🏆 { $count ->
        [one] { $names } vinner med { $points }!
       *[other] { $names } deler seieren med { $points }!
    }
result-practice = 🎯 { $points } på { $turns ->
        [one] 1 tur
       *[other] { $turns } turer
    }
result-practice-best = Rekorden til { $name } med disse reglene: **{ $turns ->
        [one] 1 tur
       *[other] { $turns } turer
    }**
result-rating = rating { $rating } ({ $change })
result-none = Uten resultat
result-given-up = Spillet ble gitt opp
provisional-note = En rating med ? er foreløpig frem til det femte spillet.
closed-stopped = Stoppet av { $names }.
closed-deserted = Alle ble borte, så spillet er avsluttet.
closed-lobby = Denne lobbyen stengte uten spill.

## Buttons

button-join = Bli med
button-leave = Forlat
button-begin = Begynn
button-done = Ferdig
button-agree = Godta
button-options = Endre regler
button-help = Slik spiller du
button-roll-fresh = Kast { $count } nye terninger
button-roll = Kast { $count ->
        [one] 1 terning
       *[other] { $count } terninger
    }
button-roll-idle = Kast
button-bank = Sikre { $points }
button-bank-idle = Sikre
button-piggyback = Haik med { $count ->
        [one] 1 terning
       *[other] { $count } terninger
    }
button-shortcut = { $kept ->
        [one] Bare en { $faces }-er
       *[other] Behold { $faces }
    }, kast { $count ->
        [one] 1 terning
       *[other] { $count } terninger
    }
button-hint = Tips
button-back = Jeg er tilbake
button-stop = Ja, stopp
button-play-on = Spill videre
button-admit = Slipp inn
button-decline = Ikke denne gangen
button-rematch = Omkamp
button-reopen = Åpne igjen
button-review = Analyse
button-verify = Sjekk terningene
button-try-again = Prøv igjen
button-previous = ‹ Forrige
button-next = Neste ›
button-share = Del
button-cancel = Avbryt
button-forget = Slett meg overalt
button-void = Annuller resultatet
button-reset = Nullstill topplistene

## The coach

hint-title = 💡 Tips
hint-best =
    Best: **{ $move }**
    -# { $worth }
hint-next =
    Nest best: { $move }
    -# { $worth }
hint-only-move = Det er det eneste trekket du har.
hint-pending = Vinnersjansene for disse reglene regnes fortsatt ut, så dette spiller for poeng.
worth-chance = { $chance } sjanse for å vinne
worth-points = { $points } poeng i snitt denne turen
coach-estimate = Tallene er anslag: bare to parter, uten haiking eller farklestraff, er løst nøyaktig.
move-fresh = kaste { $count } nye terninger
move-piggyback = haike med { $count ->
        [one] 1 terning
       *[other] { $count } terninger
    }
move-roll = beholde { $dice } og kaste { $count ->
        [one] 1 terning
       *[other] { $count } terninger
    }
move-bank = beholde { $dice } og sikre { $points }
review-title = 📈 Flaks eller ferdighet?
review-pending = Vinnersjansene for disse reglene regnes fortsatt ut. Det tar vanligvis noen sekunder.
review-chart-chance = Hver parts vinnersjanse, tur for tur.
review-chart-points = Poengsummen, tur for tur.
review-player =
    { $mark } **{ $name }** · { $best } beste trekk
    Valg { $cost } · flaks { $luck }
review-key-chance = Valg: vinnersjansen som ble gitt bort. Flaks: sjansen vunnet eller tapt på spillerens egne kast.
review-key-points = Valg: poengene som ble gitt bort. Flaks: poengene vunnet eller tapt mot gjennomsnittlige kast.
review-costliest = **De dyreste valgene**
review-blunder =
    {"**"}{ $cost }** · { $name }, tur { $turn }
    -# Terninger: { $roll }{ $points ->
        [0] {""}
       *[other] {" "}med { $points } på spill
    }
    -# Valgte: { $played }
    -# Bedre: **{ $better }**
review-flawless = Ingen tok et dyrt valg.
review-alt-side = { $name }: fra { $start } til { $end }, på det laveste { $low }.

chart-turn = Tur
chart-rated-games = Rangerte spill

## Leaderboards and statistics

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

## The daily challenge

daily-title =
    📅 **Dagens utfordring**
    -# { $day }
daily-about = Få så mange poeng du kan på ti turer Klassisk, uten åpningskrav. Alle her får de samme terningene, og ett forsøk.
daily-total = Totalt **{ $points }**
daily-turn = Tur { $turn } av { $turns }
daily-expires = Fullfør når du vil; forsøket utløper { $time }. `/farkle dagens` henter det frem igjen.
daily-score = Du fikk { $points }
daily-rank = **{ $rank }. plass** så langt
daily-streak = { $days ->
        [one] 1 dag
       *[other] { $days } dager
    } på rad
daily-best-play = Beste spill for poeng fikk **{ $points }** med de samme terningene.
daily-next = Neste utfordring åpner { $time }.
daily-next-now = Dagens utfordring er åpen: `/farkle dagens`.
daily-seed-later = `/farkle kontroller` viser frøet for denne dagen { $time }.
daily-shared = { $name } fikk { $points }
daily-invite = Prøv de samme terningene med `/farkle dagens`.

## Checking the dice

verify-title = 🔍 Sjekk terningene · { $subject }
verify-about = Hver terning følger av et hemmelig frø, trukket før spillet. Seglet på bordet er frøets hash, så frøet kan ikke byttes ut.
verify-at-end = Frøet vises når spillet er slutt.
verify-hash = Segl (SHA-256): `{ $hash }`
verify-seed = Frø: `{ $seed }`
verify-how = For å spille av hver terning og poengsum på din egen maskin, kjør `farkle-bot verify { $file }`
verify-seats = Plassene i protokollen: { $seats }
verify-limits = Dette viser at terningene lå fast før spillet og ikke tok hensyn til stillingen. Den som drifter boten, kan likevel lese eller velge frøet.

## Settings and erasing

settings-title = ⚙️ Farkle på denne serveren
settings-rules = Standardregler: **{ $rules }**
settings-pace = **{ $pace }**, som standard
settings-language = Språk: **{ $language }**
settings-threads = Egen tråd for hvert spill: **{ $threads }**
settings-saved = Lagrede regler: **{ $names }**
settings-none = ingen
settings-how = Endre disse med valgene til `/farkle-admin innstillinger`.
settings-channels = Spill kan startes i: { $channels }
settings-anywhere = **alle kanaler**
settings-choose-channels = Velg kanaler, eller ingen for alle
forget-question = **Slette deg fra Farkle på alle servere?** Du forlater spill du er med i, og navn, rating, statistikk og daglige resultater forsvinner for godt. Andres spill vil vise «Tidligere spiller». Meldinger som alt er sendt, blir stående.
void-question = **Annullere spill { $id } ({ $names })?** Rating, topplister og statistikk blir som om det aldri var spilt. Dette kan ikke angres.
reset-question = **Nullstille topplistene på serveren?** All rating, statistikk og historikk, alle seire og daglige resultater her starter fra null. Innstillinger og pågående spill består. Dette kan ikke angres.

## Confirmations

done-joined = Du er med: { $link }
done-left = Du har forlatt bordet.
done-away = Du er meldt borte. Trykk **Jeg er tilbake** på bordet for å spille videre. En part som er borte i { $rounds } runder, er ute.
done-removed = { $by } fjernet { $name } fra bordet.
done-voted = Du har bedt om å stoppe. Spillet slutter når alle parter sier ja på bordet: { $link }
done-stopped = Bordet er stengt.
done-conceded = Spillet er over. Å stoppe mot en datamaskin teller som å forlate spillet.
done-pings-on = Du får varsel her når et bord venter på deg.
done-pings-off = Du får ikke flere varsler her. `/farkle ping` slår dem på igjen.
done-forgotten = Du er slettet på alle servere.
done-cancelled = Ingenting ble endret.
done-saved = Lagret **{ $name }** som `{ $text }`. Spill med `/farkle start regler:{ $name }`.
done-deleted = Slettet **{ $name }**. Det var `{ $text }`.
done-voided = Spill { $id } teller ikke lenger.
done-reset = Topplistene er tomme igjen.

## Refusals

refused-game-over = Det spillet er over. Åpne et nytt med `/farkle start`.
refused-not-playing = Du sitter ikke ved dette bordet. Bruk `/farkle bli-med`.
refused-not-your-turn = Det er { $name } sin tur. Vent på din.
refused-roll-first = Kast terningene først.
refused-keep-something = Behold minst én terning først.
refused-bad-keep = Alle terninger du beholder, må gi poeng.
refused-below-opening = Det er for lite til å åpne. Kast videre.
refused-below-minimum = Det er for lite til å sikre. Kast videre.
refused-must-roll = Med disse reglene må varme terninger kastes igjen.
refused-no-offer = Det er ingenting å haike med. Kast nye terninger.
refused-cannot-pass = Denne turen kan ikke gis videre.
refused-too-late-to-join = Siste runde er i gang. Bli med i neste spill.
refused-no-seat = Bordet er fullt. Åpne et nytt i en tråd eller en annen kanal.
refused-rejoin = Du kan ikke bli med igjen i et spill du har forlatt. Bli med i det neste.
refused-already-seated = Den spilleren sitter alt ved bordet.
refused-not-seated = Den spilleren sitter ikke ved bordet.
refused-not-host = Bare verten, { $name }, kan gjøre det.
refused-not-moderator = Når spillet er i gang, kan bare de med Administrer meldinger fjerne en spiller.
refused-not-admin = Det krever tillatelsen Administrer server.
refused-unconfirmed = Vent til alle har godtatt de nye reglene, eller fjern dem.
refused-begun = Spillet er i gang. Spør om plass med `/farkle bli-med`.
refused-not-begun = Spillet har ikke begynt ennå. Verten trykker **Begynn**.
refused-away = Du er meldt borte. Trykk **Jeg er tilbake** først.
refused-not-away = Du er ikke meldt borte.
refused-no-hints = Tips er av i dette spillet.
refused-no-game = Det er ikke noe spill i denne kanalen. Åpne et med `/farkle start`.
refused-channel-taken = Det er alt et spill her: { $link } Bli med, eller start ditt i en tråd eller en annen kanal.
refused-channel = På denne serveren startes spill i { $channels }
refused-locked = Denne tråden er låst. Start spillet et annet sted.
refused-permissions = Jeg trenger { $names } her. Spør en administrator, eller prøv en annen kanal.
refused-not-member = Bare kommandoene mine er lagt til på denne serveren. Be en administrator invitere selve boten.
refused-no-server = Farkle spilles i kanalene på en server.
refused-button = Den knappen virker ikke her. `/farkle bord` viser spillet i denne kanalen.
refused-unknown-game = Serveren har ikke noe slikt spill. `/farkle historikk` viser numrene.
refused-unreadable = De lagrede trekkene i det spillet er skadet, så det er lagt til side. Si fra til den som drifter boten; `/farkle start` åpner et nytt.
refused-nothing-to-verify = Det er ikke spilt noe her ennå. Åpne et spill med `/farkle start`.
refused-no-games = { $name } har ingen fullførte spill å vise her ennå. Prøv `/farkle start`.
refused-not-counted = Det spillet teller ikke uansett: det er uferdig, stoppet eller alt annullert.
refused-daily-spent = Du har brukt dagens forsøk. En ny utfordring åpner ved midnatt UTC.
refused-daily-expired = Det forsøket er utløpt. `/farkle dagens` starter dagens.
refused-bad-day = «{ $word }» er ikke en dato. Skriv den som { $example }.
refused-no-daily = Ingen her spilte dagens utfordring { $day }.
refused-bad-name = «{ $word }» går ikke som navn. Bruk inntil { $most } bokstaver, sifre og bindestreker.
refused-preset-name = **{ $word }** er et fast regelsett. Velg et annet navn.
refused-no-rules-to-save = Oppgi `regler` som skal lagres, eller bruk dette der et bord har dem.
refused-not-saved = Ingen lagrede regler heter «{ $word }». `/farkle-admin innstillinger` viser dem.
refused-too-many-saved = En server kan lagre { $most } regelsett. Slett ett først.
refused-flood-user = Det ble for mange kommandoer (grensen er { $most } i minuttet). Prøv igjen { $time }.
refused-flood-server = Serveren har sendt for mange kommandoer (grensen er { $most } i minuttet). Prøv igjen { $time }.
refused-flood-charts = Serveren venter allerede på { $most } diagrammer, som er grensen. Prøv igjen om noen sekunder.
refused-flood-lobbies = Du har åpnet { $most } lobbyer på ti minutter. Prøv igjen { $time }.
refused-flood-tables = Serveren har { $most } åpne bord, som er grensen. Fullfør eller stopp ett først.
refused-storage = Det ble ikke lagret, så det skjedde ikke: boten får ikke brukt databasen sin. Prøv igjen, eller si fra til den som drifter den.
refused-restarting = Boten starter på nytt. Prøv igjen om litt; spillet ditt er trygt.
refused-undelivered = Discord tok ikke imot det. Prøv igjen.
refused-undrawn = Det ble registrert, men jeg får ikke oppdatert bordet her. Be en moderator låse opp tråden eller sjekke tillatelsene mine.
refused-fault = Noe gikk galt hos meg. Prøv igjen; `/farkle bord` viser hvordan spillet står.
