## Buttons. Keep them short: a phone fits three or four to a line.

button-sit = Sätt dig
button-leave = Lämna
button-start = Starta
button-add_computer = Lägg till dator
button-choose_removal = Ta bort spelare
button-table_rules = Husregler
button-hand = Hand
button-next_deal = Nästa giv
button-end = Stäng
button-rematch = Revansch
button-confirm = Bekräfta
button-back = Tillbaka
button-come-back = Jag är tillbaka
button-hint = Tips
button-rules = Regler
button-manage = Meny
button-table_settings = Inställningar
button-stand_in = Ersättare
button-change-game = Byt till { $game }
button-last_deal = Förra given
button-new_table = Nytt bord
button-pause = Pausa
button-resume = Fortsätt
button-lock = Lås
button-unlock = Lås upp
button-add-deals = { $deals ->
        [one] En giv
       *[other] { $deals } givar
    } till
button-hand_over = Byt värd

move-join = Gå med
move-fold = Lägg dig
move-swap = Byt
move-rams = Rams!
move-keep = Nöjd
move-exchange = Byt kort
move-pass = Pass
move-take = Ta trumfen
move-leave = Låt ligga
move-party = Partija!
move-play = Spela
move-silent = Var tyst

## The lobby

computer-easy =
    { $number ->
        [1] Lammet
        [2] Valpen
        [3] Kissen
        [4] Fölet
       *[5] Kalven
    }{ "\u00A0" }🤖
computer-plain =
    { $number ->
        [1] Bävern
        [2] Älgen
        [3] Sälen
        [4] Kråkan
       *[5] Geten
    }{ "\u00A0" }🤖
computer-expert =
    { $number ->
        [1] Räven
        [2] Ugglan
        [3] Haren
        [4] Lodjuret
       *[5] Uttern
    }{ "\u00A0" }🤖
forgotten-member = Tidigare spelare
host = värd
level-easy = lätt
level-plain = medel
level-expert = svår
terms-cash = Om marker (låtsaspengar)
terms-no-markers = Inga saldon står på spel
terms-hints = med tips
terms-one-round = alla ger en gång
terms-stake = { $stake ->
        [0] Ingen insats
       *[other] Insats { $stake }, vinnaren tar allt
    }
terms-deals = { $deals ->
        [one] en giv
       *[other] { $deals } givar
    }
terms-most-deals = högst { $deals ->
        [one] en giv
       *[other] { $deals } givar
    }
terms-clock = { $clock } per drag
terms-clock-alone = { $clock } per drag; ingen tidsgräns när du spelar ensam
terms-no-clock = Ingen klocka. Efter tio minuters väntan kan de andra låta datorn spela åt dig.
terms-slow = { $clock } per drag. Du pingas när det är din tur, och ett tvunget kort spelas av sig självt.
lobby-seats = { $free ->
        [0] Bordet är fullt.
        [one] En plats är ledig.
       *[other] { $free } platser är lediga.
    }
lobby-computer-gives-way = En dator lämnar sin plats åt den som sätter sig.
lobby-fills-up = **Starta** nu, så fylls bordet på med { $computers ->
        [one] en dator
       *[other] { $computers } datorer
    }.
classic-rules = Klassiska regler
house-rules-brief = Husregler: { $rules }
remove-whom = Vem vill du ta bort? En person kan inte komma tillbaka till det här bordet eller revanschen.
remove-nobody = Det finns ingen som du kan ta bort.
remove-question = Ta bort { $names }?
removed = { $name } sitter inte längre vid bordet.
removed-later = { $name } har tagits bort. En ersättare spelar klart.
rules-changed = ⚠️ Inställningarna ändrades <t:{ $time }:R>. Tryck på **Lämna** om de inte passar dig.
terms-changed = **Värden har ändrat bordet.** Passar det fortfarande, tryck på **Sätt dig** igen.
lobby-unagreed = ⏳ Godkänn ändringen med **Sätt dig**: { $names }
start-without = Alla har inte godkänt ändringen. Starta utan { $names }?
invitation = { $users }: ett bord står dukat.
game-is-starting = { $users }: spelet börjar nu.
opened-in-thread = Ditt bord står i <#{ $channel }>, och du har en plats.
new-table-offer = **Nytt bord** öppnar ett till, i en egen tråd.
open-tables = Öppna bord
free-seats =
    { $free ->
        [0] ingen ledig plats
        [one] en ledig plats
       *[other] { $free } lediga platser
    }
menu-locked = 🔒 låst
menu-paused = ⏸️ pausat
menu-host = Värd: **{ $name }**
menu-lock-about = **Lås**: ingen ny kan sätta sig.
menu-hand-over-about = **Byt värd**: någon annan blir värd och får de här knapparna.
heir-whom = Vem ska bli värd?
heir-nobody = Ingen annan är här och kan bli värd.
setting-game = Spel
setting-game-about = **Svensk**: vinn marker ur en pott, och kom och gå mellan givarna. **Rysk**: kom först ner till noll poäng.
setting-clock = Klocka
setting-clock-about = Tiden för varje drag. **Ingen klocka** passar vänner som pratar och tar pauser. **12 timmar** ger ett spel på flera dagar, för dem som tittar in då och då.
setting-deals = Givar
setting-deals-about = Bordet stänger efter högst så många givar. En giv tar ett par minuter.
deals-one-round = Alla ger en gång
setting-markers = Marker
setting-markers-about = Marker är serverns låtsaspengar. **På**: det du vinner eller förlorar ändrar ditt saldo. **Av**: markerna finns bara vid det här bordet.
setting-stake = Insats
setting-stake-about = Varje spelare betalar så många marker vid starten, och vinnaren tar allt.
setting-hints = Tips
setting-hints-about = Med tips kan alla fråga efter bästa draget, och du kan välja lättare datorer. Ett sådant spel räknas inte in i spelstyrkan.
setting-computers = Datorer: **{ $count }**
button-level = Datorernas nivå
settings-by-host = Bara värden, { $name }, kan ändra dem.
settings-consent = Efter en ändring som kan kosta de andra mer får de sätta sig på nytt.

## The table in play. $time is written by Discord, as in "om 48 sekunder".

deal-of = giv { $number }/{ $deals }
deal-number = giv { $number }
suit-C = klöver
suit-D = ruter
suit-H = hjärter
suit-S = spader
trump = Trumf { $card } { $suit ->
        [C] { suit-C }
        [D] { suit-D }
        [H] { suit-H }
       *[S] { suit-S }
    }
pot = pott **{ $markers }**
prize = vinst **{ $markers }**
led = lade först
yet-to-play = har inte lagt än
dealer = givare
away = borta
has-left = har gått
you = Du
turn-ends = slut { $time }
tricks = { $count } stick
said-join = är med
said-fold = lade sig
said-swap = { $count ->
        [5] tog extrahanden
       *[other] bytte { $count }
    }
said-rams = **Rams!**
said-keep = nöjd
said-exchange = bytte { $count }
said-pass = pass
said-take = tog trumfen
said-leave = lät trumfen ligga
last-trick = Förra sticket { $cards } → { $name }
last-result = Förra given: { $changes }
to-move = ▶️ **{ $name }** står på tur
this-trick = Det här sticket
trick-taken = { $name } tog sticket
turned-card = Det uppvända kortet anger trumf
ran-out-of-time = ⏰ tiden gick ut
paused-until = ⏸️ **Paus.** Alla vid bordet kan trycka på **Fortsätt**, annars går spelet vidare <t:{ $time }:R>.
joining-next = Från nästa giv: { $names }
clocks-paused = ⏸️ Klockan står stilla tills jag kan skriva här igen.
deals-by-itself = Nästa giv börjar { $time }.
topped-up = Påfyllning till { markers }: { $names }
running-low = För få marker för nästa giv: { $names }. En gång om dygnet fylls saldot på till { $markers }; annars mister man platsen.
loan-due = { $name } har för få marker och lånar { $markers } till nästa giv. Lånet dras av från resultatet.
unseated-left = { $name } har lämnat bordet.
stand-in-offer = Väntar ni på { $name }? Med **Ersättare** spelar datorn så länge.
stood-in-for = Datorn spelar åt { $names }.
unseated-away = { $name } var borta och har lämnat bordet.
unseated-short = { $name } har för få marker och har lämnat bordet.
unseated-short-until = { $name } har slut på marker och kan komma tillbaka <t:{ $time }:R>.
ping = <@{ $user }>, det är din tur
table-keeps-vanishing = Något här raderar bordet gång på gång, kanske en annan bot, så jag har slutat skicka det och stoppat klockan. **Hand** eller `/rams bord` tar tillbaka det.
table-damaged = ⚠️ Det sparade spelet vid det här bordet var skadat, så jag har stängt det. Marker som låg i potten har gått till dem som hade förlorat här; **Betalningar** i `/rams profil` visar dina. `/rams nytt` öppnar ett nytt bord.

## The hand

hand-lobby = **Du har en plats.** Dina kort visas här, och bara du ser dem.
hand-gathering = **Du har en plats.** Jag ger när alla har kommit, och dina kort visas här.
words-offer = Skärmläsare? Se **Dina val** i `/rams profil`.
hand-next-deal = **Du är med från nästa giv.** Dina kort visas här.
hand-dealing-next = **Du är med från nästa giv.** Du ger den, och betalar därför { $ante } till potten. Dina kort visas här.
hand-away = **Du är borta.** En ersättare spelar dina kort, och vinst eller förlust blir din.
hand-left = **Du har lämnat bordet.** En ersättare spelar klart, och vinst eller förlust blir din.
hand-waiting = Väntar på din tur
choices-to-come = Du väljer när det blir din tur.
hand-bound = 🔒 Du måste behålla { $cards } och får inte passa.
timed-out = ⏰ Tiden gick ut och ett drag gjordes åt dig. Händer det igen tar en ersättare över.
your-turn = Din tur
your-score-markers = marker **{ $score }**
your-score-points = poäng **{ $score }**
on-the-table = På bordet: { $plays }
prompt-lead = Du lägger först.
prompt-call = 🎯 Du står på 0. Tryck på **Partija!** för att vinna. Spelar du ett kort i stället går du upp 5.
missed-call = ⚠️ Du kom till 0 och spelade vidare utan att ropa **Partija!**, så du gick upp 5.
prompt-last_call = Sista sticket blev ditt. Något att säga?
prompt-swapped = Här är dina nya kort.
prompt-turned_card = Som givare får du ta { $card }: tryck på kortet du slänger och sedan på **Ta trumfen**.
bid-terms =
    🎯 **Bjuda rams?** Du spelar ut och måste ta alla fem sticken.
    Går du hem **vinner du { $markers }**: potten ({ $pot }) plus 5 av varje motspelare.
    Förlorar du ett stick **betalar du { $markers }**.
farewell-left = Du har lämnat bordet.
farewell-away = Du var borta, så din plats är ledig igen. Tryck på **Sätt dig** för att komma tillbaka.
farewell-removed = Värden eller en klubbledare har tagit bort dig från det här bordet och revanschen.
farewell-short = Du har för få fria marker för det här bordet. Spela utan marker: `/rams öva`.
farewell-terms_changed = Bordet ändrades, och spelet har börjat utan dig.
leave-confirm-cash = Vill du lämna bordet? En ersättare spelar klart given, och vinst eller förlust blir din.
leave-question = Vill du lämna bordet?
leave-confirm-stake = Din insats ligger kvar, och en ersättare spelar klart partiet åt dig. Vill du lämna bordet?
ends-after-deal = Bordet stänger efter den här given.
your-cards = **Dina kort**
you-played = Du spelade { $card }
marked = Att slänga: { $cards }
marked-none = Inga kort valda än.
card-marked = { $card }, markerat
leave-final-lobby = Vill du lämna bordet? Du är sist kvar, så bordet stänger. **Det går inte att ångra.**
leave-final-cash = Vill du lämna bordet? Du är sist kvar, så en ersättare spelar klart en påbörjad giv och bordet stänger. **Det går inte att ångra.**
leave-final-stake = Vill du lämna bordet? Du är sist kvar, så en ersättare spelar genast klart hela partiet och kan förlora det. **Det går inte att ångra.**
left-there = Du har lämnat bordet i <#{ $channel }>.
left-there-away = Du har lämnat bordet i <#{ $channel }>. Din plats blir ledig när en ersättare har spelat klart.
end-confirm = Vill du stänga bordet för alla { $when ->
        [later] efter den här given
       *[now] nu
    }? **Det går inte att ångra.**
end-confirm-stake = Vill du avsluta partiet för alla? Datorn spelar genast klart åt er alla, och det avgör vem som vinner. **Det går inte att ångra.**
table-brought = Bordet ligger nu sist i kanalen.

## The receipt and the summary

receipt-title = Resultat av { $deal }
receipt-rams-made = 🎉 **{ $name }** spelade hem sin rams!
receipt-rams-failed = 💥 **{ $name }** bjöd rams och gick bet.
for-tricks = för { tricks }
receipt-ante = som givare
receipt-from-failed-rams = av någon annans missade rams
receipt-for-made-rams = för någon annans rams
receipt-tricks = Sticken och vem som tog dem
pot-left = { $markers ->
        [0] Potten är tom.
       *[other] Kvar i potten: **{ $markers }**
    }
pot-was-shared = { $reason ->
        [players] Någon kom eller gick, så
        [closing] Bordet stängde, så
        [fresh_pot] Varje giv har en ny pott, så
       *[unrecorded] Varvet tog slut, så
    } potten delades
pot-will-be-shared = { $reason ->
        [players] När någon kommer eller går
        [closing] När bordet stänger
        [fresh_pot] Inför varje ny giv
       *[unrecorded] När varvet tar slut
    } delas potten
pot-antes-paid = De som inte gett la först in { $ante }
pot-antes-due = De som inte gett lägger först in { $ante }
pot-may-be-shared = Byts spelare eller slutar spelet delas potten
pot-shared-you = 🤝 Potten delad: { $change }
pot-to-be-shared-you = 🤝 En spelare tillkommer, så potten delas först: { $change } för dig
score-sheet = Protokoll
closed = stängt
ending-played_out = Alla givar är spelade.
ending-won = Partiet är avgjort.
ending-empty_pot = Alla har gett, och potten är tom.
summary-balance = saldo { $markers }
summary-borrowed = efter avdrag för lån på { $markers }
ending-host = Värden avslutade kvällen.
summary-played-by-computers = Datorn spelade resten av partiet.
ending-abandoned = Alla har gått eller är borta.
ending-idle = Ingen har rört bordet på länge.
ending-unreachable = Jag kunde inte längre skriva i den här kanalen.
ending-admin = En administratör eller klubbledare stängde bordet.
ending-restored = Botten gick tillbaka till en säkerhetskopia, och en av spelarna hade slutat sedan dess.
ending-unplayed = Inga kort delades ut.
points = { $points } poäng
summary-prize = { $markers ->
        [0] 🏆
       *[other] 🏆 vinner { markers }
    }
summary-tie = Vid lika poäng vinner den som sitter närmast efter givaren.
summary-no-markers = Inga saldon har ändrats.
and-more = och { $count } till
chart-description = Ett diagram över varje spelares resultat, giv för giv
chart-forgotten = Okänd
chart-deals = Giv
chart-markers = Vunna marker
chart-points = Poäng
scores-markers = Marker
scores-points = Poäng: först till 0 vinner
