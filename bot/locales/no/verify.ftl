command-verify = kontroller
command-verify-about = Kontroller at terningene i et spill var rettferdige

option-day = dag
option-verify-game = Nummeret på et spill. Utelat det for å få det siste her, og en meny med flere
option-verify-day = En dato for Dagens utfordring, som 2026-01-31
option-race = kappløp
option-verify-race = Nummeret på et kappløp

verify-title = 🔍 Sjekk terningene
verify-about = Alle terningene følger av et frø trukket før spillet. Seglet er frøets hash.
verify-at-end = Frøet vises når spillet er slutt.
verify-hash = Segl (SHA-256): `{ $hash }`
verify-seed = Frø: `{ $seed }`
verify-how = `farkle-bot verify { $file }` går gjennom spillet; kommandoen følger med kildekoden til boten. Sammenlign svaret med det Discord viser.
verify-seats = Plassene i protokollen: { $seats }
verify-limits = Dette viser at terningene lå fast før spillet. Den som drifter boten, kan likevel lese eller velge frøet.
verify-choose = Sjekk et annet spill eller kappløp

refused-nothing-to-verify = Det er ikke spilt noe her ennå. Åpne et spill med `/farkle start`.
refused-bad-day = «{ $word }» er ikke en dato. Skriv den som { $example }.
refused-no-daily = Ingen her spilte dagens utfordring { $day }.
