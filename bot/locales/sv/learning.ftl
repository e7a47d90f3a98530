## Practice, the guide and reviews

button-practice = Öva
button-guide = Lär dig spela
button-review = Analys
button-retry = Försök igen
button-show-answer = Visa svaret
button-go-on = Spela vidare
button-new-game = Nytt parti
private-practice = Övning
private-guide = Lär dig spela
private-retry = Nytt försök: de osedda korten ges på nytt
practice-unfinished = Du har ett påbörjat parti med andra inställningar. Vill du fortsätta det, eller börja ett nytt i dess ställe?
private-game-gone = Det partiet är slut, eller så har ett annat tagit dess plats.
players-for-game = Det spelet är för { $fewest } till { $most } spelare.
no-review = Jag kunde inte räkna ut det just nu. Försök igen om en stund.
review-sound = { $count ->
        [0] Du hade inget beslut att fatta.
       *[other] Bra spelat: du gjorde inga fel.
    }
review-faults = { $count ->
        [1] Du kunde ha spelat bättre en gång.
       *[other] Du kunde ha spelat bättre { $count } gånger.
    }
review-only-close-calls = Inget klart fel, men i ett jämnt läge kunde du ha valt bättre.
review-total = Det kostade ungefär { $cost } sammanlagt.
review-close-calls = Jämna val kostade resten: { $cost }.
review-worst = Det här kostade mest
review-decided = Partiet var så gott som avgjort före den här given, så dina beslut kunde inte ändra mycket.
review-gone = Den given går inte att analysera nu. En övning sparar bara sin senaste giv.
review-not-yours = Du spelade inte den given, så det finns inget att analysera.
review-before-play = Före sticken
review-held = Du hade { $cards }
review-chose = Du valde { $move }: { $grade }.
review-luck = 🍀 Du fick { $luck }.
figures-faults = Vad dina beslut kostade
figures-close-calls = Jämna val tillsammans
luck-in-markers = Vad som gav eller kostade marker, jämfört med en vanlig giv med samma pott
luck-in-points = Vad som ändrade din vinstchans, i procentenheter
luck-cards = Korten du fick: **{ $amount }**
luck-decisions = Dina beslut: **{ $amount }**
luck-rest = De andras kort och spel: **{ $amount }**
tenths = { NUMBER($n, minimumFractionDigits: 1) }
guide-try-again = Inte det, den här gången. Lektionen nedan säger vad du ska trycka på.
guide-swedish-1-0 = Först väljer du om du vill spela. Hjärter är **trumf**, den starkaste färgen. Du har varken hjärter eller höga kort, så du skulle inte vinna något och få betala 5. Tryck på **Lägg dig**.
guide-swedish-1-end = Det kostade inget att lägga sig. Den som var kvar tog potten.
guide-swedish-2-0 = Två trumf och ett ess: den här handen bör vinna något. Tryck på **Gå med**.
guide-swedish-2-1 = Nu spelar alla var sitt kort, och det bästa tar **sticket**. De andra måste spela färgen du spelar ut, om de har den. Spela ut ditt spader ess.
guide-swedish-2-2 = Ditt, och värt 1 marker. Den som tar ett stick spelar ut till nästa. Pröva ruter kung.
guide-swedish-2-3 = Esset slog din kung. Nu är klöver utspelat. Du har ingen, så du får spela vad du vill, och även en låg trumf slår deras ess. Spela din lägre hjärter.
guide-swedish-2-4 = Trumfat! Spela nu ut din sista hjärter. Sedan spelar det femte sticket sig självt.
guide-swedish-2-end = Tre stick, tre marker. Ett stick räcker för att slippa böta 5.
guide-swedish-3-0 = De fyra bästa trumfen och ett ess. Med en sådan hand lovar du alla fem sticken: tryck på **Rams!** och bekräfta.
guide-swedish-3-1 = Spela ut din trumf uppifrån, så att deras går åt. Esset först.
guide-swedish-3-2 = Nu kungen.
guide-swedish-3-3 = Damen.
guide-swedish-3-4 = Knekten. Sedan kan ingen trumfa ditt spader ess.
guide-swedish-3-end = Nu kan du spelet. Ett val återstår att pröva: **Byt** ger dig fem osedda kort för en dålig hand.
guide-russian-1-0 = Du vill få ner din poäng till 0. Hjärter är **trumf**, den starkaste färgen. Först får du byta dåliga kort: tryck på dina två klöver och sedan på **Byt kort**.
guide-russian-1-1 = Nu spelar alla var sitt kort, och det bästa tar **sticket**. De andra måste spela färgen du spelar ut, om de har den. Spela ut ditt spader ess.
guide-russian-1-2 = Det drog av 1 från din poäng, och du spelar ut igen. Gör dig av med din lilla ruter.
guide-russian-1-3 = Klöver är utspelat och du har ingen, så du måste trumfa. Även en låg trumf slår ett ess: spela din lägre hjärter.
guide-russian-1-4 = Spela ut din sista hjärter. Sedan spelar det femte sticket sig självt.
guide-russian-1-end = Tre stick drog av 3. Utan stick går du upp 5, så välj **Pass** med en hopplös hand.
guide-russian-2-0 = Senare i partiet: du behöver bara ett stick, och du har den bästa trumfen. Tryck på **Nöjd**.
guide-russian-2-1 = Spela ut trumfess. Inget slår det.
guide-russian-2-2 = Du är på 0, men du vinner bara om du säger till. Spelar du vidare utan ett ord går du upp 5. Tryck på **Partija!**
guide-russian-2-end = Du har vunnit, och nu kan du spelet.
private-daily = Dagens givar
button-daily = Spela dagens givar
button-result = Se resultatet
button-share = Dela
daily-expert = Svår dator
daily-same-cards = samma kort för alla
daily-result-markers = marker **{ $result }**
daily-result-points = avskrivna poäng **{ $result }**
daily-result-added = pålagda poäng **{ $result }**
daily-chart-markers = Vunna marker
daily-chart-points = Avskrivna poäng
daily-rank = Plats { $rank } av { $count }
daily-streak = dagar i följd: { $days }
daily-next = Nya givar: { $time }
daily-review = **Analys** av en giv:
daily-played = Du har haft dagens försök. Nästa kommer <t:{ $time }:R>.
daily-lapsed = De givarna är mer än en dag gamla och har förfallit. `/rams dagens` har dagens.
daily-shared = Du har redan delat det resultatet.
daily-may-not-share = Du får inte skriva i den här kanalen. Dela från en där du får.
daily-best = 🏆 { $game }, bäst i går av { $count }: **{ $names }** · { $score }
daily-ready = Dagens fem givar väntar.

## Ratings, and the judgements in a summary

button-rating = Spelstyrka
rating-provisional = preliminär
rating-rank = plats { $rank }
rating-none = **{ $name }**: ingen spelstyrka än. Det behövs { $deals } givar: i dagens givar, på en kortkväll eller om marker.
rating-too-few = En placering ges efter { $deals } givar. Spelade hittills: { $played }.
rating-withheld = **{ $name }**: ingen spelstyrka just nu.
rating-unfinished = Fler än { $most } av dina senaste givar spelades inte klart, i dagens givar eller vid ett bord. En sådan giv slutar räknas efter { $deals } till.
rating-about = Spelstyrkan mäter dina beslut, inte dina kort. Datorerna: lätt { $easy }, medel { $plain }, svår { $expert }.
rating-chart = Ett diagram över spelstyrkan under de senaste givarna, från { $first } till { $last }
rating-chart-deals = De senaste givarna
best-by-decisions = 🧠 Bästa besluten: **{ $name }**
summary-luck = 🍀 Tur: { $players }
summary-luck-of = { $luck } för { $names }
summary-luck-even = medelbra kort för alla
cards-were-great = mycket bra kort
cards-were-good = bra kort
cards-were-average = medelbra kort
cards-were-poor = dåliga kort
cards-were-awful = mycket dåliga kort
button-figures = Siffror
figures-luck-markers = Hur många marker mer än genomsnittet de utdelade händerna var värda. Varje hand värderas som i en första giv, så inga val räknas in.
figures-luck-points = Hur mycket de utdelade händerna ökade vinstchansen, i procentenheter. Varje hand värderas som i en första giv, så inga val räknas in.
figures-gone = Det bordets siffror finns inte kvar.
