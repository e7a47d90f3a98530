## Play

button-play = Spela
play-here = Det finns en ledig plats i den här kanalen
play-elsewhere = Gå till bordets kanal för att sätta dig
play-own-seat = Din plats väntar på dig: <#{ $channel }>

## The club's panel

panel-title = Ramsklubben
panel-no-tables = Inga just nu. **{ button-play }** öppnar ett.
panel-daily = Fem givar, samma för alla. { $count ->
        [0] Ingen har spelat i dag än.
       *[other] { $count } har spelat i dag.
    }
panel-no-night = Ingen är planerad.
panel-night-open = Anmälan är öppen
panel-night-running = Pågår
panel-night-entrants = { $count ->
        [one] { $count } anmäld
       *[other] { $count } anmälda
    }
panel-season = Säsong { $number }
panel-points = { $points } poäng
panel-no-leaders = Spela dagens givar och få poäng.
button-panel-daily = Dagens
button-panel-leaderboard = Topplista
no-night-planned = Ingen kortkväll är planerad. `/rams kortkväll` bjuder in till en.
night-sign-up-there = Anmäl dig till nästa kortkväll i <#{ $channel }>.

## Finding opponents

button-notify = Meddela mig
button-stop-calls = Sluta pinga mig
button-call_players = Kalla på spelare
notify-on =
    🔔 Jag pingar dig när ett bord söker spelare, högst en gång på { $hours } timmar.
    -# Det upphör av sig självt om du kallas { $calls } gånger utan att spela.
notify-off = 🔕 Jag pingar dig inte när ett bord söker spelare.
call-ping = **{ $name }** söker medspelare.
call-sent = { $count ->
        [one] Jag kallar på en spelare.
       *[other] Jag kallar på { $count } spelare.
    }
call-host-only = Bara bordets värd kan kalla på spelare.
call-made = Spelare har redan kallats till det här bordet.
call-nobody = Det finns ingen att kalla på just nu. Jag pingar bara dem som har valt **Meddela mig**, ser den här kanalen och inte har kallats nyligen.
call-too-soon = Du kan kalla på spelare igen <t:{ $time }:R>.
call-server-busy = Många har just kallat på spelare på den här servern. Det går igen <t:{ $time }:R>.

## /rams-admin check

check-pin = fästa ett meddelande
check-panel-unpinned = Klubbens panel fungerar, men är inte fäst.
check-pin-skipped = Utan **Fäst meddelanden** kan jag inte fästa klubbens panel här. Inget annat kräver det.
check-member = slå upp en medlem
check-calls-public = **Kalla på spelare** fungerar bara i kanaler som alla ser.
