## The leaderboard

markers = { $markers ->
        [one] { $markers } mark
       *[other] { $markers } marker
    }
leaderboard = Topplista
leaderboard-empty = Ingen har spelat om marker än.
season = Säsong { $season }
page-of = Sida { $page } av { $pages }
own-rank = **{ $name }**: { markers }, plats { $rank }
unranked = **{ $name }** har { markers } och får en placering efter en giv om marker.
unranked-then = **{ $name }** spelade inte den här säsongen.
unlisted = **{ $name }** har { markers }. Namnet har tagits bort från topplistan.
page-first = Första
page-previous = Föregående
page-next = Nästa
page-last = Sista
no-such-season = Den säsongen finns inte än: nu pågår säsong { $seasons }.

## Payments

history = Dina senaste betalningar
history-empty = Du har inga än. `/rams nytt` öppnar ett bord.
made-by = av { $name }
history-pot-shared = potten delades
history-for-tricks = för stick
history-in-deal = i giv { $number }
button-newer = Nyare
button-older = Äldre
reason-round_ante = för att du inte gett
reason-opening = startkassa
reason-top_up = påfyllning
reason-stake = insats
reason-prize = vunnet parti
reason-pot_share = del av potten
reason-grant = beslut av administratör
reason-season = säsongens slut
reason-refund = återbetalning från ett skadat bord

## Replays

replay-none = Ingen giv har spelats klart i den här kanalen än.
replay-gone = Den given finns inte kvar.
replay-damaged = Den givens protokoll är skadat och kan inte visas.
replay-step = steg { $step } av { $steps }
replay-dealer = { $name } ger
replay-hand = **Din hand** { $cards }
replay-spectator = Du var inte med i given, så du ser det som en åskådare såg.
button-earlier-deal = Tidigare giv
button-later-deal = Senare giv

## Being forgotten

forget-confirm = { $place ->
        [dm] Vill du radera partierna som du har spelat i direktmeddelanden? Varje servers register raderas på den servern. **Det går inte att ångra.**
       *[server] Vill du raderas ur serverns register? Ditt namn, din statistik och din placering tas bort, och dina marker går till huset. **Det går inte att ångra.**
    }
forget-seated = Du sitter vid bordet i <#{ $channel }>. Försök igen när din plats är ledig eller bordet har stängt.
forget-unknown = { $place ->
        [dm] Inget är sparat från dina direktmeddelanden. Varje servers register raderas på den servern.
       *[server] Serverns register innehåller inget om dig.
    }
forgotten = { $place ->
        [dm] Dina partier i direktmeddelanden är raderade.
       *[server] Du är raderad ur serverns register.
    }

## For admins

granted = **{ $name }** fick { markers }. Nytt saldo: **{ $balance }**.
taken = **{ $name }** blev av med { markers }. Nytt saldo: **{ $balance }**.
grant-to-bot = Bottar har inga marker.
grant-nothing = Antalet kan inte vara 0. Ett positivt tal ger marker och ett negativt drar av dem.
grant-needs-reason = Ange ett skäl: medlemmen ser det bland sina betalningar.
grant-overdraws = Medlemmen har bara { markers }.
grant-at-risk = Medlemmen är med i en giv i <#{ $channel }> som kan kosta marker. Tills den är slut kan du dra av högst { $markers }.
no-table-to-end = Det finns inget öppet bord i den kanalen.
table-closing = De sista korten spelas ut. Bordet stängs om ett ögonblick.
admin-ended = Bordet är stängt och allt är uppgjort.
now-unlisted = **{ $name }** syns inte på topplistorna, men behåller sina marker.
listed-again = **{ $name }** kan synas på topplistorna igen.
unlist-unknown = Den medlemmen har inget sparat på den här servern.
season-confirm = Vill du avsluta säsong { $season }? Topplistan arkiveras, och alla börjar om med { markers }. **Det går inte att ångra.**
season-closed = Säsong { $season } är arkiverad och säsong { $next } har börjat. `/rams saldo` visar båda.
season-already-closed = Säsong { $season } är redan avslutad.
season-table-open = Bordet i <#{ $channel }> spelar om marker och är fortfarande öppet. Vänta ut det, eller stäng det med `/rams-admin stäng`.

## A member's own preferences

preferences-title = Dina val
preference-cards_in_words = Kort i ord
preference-cards_in_words-short = Ord
preference-cards_in_words-about = För skärmläsare: din hand och dess knappar skriver ut varje kort.
preference-ping_at_once = Pinga mig direkt
preference-ping_at_once-short = Pinga
preference-ping_at_once-about = När det blir din tur, och inte bara när tiden håller på att ta slut.
