## The leaks on one's own profile

leaks-heading = Dina dyraste vanor
button-habits-in = Vanor: { $game }
leaks-too-soon = Spela några givar till, så säger jag vilka vanor som kostar dig mest.
leaks-none = Ingen dyr vana syns i dina senaste givar.
leak-cost-markers = Ungefär { markers } per kväll
leak-cost-points = Kostar dig ungefär 1 parti av { $games }
leak-shrinking = 📉 minskar
leak-steady = oförändrat
leak-growing = 📈 ökar
habit-misses_the_call = Du glömmer att ropa Partija!
habit-bids_too_often = Du bjuder rams för djärvt
habit-bids_too_seldom = Du missar lägen för rams
habit-swaps_too_seldom = Du byter för sällan
habit-swaps_too_often = Du byter för ofta
habit-plays_too_often = Du går med på för svaga kort
habit-plays_too_seldom = Du står över med kort som skulle löna sig
habit-gives_up_trumps = Du byter bort trumf
habit-gives_up_jacks = Du byter bort knektar
habit-gives_up_high_cards = Du byter bort ess och kungar
habit-exchanges_too_many = Du byter för många kort
habit-exchanges_too_few = Du behåller kort som du borde byta
habit-gives_up_the_wrong_cards = Du byter fel kort
habit-takes_the_turned_card = Du tar det uppvända trumfkortet för ofta
habit-leaves_the_turned_card = Du låter det uppvända trumfkortet ligga
habit-leads_trumps_too_often = Du spelar ut trumf för tidigt
habit-leads_trumps_too_seldom = Du spelar ut trumf för sällan
habit-leads_too_high = Du spelar ut höga kort för tidigt
habit-leads_too_low = Du spelar ut lågt när ett högt kort ger mer
habit-wastes_trumps = Du slösar med trumf
habit-saves_trumps = Du sparar trumf som borde spelas
habit-grabs_tricks = Du slåss om stick som du borde släppa
habit-lets_tricks_go = Du släpper stick som du kunde ta
habit-beats_too_high = Du sticker över med onödigt höga kort
habit-beats_too_low = Du lägger för lågt för att behålla sticket
habit-throws_high_cards = Du slänger bra kort i förlorade stick

## A drill

button-drill = Träna
button-drill-next = Nästa
button-drill-again = Fem till
button-choose = Välj
drill-number = { $number } av { $count }
drill-to-come = { $count ->
        [0] Du väljer sist
       *[other] { $count } spelare väljer efter dig
    }
drill-given-up = Du bytte bort { $cards }
drill-which = Vilket är bäst?
drill-right = ✅ Rätt.
drill-wrong = ❌ Du valde { $move }. Det andra är bättre.
drill-own = Här valde du en gång fel i en giv. Färgerna är ombytta.
drill-score = Du fick { $right } rätt av { $count }
drill-misses-return = Det du missade kommer snart tillbaka.
drill-gone = Den träningen är slut. Börja en ny från `/rams profil`.
