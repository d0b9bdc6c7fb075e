command-start = start
command-start-about = Åpne et spill i denne kanalen

option-target = mål
option-teams = lag
option-piggyback = haiking
option-computer = datamaskin
option-start-target = Poengsummen som skal nås, fra 500 til 20 000
option-start-teams = Antall lag, fra 2 til 6
option-start-piggyback = Kan man kaste videre med terningene og poengene til forrige spiller?
option-start-pace = Hvor lang tid hvert trekk kan ta
option-start-computer = Begynn med en gang mot datamaskinen

thread-name = Farkle med { $name }
thread-opened = 🎲 { $name } har åpnet et slag Farkle. Bli med i { $thread }

permission-view-channel = Vis kanal
permission-send-messages = Send meldinger
permission-send-messages-in-threads = Send meldinger i tråder
permission-create-public-threads = Opprett offentlige tråder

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

button-join = Bli med
button-leave = Forlat
button-begin = Begynn
button-agree = Godta
button-options = Endre regler
button-help = Slik spiller du

refused-unconfirmed = Vent til alle har godtatt de nye reglene, eller fjern dem.
refused-begun = Spillet er i gang. Spør om plass med `/farkle bli-med`.
refused-not-begun = Spillet har ikke begynt ennå. Verten trykker **Begynn**.
refused-channel-taken = Det er alt et spill her: { $link } Bli med, eller start ditt i en tråd eller en annen kanal.
refused-channel = På denne serveren startes spill i { $channels }
refused-locked = Denne tråden er låst. Start spillet et annet sted.
refused-permissions = Jeg trenger { $names } her. Spør en administrator, eller prøv en annen kanal.
refused-not-member = Bare kommandoene mine er lagt til på denne serveren. Be en administrator invitere selve boten.
unranked-restored = Ikke rangert: hentet fra en sikkerhetskopi
