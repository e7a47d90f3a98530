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
private-retry = Nytt försök
retry-question = Här valde du { $move }. Vad är bättre?
retry-afresh = Korten du inte hade sett är givna på nytt.
retry-right = ✅ Rätt! { $move }: { $why }
retry-wrong = ❌ Nej: { $move } är { $fault }.
retry-luck-aside = Det är valet som bedöms, inte hur korten föll.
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
review-total = Sammanlagt kostade dina val ungefär { $cost }.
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
private-daily = Dagens givar
button-daily = Spela dagens givar
button-result = Se resultatet
button-share = Dela
daily-expert = Svår dator
daily-same-cards = samma kort för alla
daily-result-markers = **{ $result }** { $count ->
        [one] mark
       *[other] marker
    }
daily-result-points = skrev av **{ $count }**
daily-result-added = gick upp **{ $count }**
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
daily-best = 🏆 Bäst i går: **{ $names }**
daily-finishers = { $count } spelade
daily-ready = Dagens fem givar väntar.

## Ratings, and the judgements in a summary

button-rating = Spelstyrka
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
