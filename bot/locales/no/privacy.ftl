command-pings = ping
command-pings-about = Slå «din tur»-varslene av eller på
command-forget = glem-meg
command-forget-about = Slett navnet ditt og statistikken din på alle servere

option-on = på
option-pings-on = Om du vil ha varsler. Utelat for å bytte

button-forget = Slett meg overalt

forget-question = **Slette deg fra Farkle på alle servere?** Du forlater spill du er med i, og navn, rating, statistikk og daglige resultater forsvinner for godt. Andres spill vil vise «Tidligere spiller». Meldinger som alt er sendt, blir stående.

done-pings-on = Du får varsel her når et bord venter på deg.
done-pings-off = Du får ikke flere varsler her. `/farkle ping` slår dem på igjen.
done-forgotten = Du er slettet på alle servere.
