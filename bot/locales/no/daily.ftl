command-daily = dagens
command-daily-about = Dagens utfordring: ti turer, med samme terninger for alle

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

refused-daily-spent = Du har brukt dagens forsøk. En ny utfordring åpner ved midnatt UTC.
refused-daily-expired = Det forsøket er utløpt. `/farkle dagens` starter dagens.
