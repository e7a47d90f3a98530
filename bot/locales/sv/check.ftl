## /rams-admin check, while it runs

check-working = Testar den här kanalen…
check-tap-below = Tryck på **Fortsätt** i mitt testmeddelande nedanför.
check-test-message = Det här är ett test från `/rams-admin testa`.
check-test-ping = <@{ $user }>, det här är en testping.
check-test-thread = <@{ $user }>, den här tråden är bara ett test. Du behöver inte göra något här.
check-thread-name = Ramstest
check-question = Fråga { $number } av { $count }
check-ask-bottom = Hamnade det här meddelandet längst ner i kanalen?
check-ask-countdown =
    Räknar den här tiden ner av sig själv?
    ⏱️ { $time }
check-ask-cards = Ser du bilder av kort, och är den andra raden större?
check-ask-form = Tryck på **Öppna formulär** och skicka det utan att ändra något.
check-field-channel = Kanal
check-field-role = Roll
check-field-choice = Val
check-field-text = Fritext
check-lock-phone =
    Lås telefonen nu, och läs aviseringen när jag pingar dig om { $seconds } sekunder.
    -# Ingen telefon? Tryck på **Hoppa över**.
check-ask-notification =
    Stod det ”det här är en testping” i aviseringen?
    -# Om ingen kom, tryck på **Hoppa över**.
button-check-continue = Fortsätt
button-check-yes = Ja
button-check-no = Nej
button-check-form = Öppna formulär
button-check-skip = Hoppa över
button-check-stop = Avbryt

check-running = Ett test pågår redan på den här servern. Det avslutas av sig självt { $minutes } minuter efter sista trycket.
check-too-often = Servern har testats många gånger nyss. Du kan testa igen <t:{ $time }:R>.
check-not-yours = Det är en annan administratör som kör det här testet.
check-over = Det testet är slut, eller så har jag startats om sedan dess. `/rams-admin testa` startar ett nytt.

## The report

check-no-faults = ✅ Testet hittade inga fel
check-faults = Testet hittade { $count ->
        [one] ett fel
       *[other] { $count } fel
    }
check-missing = Jag saknar **{ $permission }**
check-passed = Godkända: { $count }
check-untried = Inte testat: { $subjects }.
check-stopped = Testet avbröts innan det var klart.
check-emojis-off = Korten visas som text, eftersom `RAMS_CARD_PICTURES` är avstängt.
check-emojis-coming = Kortbilderna laddas fortfarande upp: { $done } av { $wanted }. Övriga kort visas som text så länge.
check-left-messages = 🧹 Jag kunde inte radera alla mina testmeddelanden. Radera dem gärna.
check-left-open-thread = 🧹 Jag kunde inte stänga tråden ”{ check-thread-name }”. Du kan radera den.
check-left-archived-thread = 🧹 Jag kunde bara arkivera tråden ”{ check-thread-name }”. Du kan radera den.
permission-attach_files = Bifoga filer

## What is tried. These stand in a list, so they begin with a small letter.

check-server = slå upp servern
check-thread = skapa en tråd
check-thread-post = skriva i en tråd
check-thread-member = lägga till dig i en tråd
check-thread-list = lista trådar
check-thread-archive = arkivera en tråd
check-private-edit = ändra ett privat svar
check-private-read = läsa ett privat svar
check-private-delete = radera ett privat svar
check-private-picture = en privat bild
check-long = ett långt meddelande
check-emoji-upload = ladda upp kortbilder
check-emoji-buttons = kortbilder på knappar
check-follow-up = skicka ett följdsvar
check-follow-up-edit = ändra ett följdsvar
check-follow-up-delete = radera ett följdsvar
check-late-follow-up = ett senare följdsvar
check-post = skriva ett inlägg
check-edit = ändra ett inlägg
check-delete = radera ett inlägg
check-picture-edit = lägga till en bild i ett inlägg
check-picture-post = skicka en bild
check-ping = pinga
check-table-token = ändra ett inlägg efter ett tryck
check-hand-token = ändra ett privat svar efter ett tryck
check-answer = svara på ett tryck
check-bottom = följdsvarets plats
check-countdown = nedräkningen
check-large-cards = stora kort
check-form = ett formulär
check-notification = aviseringens text

## What the bot does when one of them fails

check-no-tables = Inget bord kan öppnas här.
check-no-threads = Inget bord kan öppnas i en tråd, och det blir inga kortkvällar.
check-no-nights = En kortkväll kan inte öppna sina bord.
check-no-pictures = Jag visar resultat som text.
check-no-pings = Ingen pingas när det är deras tur.
check-removal-unnoticed = Om jag tas bort kan mina bord stängas sent.
check-hand-by-ping = Jag pingar spelaren, som öppnar sin hand på nytt.
check-tap-again = Ett tryck kan behöva göras om.
check-long-lost = Resultatet vid ett fullt bord kanske inte visas.
check-cards-as-text = Kort utan bild visas som text.
check-resent-as-text = Jag skickar om meddelandet med text på knapparna.
check-old-hands-stay = Gamla händer ligger kvar tills de avfärdas.
check-old-messages-stay = Gamla bord och pingar ligger kvar i kanalen.
check-table-stops = Ett bord pausas tills jag kan ändra det.
check-thread-by-link = Spelarna når sin tråd via min länk.
check-threads-stay = Discord arkiverar mina trådar senare.
check-slower-edit = Jag ändrar bordet på vanligt sätt, vilket kan gå långsammare.
check-hand-out-of-sight = Spelarna kan behöva skrolla till sin hand.
check-stale-clock = Tiden som visas är gammal, men pingen kommer ändå.
check-small-cards = Handen blir svårare att läsa, men den fungerar.
check-options-instead = Samma saker går att ställa in direkt i `/rams-admin inställningar`.
check-blank-notification = I själva pingen står det vems tur det är.

## What to change

check-grant = Ge mig { $count ->
        [one] den behörigheten
       *[other] de behörigheterna
    } i kanalens inställningar, eller genom min roll. Testa sedan igen.
check-look-at-access = Discord sa nej fast jag verkar ha behörigheterna. Se över kanalens inställningar, och se till att jag inte har en timeout.
check-unlock = Lås upp tråden, eller spela i en annan kanal.
check-too-many-threads = Servern har så många öppna trådar som Discord tillåter. Stäng några.
check-try-later = Discord var upptaget eller gick inte att nå. Testa igen senare.
check-upload-retried = Jag försöker igen inom en timme. Om felet består, skicka rapporten till den som driver botten.
check-see-log = Jag kunde inte rita bilden. Be den som driver botten att titta i loggen.
check-report-it = Ingen serverinställning ändrar det här. Om det händer igen, klistra in rapporten i en felanmälan.
check-report-app = Uppdatera din Discord-app. Om det inte hjälper, klistra in rapporten i en felanmälan och ange din enhet.
