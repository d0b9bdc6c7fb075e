command-table = bord
command-table-about = Flytt bordet ned til bunnen av kanalen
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

option-remove-player = Hvem som skal fjernes

table-title = Farkle · { $rules }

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

closed-stopped = Stoppet av { $names }.
closed-deserted = Alle ble borte, så spillet er avsluttet.
closed-lobby = Denne lobbyen stengte uten spill.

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

done-joined = Du er med: { $link }
done-left = Du har forlatt bordet.
done-away = Du er meldt borte. Trykk **Jeg er tilbake** på bordet for å spille videre. En part som er borte i { $rounds } runder, er ute.
done-removed = { $by } fjernet { $name } fra bordet.
done-voted = Du har bedt om å stoppe. Spillet slutter når alle parter sier ja på bordet: { $link }
done-stopped = Bordet er stengt.
done-conceded = Spillet er over. Å stoppe mot en datamaskin teller som å forlate spillet.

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
refused-away = Du er meldt borte. Trykk **Jeg er tilbake** først.
refused-not-away = Du er ikke meldt borte.
refused-no-game = Det er ikke noe spill i denne kanalen. Åpne et med `/farkle start`.
refused-past-target = Da går du forbi målet. Behold mindre.
refused-must-bank = Det er nøyaktig målet. Sikre poengene.
refused-must-confirm = Tre like må bekreftes. Kast igjen.
recent-won = { $name } vant direkte
