command-farkle-admin = farkle-admin
command-farkle-admin-about = Sett opp Farkle for denne serveren
command-settings = innstillinger
command-settings-about = Se eller endre standardregler, tempo, språk, tråder og kanaler
command-void = annuller
command-void-about = Fjern resultatet av ett spill fra topplistene
command-reset = nullstill
command-reset-about = Tøm topplistene og statistikken på serveren

option-language = språk
option-threads = tråder
option-settings-pace = Standardtempoet
option-settings-language = Språket i meldinger som alle ser
option-settings-threads = Om hvert spill skal få sin egen tråd
option-void-game = Nummeret på spillet

language-auto = Samme som serveren i Discord

button-void = Annuller resultatet
button-reset = Nullstill topplistene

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

void-question = **Annullere spill { $id } ({ $names })?** Rating, topplister og statistikk blir som om det aldri var spilt. Dette kan ikke angres.

reset-question = **Nullstille topplistene på serveren?** All rating, statistikk og historikk, alle seire og daglige resultater her starter fra null. Innstillinger og pågående spill består. Dette kan ikke angres.

done-voided = Spill { $id } teller ikke lenger.
done-reset = Topplistene er tomme igjen.

refused-not-admin = Det krever tillatelsen Administrer server.
refused-not-counted = Det spillet teller ikke uansett: det er uferdig, stoppet eller alt annullert.
