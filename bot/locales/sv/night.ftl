## Buttons

button-sign_up = Anmäl dig
button-withdraw = Hoppa av
button-my_place = Min plats
button-cancel = Ställ in

## The sign-up

night-title = Kortkväll
night-rounds = { $rounds ->
        [one] En omgång
       *[other] { $rounds } omgångar
    }
night-deals-each = { terms-deals } per omgång
night-about = Alla spelar vid bord om fyra, och placeringarna ger 4, 3, 2 och 1 ⭐. Flest stjärnor vinner. Inga saldon ändras.
night-starts-at = **<t:{ $time }:F>**, <t:{ $time }:R>
night-starts-by = **{ $name }** ordnar den och trycker på **Starta**.
night-starts-by-anybody = Alla som är anmälda kan trycka på **Starta**.
night-signed-up = Anmälda: { $count }
night-needs = Det behövs { $people } till.
night-called = Din kortkväll är öppen, och du är anmäld. Tryck på **Starta** när alla är med.
night-joined = Du är anmäld. Jag pingar dig när ditt bord är redo.
night-joined-late = Du är med från nästa omgång. Jag pingar dig när ditt bord är redo.
night-withdrawn = Du har hoppat av. Med **Anmäl dig** är du med igen, tills sista omgången börjar.
night-withdrawn-last = Du har hoppat av, och behåller dina stjärnor.
night-withdraw-confirm = Hoppa av? En ersättare spelar klart vid ditt bord. Du behåller dina stjärnor, men den här omgången ger inga om du inte har spelat halva.
night-cancel-confirm = Ställa in kvällen för alla? Borden stängs, och ingen blir mästare. **Det går inte att ångra.**
night-exists = En kortkväll pågår redan: { $link }
    Ange `tid` för att planera en till.

## The standings and the result

night-round = Omgång { $round }/{ $rounds }
night-thread = Kortkväll { $night } · bord { $number }
night-table-number = bord { $number }
night-final = **finalen**
night-table-done = klart
night-table-stuck = ⚠️ går inte att nå
night-stuck = ⚠️ Jag kan inte öppna eller skriva i alla trådar. En administratör bör se till att jag har **{ permission-create_public_threads }** och **{ permission-send_messages_in_threads }** här. Jag försöker i tio minuter.
night-threads-slow = ⏳ Discord dröjer med trådarna. Varje bord öppnas så snart det har fått sin.
night-threads-too-many = ⚠️ Servern har så många öppna trådar som Discord tillåter. En administratör kan stänga några. Jag fortsätter att försöka i tio minuter.
night-keeps-vanishing = Något här tar hela tiden bort kortkvällens meddelande, kanske en annan bot, så jag har slutat skicka det. `/rams kortkväll` tar fram det igen.
night-latecomers = Med från nästa omgång: { $count }
night-then-round = Nästa omgång börjar när alla bord är klara. Kom du sent? **Anmäl dig** till den.
night-then-champion = Jag utser mästaren när alla bord är klara.
night-paused-until = ⏸️ **Kvällen är pausad.** Arrangören eller en klubbledare kan fortsätta från kvällens **Meny**, annars går den vidare av sig själv <t:{ $time }:R>.
night-standings = Ställning
night-columns-markers = Stjärnorna avgör, och sedan vunna marker.
night-columns-points = Stjärnorna avgör, och sedan poängens ändring: lägre är bättre.
night-stars-label = Stjärnor
night-label-markers = Marker
night-label-points = Poäng
night-level = De två främsta står lika i båda. Då avgör de bättre besluten, och sedan vem som anmälde sig först.
night-nameless = Spelare
night-left = hoppade av
night-your-table = Ditt bord finns i <#{ $channel }>.
night-table-coming = Ditt bord håller på att öppnas. Jag pingar dig dit strax.
night-wait-last = Det var sista omgången. När alla bord är klara utser jag mästaren vid varje bord och i <#{ $channel }>.
night-wait = Nästa omgång börjar när alla bord är klara, och jag pingar dig till ditt. Ställningen finns i <#{ $channel }>.
night-champion = 🏆 Mästare är **{ $name }**!
night-ending-finished = Kvällen är slut.
night-ending-ended_early = Kvällen avslutades i förtid.
night-ending-cancelled = Kortkvällen är inställd.
night-ending-too_few = Kortkvällen blir inte av: färre än { $people } hade anmält sig.
night-ending-too_few_here = Kortkvällen blir inte av: färre än { $people } hade tryckt på **Jag är här**.
night-ending-missed = Kortkvällen blir inte av: jag var inte ansluten när den skulle börja.
night-ending-lapsed = Ingen startade kortkvällen, så anmälan är stängd.
night-ending-deserted = Ingen spelade den omgången, så kvällen slutade i förtid.
night-ending-unreachable = Kvällen slutade i förtid, eftersom jag inte kunde öppna eller skriva i dess trådar. Antingen saknade jag en behörighet, eller så hade servern så många öppna trådar som Discord tillåter.

## A night's table. $time is written by Discord, as in "in 2 minutes".

night-invitation = { $users }: ert bord för omgång { $round } är redo.
night-gathering = Tryck på **Hand**. Korten delas ut när alla har gjort det, eller annars { $time }.
night-ready = ✅ här
night-awaited = inte här än
night-hurry = ⏳ Ett annat bord väntar. Ersättare spelar klart här { $time }.
night-elsewhere = Inte med här? **Hand** leder till ditt eget bord.
night-stars = ⭐ Stjärnorna räknas i kvällens ställning.
night-stars-for-play = ⭐ Stjärnorna räknas i kvällens ställning. De går till dem som själva spelade minst halva omgången.
night-goes-on = Ställningen finns i <#{ $channel }>.
terms-night = Kortkväll
ending-out_of_time = De andra borden hade väntat i tio minuter, så ersättare spelade klart här.
ending-cut_short = Kvällen avslutades i förtid, så ersättare spelade klart här.
ending-night_over = Kortkvällen är slut.
leave-confirm-night = Lämna? En ersättare spelar dina kort. Om du inte är tillbaka innan bordet stänger är du ute ur kvällen. Du behåller dina stjärnor, men den här omgången ger inga om du inte har spelat halva.
leave-final-night = Lämna? Du är sista personen här, så ersättare spelar genast klart, och du är ute ur kvällen. **Det är slutgiltigt** för den här omgången.

## Refusals

night-over = Den kortkvällen är slut. `/rams kortkväll` ordnar en ny.
night-table = Det här bordet hör till en kortkväll, som sköter platser och spel. `/rams kortkväll` leder till anmälan.
night-paused = Kortkvällen är pausad.
night-too-many-pauses = Kortkvällen har använt alla sina pauser.
night-deals = I det här spelet ska antalet givar vara delbart med fyra, så att alla satsar lika ofta.
night-not-in = Du är inte anmäld till den här kortkvällen.
night-last-round = Sista omgången har börjat, så det är för sent att vara med.
night-full = Kvällen är full: den rymmer { $people } personer.
night-organiser-only = Det kan bara kvällens arrangör eller en klubbledare göra.
night-organiser-starts = Arrangören startar kvällen. Annars kan du göra det <t:{ $time }:R>.
night-admins-only = På den här servern kan bara administratörer och klubbledare ordna en kortkväll.
night-no-threads = En kortkväll behöver en tråd för varje bord, och här går det inte att skapa några. Försök i en textkanal.
night-no-permission = En kortkväll behöver en tråd för varje bord. Till det behöver jag: { $permissions }. Det kan en administratör ge mig.
night-out-of-sight = Den kortkvällen hålls i en kanal som du inte ser.
too-many-nights = Du har ordnat många kvällar på kort tid. Du kan ordna en till <t:{ $time }:R>.
nights-by-admins = administratörer och klubbledare
nights-by-anybody = alla
