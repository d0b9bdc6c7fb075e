button-try-again = Prøv igjen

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

accuracy-key = 🎯 Presisjon: 100 er perfekt spill, 0 er ren gjetting
accuracy-rough = ≈ er et anslag
accuracy-line = 🎯 Presisjon: **{ $accuracy }** av 100
accuracy-form = 🎯 Presisjon **{ $accuracy }** { $games ->
        [one] i 1 spill
       *[other] i de siste { $games } spillene
    }
accuracy-change = { $change } på de siste { $games }
accuracy-alt = Presisjon gjennom { $games } spill, fra { $first } til { $last }, sammenlignet med datamaskinens nivåer.
lead-alt = Hvor langt foran eller bak snittet { $names } lå etter hver tur.

# Charts are drawn in a font that has only the letters A to Z.

chart-turn = Tur
chart-lead = Forsprang til snittet, tur for tur
chart-accuracy = Presisjon, snitt av { $games } spill
chart-rated-games = Rangerte spill

refused-no-hints = Tips er av i dette spillet.
refused-flood-charts = Serveren venter allerede på { $most } diagrammer, som er grensen. Prøv igjen om noen sekunder.
