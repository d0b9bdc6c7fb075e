command-verify = kontroller
command-verify-about = Kontroller at terningene i et spill var rettferdige

option-day = dag
option-verify-game = Et spill eller et kappløp, om ikke det siste spillet her
option-verify-day = Datoen for en daglig utfordring, som 2026-01-31

verify-title = 🔍 Sjekk terningene
verify-about = Hver terning følger av et hemmelig frø, trukket før spillet. Seglet på bordet er frøets hash, så frøet kan ikke byttes ut.
verify-at-end = Frøet vises når spillet er slutt.
verify-hash = Segl (SHA-256): `{ $hash }`
verify-seed = Frø: `{ $seed }`
verify-how = Kjør `farkle-bot verify { $file }` for å gå gjennom hver terning og poengsum på din egen maskin. Kommandoen følger med kildekoden til boten, som du kan få av den som drifter den. Sjekk at reglene, hvem som trakk seg og vinneren stemmer med det Discord viser.
verify-seats = Plassene i protokollen: { $seats }
verify-limits = Dette viser at terningene lå fast før spillet og ikke tok hensyn til stillingen. Den som drifter boten, kan likevel lese eller velge frøet.

refused-nothing-to-verify = Det er ikke spilt noe her ennå. Åpne et spill med `/farkle start`.
refused-bad-day = «{ $word }» er ikke en dato. Skriv den som { $example }.
refused-no-daily = Ingen her spilte dagens utfordring { $day }.

refused-verify-tournament = Hvert bord i en turnering har sine egne terninger. Velg ett av spillene.
