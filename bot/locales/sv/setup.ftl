## The front door

door-title = Rams, kortspelet om fem stick
door-in-server =
    {""}**Spela** ger dig ett bord, med vänner eller datorer.
    {""}**Lär dig spela** visar hur, privat och på några minuter.
    {""}**Ställ in** är för administratörer: en klubb med kortkvällar och säsonger.
door-in-dm =
    {""}**Öva** är ett parti mot datorer.
    {""}**Lär dig spela** visar hur, på några minuter.
    Vill du spela med vänner skriver du `/rams hjälp` på en server där jag finns.
door-again = `/rams hjälp` visar det här igen.
button-set-up = Ställ in

## The settings' pages. A setting's name is also a form's label, of 45 characters at most.

settings-title = Din klubb
server-club_channel = Kanal
server-time_zone = Tidszon
server-language = Språk
server-season_weeks = Säsong
server-admin_nights = Vem får ordna kortkväll
server-managers = Klubbledare
server-champion_role = Mästarens roll
server-game = Förvalt spel
server-clock = Betänketid
server-starting_balance = Startkassa
server-deck = Kortlek
server-thread = Bord i trådar
server-not-chosen = ingen
server-no-end = tills vidare
server-weeks = { $weeks ->
        [one] { $weeks } vecka
       *[other] { $weeks } veckor
    }
server-managers-hidden = Discord döljer `/rams-admin` för dem tills du tillåter det under Serverinställningar › Integrationer.
server-weekly = nästa är **<t:{ $time }:F>**, i <#{ $channel }>
server-open-tables = Öppna bord behåller sitt spel, sin betänketid och sina regler.
server-refused = ❌ Inte ändrat: **{ $setting }**. { $reason }
button-change-club = Ställ in klubben
button-change-roles = Roller
button-table-defaults = Bord
button-change-tables = Ändra

## The settings' forms. A title has at most 45 characters, and an explanation 100.

server-form-club = Ställ in klubben
server-form-roles = Klubbens roller
server-form-tables = Nya bord
server-club_channel-about = Där håller jag en panel med dagens spel och skriver klubbens nyheter. Tomt om du inte vill det.
server-time_zone-about = En stad eller en tidsskillnad, som Stockholm eller UTC+3
server-season_weeks-about = När den tar slut blir den bästa i veckokvällar och dagens givar mästare. Markerna behålls.
server-managers-about = De som har rollen kan sköta klubben utan att vara administratörer.
server-champion_role-about = Den går till varje säsongs mästare. Välj en roll utan behörigheter.
server-clock-about = Tiden för varje drag
server-starting_balance-about = Markerna som en ny spelare börjar med
server-thread-about = Varje nytt bord får en egen tråd, avskild från chatten.
weekly-day = Dag
weekly-day-about = En turnering varje vecka, för 4 till 64 personer. Jag påminner, placerar och räknar.
weekly-time = Tid
weekly-time-about = I klubbens tidszon, { $zone }
weekly-game = Spel
form-too-late = Det tog för lång tid för mig. Tryck på knappen igen.

## What keeps a setting from working

server-lacks-posting = Jag kan inte skriva i <#{ $channel }>. Ge mig { $permissions } där.
server-lacks-pictures = Nyheterna saknar bilder tills jag har **Bifoga filer** i kanalen.
server-lacks-pinning = För att fästa panelen behöver jag **Fäst meddelanden**.
server-lacks-events = För att visa kvällen bland serverns evenemang behöver jag **{ permission-create_events }**.
server-channel-gone = Jag hittar inte klubbens kanal. Välj en annan.
server-managers-gone = Klubbledarnas roll har tagits bort.
server-champion-gone = Mästarens roll har tagits bort.
server-news-in-english = Panelen och nyheterna är på engelska tills du väljer ett språk.
server-no-summer-time = Om ni har sommartid, ange en stad som tidszon.

## Settings that are refused

roles-need-admin = Bara den som har **Hantera server** kan välja klubbledarnas och mästarens roller.
role-unknown = Jag hittar inte den rollen på servern.
managers-everyone = Alla kan inte vara klubbledare. Välj en roll som du ger till några få.
managers-managed = Den rollen tillhör en bot eller en integration, så den kan inte vara klubbledarnas.
roles-the-same = Klubbledarna och mästaren behöver olika roller, annars blir den som vinner klubbledare.
channel-not-yours = Välj en kanal som du själv kan se och skriva i.
weekly-lacks = För att ordna en kortkväll i <#{ $channel }> behöver jag { $permissions } där.
no-such-time-zone = Den tidszonen känner jag inte till. Ange en huvudstad eller en annan storstad, som `Stockholm`, eller en tidsskillnad, som `UTC+3`.
no-such-balance = En startkassa är ett heltal från { $least } till { $most }.

## In /rams-admin check

check-reply = svara på ett meddelande
check-mention-unanswered = Den som nämner mig får inget svar. `/rams hjälp` fungerar ändå.
check-reply-skipped = Utan **Läs meddelandehistorik** får den som nämner mig ett vanligt meddelande i stället för ett svar.
