## A night that has a time

button-here = Jag är här
night-title-weekly = Veckans kväll
night-planned = Din kortkväll är planerad till <t:{ $time }:F>, och du är anmäld. Du kan flytta den från dess **Meny**.
night-weekly-set = Nu blir det kortkväll varje vecka. Nästa är <t:{ $time }:F>, och jag planerar alla följande. Tryck på **Anmäl dig** om du vill spela själv. Från dess **Meny** kan du flytta, ställa in eller sluta med den.
night-zone = Det är { $clock } i serverns tidszon, { $zone }.
night-not-listed = Om jag hade **{ permission-create_events }** skulle den också synas bland serverns händelser.
night-not-listed-hidden = Den syns inte bland serverns händelser, eftersom inte alla kan se den här kanalen.
night-also-planned = En annan är planerad till <t:{ $time }:F>: { $link }
night-roll-call-later = En kvart innan ber jag de anmälda att trycka på **Jag är här**.
night-roll-call = Tryck på **Jag är här** innan dess, annars börjar den utan dig.
night-here-count = Här: { $count }
night-needs-here = Det behövs { $people } till som är här.
night-joined-planned = Du är anmäld till <t:{ $time }:F>. En kvart innan pingar jag dig i <#{ $channel }>, så att du kan trycka på **Jag är här**.
night-you-are-here = ✅ Du är med. Den börjar <t:{ $time }:R>, och då pingar jag dig till ditt bord.
night-reminder = Din kortkväll börjar <t:{ $time }:R>, kl. <t:{ $time }:t>.
night-moved = Din kortkväll har flyttats till <t:{ $time }:F>.
night-next-week = Nästa kortkväll är <t:{ $time }:F>.
night-weekly-lost = Veckans kortkväll har upphört, eftersom dess kanal är borta. En klubbledare kan starta den igen med `/rams kortkväll`.
night-event-about = Tryck på Anmäl dig i <#{ $channel }> för att spela. Att markera händelsen är ingen anmälan.
permission-create_events = Skapa händelser

## The Menu

button-night_move = Flytta
button-end_early = Avsluta nu
button-stop_weekly = Sluta spela varje vecka
night-run-by = Menyn är till för kvällens arrangör, **{ $name }**, och klubbledarna.
night-run-weekly = Menyn är till för klubbledarna, som sköter veckans kortkväll.
night-step-day = 1 dag
night-step-half-hour = 30 minuter
night-move-to = Flytta den till **<t:{ $time }:F>**? Jag pingar de anmälda.
night-moves-left = Flyttar kvar: { $moves }
night-move-weekly = Det flyttar en enda kväll. **Veckans kväll** i `/rams-admin inställningar` ändrar alla veckor.
night-skip-confirm = Ställa in den här veckans kväll för alla? Ingen blir mästare, och jag planerar nästa veckas. **Det går inte att ångra.**
night-stop-confirm = Sluta med veckans kortkväll? En som pågår spelas klart, men en planerad ställs in, och inga fler följer.
night-stopped = Veckans kortkväll har upphört. `/rams kortkväll` kan starta den igen.
night-end-confirm = Avsluta kvällen nu? Ersättare spelar klart omgången, och den som då leder blir mästare. **Det går inte att ångra.**
night-end-confirm-dropped = Avsluta kvällen nu? Den här omgången räknas inte, och den som ledde före den blir mästare. **Det går inte att ångra.**
night-ending-now = Kvällen avslutas. Resultatet kommer i <#{ $channel }>.
night-remove-whom = Vem vill du ta bort från kvällen?
night-remove-confirm = Ta bort **{ $name }** från kvällen? Alla stjärnor försvinner, och det går inte att anmäla sig till den igen.
night-has-removed = **{ $name }** är borta från kvällen.

## Refusals

night-bad-time = Jag förstår inte den tiden. Skriv den som `19:00`, `19.30` eller `7pm`.
night-needs-time = Ange också `tid`, till exempel `19:00`.
night-two-times = Ange antingen `börjar_om`, eller `dag` och `tid`.
night-time-past = Den tiden har redan varit i dag i serverns tidszon.
night-weekly-managers = Bara en klubbledare eller administratör kan starta eller sluta med veckans kortkväll.
night-weekly-in-thread = Veckans kortkväll behöver en kanal, inte en tråd. Ange den där den ska spelas.
night-not-weekly = Servern har ingen kortkväll varje vecka.
night-own-plans-full = Du har redan planerat { $nights } kvällar. Flytta eller ställ in en från dess **Meny**.
night-plans-full = Servern har { $nights } planerade kvällar, och fler går inte. En som börjar nu går ändå att ordna.
night-moved-enough = Kvällen har flyttats { $moves } gånger, och fler går inte.
night-move-range = En kväll kan bara flyttas till en tid inom de närmaste { $days } dagarna.
night-starts-itself = Kvällen börjar av sig själv <t:{ $time }:R>.
night-not-started = Kvällen har inte börjat än.
night-removed = Du har tagits bort från den här kortkvällen.
night-entrant-gone = Den spelaren är inte längre anmäld.

## The options of the command

option-day = dag
option-time = tid
option-weekly = varje_vecka
command-night-day-help = Dagen då den spelas (ange också en tid)
command-night-time-help = När den börjar, i serverns tidszon: 19:00 eller 19.30
command-night-weekly-help = För klubbledare: spela varje vecka. Bara False slutar med det.
day-today = I dag
day-tomorrow = I morgon
day-monday = Måndag
day-tuesday = Tisdag
day-wednesday = Onsdag
day-thursday = Torsdag
day-friday = Fredag
day-saturday = Lördag
day-sunday = Söndag

## The check

check-event = Lägga in en händelse
check-event-name = Testhändelse för Rams
check-no-events = Planerade kortkvällar syns inte bland serverns händelser.
