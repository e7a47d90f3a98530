## Why a tap or a command could not be honoured. Each is private, and nothing has changed.

not-seated = Du sitter inte vid det här bordet.
already-seated = Du har redan en plats. Knappen **Hand** visar dina kort.
seats-fixed = Partiet har börjat och platserna är låsta. Du kan vara med i nästa.
table-full = Bordet är fullt.
last-deal = Det här är sista given.
seated-elsewhere = Du har en plats vid ett bord om marker i <#{ $channel }>. Den blir ledig när du har lämnat bordet och given är slut. Till dess kan du spela ett övningsspel.
short-until = Dina marker är slut. Du får nya <t:{ $time }:R> och kan då komma tillbaka. Till dess kan du öva: `/rams nytt` med alternativet `övning`.
short-of-stake = Dina marker räcker inte till en insats på { $stake }. Välj en lägre insats, eller öva: `/rams nytt` med alternativet `övning`.
markers-at-risk = Din giv i <#{ $channel }> kan fortfarande kosta dig { $markers }, och de markerna kan du inte satsa. Försök igen när den är slut.
host-only = Det kan bara värden göra.
host-starts = Värden startar spelet. Om värden dröjer kan alla vid bordet starta det <t:{ $time }:R>.
already-started = Spelet har redan börjat.
already-dealt = Korten är redan givna. Knappen **Hand** visar dina.
already-left = Du har redan lämnat bordet, och en ersättare spelar åt dig.
player-gone = Den spelaren sitter inte kvar vid bordet.
not-your-turn = Det är inte din tur än.
stale-deal = Den knappen hörde till en giv som är slut.
stale-move = Det draget är redan gjort.
table-closed = Bordet är stängt.
table-exists = Kanalen har redan ett bord: { $link }
no-table = Det finns inget bord i den här kanalen. `/rams nytt` öppnar ett.
rematch-too-old = Det bordets inställningar finns inte kvar. `/rams nytt` öppnar ett nytt.
stake-not-here = Insats väljer man bara i rysk rams. Sätt `spel` till **Rysk rams**, eller ta bort `insats`.
stake-not-in-practice = Ett övningsbord har ingen insats. Ta bort `övning` eller `insats`.
no-hint = Inget tips just nu. Försök igen om en stund.
missing-permissions = Jag kan inte öppna ett bord här utan { $count ->
        [one] den här behörigheten
       *[other] de här behörigheterna
    }: { $permissions }. Be en administratör att ordna det, eller prova en annan kanal.
permission-view_channel = Visa kanal
permission-send_messages = Skicka meddelanden
permission-send_messages_in_threads = Skicka meddelanden i trådar
thread-locked = Tråden är låst, så jag kan inte öppna ett bord i den.
cannot-post = Discord låter mig inte skriva i den här kanalen. Prova en annan.
private-thread = Jag är inte med i den här privata tråden än. Nämn mig här först och försök sedan igen.
server-busy = Jag arbetar med serverns register. Försök igen om en minut.
too-many-tables = Du sitter vid { $tables } bord, och fler går inte. Lämna ett först.
too-many-commands = Det var många kommandon. Försök igen <t:{ $time }:R>. Knapparna fungerar ändå.
too-many-reposts = Du har just flyttat bordet flera gånger. Det finns här: { $link }
servers-only = Rams spelas i en servers kanaler.
admin-only = Det kräver behörigheten **Hantera server**.
unknown-button = Den knappen fungerar inte längre.
unknown-command = Kommandot har ändrats. Starta om Discord och försök igen.
not-saved = Det gick inte att spara, så inget har ändrats. Försök igen om en stund.
unexpected = Något gick fel hos mig, och felet är loggat. `/rams bord` visar läget.
