command-rules = regler
command-rules-about = Slik spiller du, og hva som gir poeng her
command-save-rules = lagre-regler
command-save-rules-about = Lagre husregler under et navn
command-delete-rules = slett-regler
command-delete-rules-about = Slett lagrede husregler

option-rules = regler
option-name = navn
option-start-rules = Et regelsett og eventuelle endringer, som: classic three_pairs=750
option-rules-rules = Andre regler du vil se, som: zilch
option-settings-rules = Standardreglene, som: classic three_pairs=750
option-save-rules-name = Et navn, for eksempel: familien
option-save-rules-rules = Reglene som skal lagres, om ikke de ved bordet i denne kanalen
option-delete-rules-name = De lagrede reglene som skal slettes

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

button-done = Ferdig

done-saved = Lagret **{ $name }** som `{ $text }`. Spill med `/farkle start regler:{ $name }`.
done-deleted = Slettet **{ $name }**. Det var `{ $text }`.

refused-bad-name = «{ $word }» går ikke som navn. Bruk inntil { $most } bokstaver, sifre og bindestreker.
refused-preset-name = **{ $word }** er et fast regelsett. Velg et annet navn.
refused-no-rules-to-save = Oppgi `regler` som skal lagres, eller bruk dette der et bord har dem.
refused-not-saved = Ingen lagrede regler heter «{ $word }». `/farkle-admin innstillinger` viser dem.
refused-too-many-saved = En server kan lagre { $most } regelsett. Slett ett først.

field-four-alike = Fire like
field-four-alike-about = Fire like
rule-four-alike = Fire like **{ $value }**
field-five-alike = Fem like
field-five-alike-about = Fem like
rule-five-alike = Fem like **{ $value }**
field-six-alike = Seks like
field-six-alike-about = Seks like
rule-six-alike = Seks like **{ $value }**
field-alike-by-face = Like etter øyne
field-alike-by-face-about = Like etter øyne
rule-alike-by-face = Like etter øyne
field-six-ones = Seks enere
field-six-ones-about = Seks enere
rule-six-ones = Seks enere **{ $value }**
field-instant-win = Direkte seier
field-instant-win-about = Direkte seier
field-confirm-triples = Bekreft tre like
field-confirm-triples-about = Bekreft tre like
rule-confirm-triples = Bekreft tre like
field-equal-turns = Like mange turer
field-equal-turns-about = Like mange turer
rule-equal-turns = Like mange turer
field-exact-finish = Nøyaktig mål
field-exact-finish-about = Nøyaktig mål
rule-exact-finish = Nøyaktig mål
field-rounds = Runder
field-rounds-about = Runder
rule-rounds = Runder **{ $value }**
instant-win-none = Av
instant-win-ones = Bare enere
instant-win-alike = Alle like
rule-instant-win-ones = Bare enere i ett kast **vinner straks**
rule-instant-win-alike = Alle like i ett kast **vinner straks**
preset-ten-rounds = Ti runder
preset-ten-rounds-about = Flest poeng på ti turer hver
form-ending = Slutten
form-many = Fire eller flere like
bad-rules-which-rule = **{ $word }** kan bety flere regler. Velg én.
bad-rules-two-readings = **{ $word }** kan leses på to måter.
