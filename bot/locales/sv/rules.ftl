## House rules: a name, a label for each value, and one line of explanation.

house-rules-title = Husregler · { $game }
button-more-rules = Fler regler ({ $page }/{ $pages })
button-done = Klar
rule-on = På
rule-off = Av
preset-classic = Klassisk
preset-beginners = Nybörjare
preset-cutthroat = Tuff
preset-mushka = Musjka
preset-aces = Ess

rule-duty = Tvång
rule-duty-follow = Färg
rule-duty-trump = Trumf
rule-duty-beat = Överstick
rule-duty-about = { $value ->
       *[follow] Följ färg om du kan; annars får du spela vad du vill.
        [trump] Kan du inte följa färg måste du spela trumf.
        [beat] Följ färg eller trumfa, och stick över om du kan.
    }
rule-open_swap = Öppet byte
rule-open_swap-about = Alla ser korten som byts.
rule-partial_swap = Delbyte
rule-partial_swap-about = Byt ett till fyra kort, så länge extrahanden räcker.
rule-walkover = Ensam kvar
rule-walkover-pot = Potten
rule-walkover-five = Fem
rule-walkover-about = { $value ->
       *[pot] När alla andra lägger sig tar den sista spelaren potten.
        [five] När alla andra lägger sig tar den sista spelaren bara 5.
    }
rule-payout = Ett stick ger
rule-payout-one = En mark
rule-payout-fifth = En femtedel
rule-payout-about = { $value ->
       *[one] En mark ur potten.
        [fifth] En femtedel av potten.
    }
rule-rams_recalls_folded = Alla med på rams
rule-rams_recalls_folded-about = När någon bjuder rams är de som har lagt sig med igen.

rule-deck = Kortlek
rule-deck-about = Spelas med { $value } kort.
rule-start = Startpoäng
rule-start-about = Alla har { $value } poäng att skriva av.
rule-party_call = Ropet
rule-party_call-manual = Manuellt
rule-party_call-auto = Automatiskt
rule-party_call-about = { $value ->
       *[manual] Vid noll måste du ropa ”Partija!”; att glömma kostar 5.
        [auto] Sticket som når noll vinner, utan rop.
    }
rule-four_jacks = Fyra knektar
rule-four_jacks-about = Den som har alla fyra knektarna vinner partiet direkt.
rule-queen_of_spades = Spader dam
rule-queen_of_spades-about = Hon binder den som har henne: −5 med stick, +10 utan.
rule-aces = Ess
rule-aces-about = De binder och är värda ♠︎ 5, ♣︎ 10, ♦︎ 15, ♥︎ 20: minus med stick, plus utan. Partiet börjar på 100 om du inte väljer annat.
rule-four_aces = Fyra ess
rule-four_aces-wins = Vinst
rule-four_aces-fifty = Femtio
rule-four_aces-about = { $value ->
       *[wins] Med regeln Ess vinner alla fyra partiet direkt.
        [fifty] Med regeln Ess skriver alla fyra av 50, och de andra går upp 5.
    }
rule-mushka = Musjka
rule-mushka-about = Spader ess binder. Som utspel är det oslagbart och skriver av 5 (10 som trumf). Inga knektpar.
rule-no_exchange_at_five = Inget byte på fem
rule-no_exchange_at_five-about = Med 5 poäng eller färre spelar du med korten du fick.
rule-eldest_must_play = Förhand måste spela
rule-eldest_must_play-about = Spelaren till vänster om givaren får inte passa.
rule-no_third_pass = Inget tredje pass
rule-no_third_pass-about = Ingen får passa tre givar i rad.
rule-no_pass_at_five = Inget pass på fem
rule-no_pass_at_five-about = Med 5 poäng eller färre får du inte passa.

## `/rams rules`. The short page must fit one phone screen.

button-details = Detaljer
manual-house-rules = Husregler här, som går före reglerna ovan
manual-swedish =
    Ta stick och vinn marker. Givaren lägger 5 i potten, du får fem kort och ett uppvänt kort anger trumf. Välj sedan:
    - **Gå med**: varje stick ger 1. Utan stick betalar du 5.
    - **Lägg dig**: stå över given, gratis.
    - **Byt**: ta extrahanden osedd och spela med den.
    - **Rams!**: lova alla fem sticken och vinn potten och 5 av varje motspelare, eller betala lika mycket.

    Följ färg om du kan. Högsta trumf tar sticket, annars högsta kortet i den utspelade färgen. Ess är högst.
manual-swedish-details =
    - Tre till sex spelar, med 32 kort; sex spelar med 36. Du behöver 10 marker för att få kort.
    - Förhand, till vänster om givaren, väljer först, och den första som är med spelar ut. Den som tar ett stick spelar ut till nästa.
    - Bara en spelare kan byta, och måste sedan gå med eller bjuda rams.
    - Om alla utom en lägger sig tar den spelaren potten.
    - Bjuder någon rams är valen slut: de som inte har valt är med, och budgivaren spelar ut. Du får bara bjuda om du kan betala. Vid första förlorade sticket dubblar budgivaren potten och betalar 5 till varje motspelare.
    - Potten ligger kvar till nästa giv. Det som återstår när bordet stänger delas efter hur många givar var och en har spelat.
manual-russian =
    Bli först med att skriva av dina { $start } poäng. Du får fem kort och ett uppvänt kort anger trumf. Välj sedan:
    - **Nöjd** eller **Byt kort**: du är med. Varje stick skriver av 1. Utan stick går du upp 5.
    - **Pass**: stå över given. Givaren får inte passa, men får ta trumfkortet.

    Följ färg; kan du inte det måste du spela trumf. Högsta trumf tar sticket, annars högsta kortet i den utspelade färgen. Ess är högst.
    { $party_call ->
        [auto] Sticket som tar dig till noll vinner partiet.
       *[manual] När ett stick tar dig till noll: tryck på **Partija!** innan du spelar vidare, annars går du upp 5.
    }
manual-russian-details =
    - Två till fem spelar, med 36 kort. Förhand, till vänster om givaren, väljer först, och den första som är med spelar ut.
    - Om alla andra passar skriver givaren av 5.
    - Fem kort i samma färg skriver av 5 och avslutar given. Är de trumf går alla andra upp 5.
    - De två röda eller de två svarta knektarna («мальцы») skriver av 5, med eller utan stick.
    - Står någon på noll eller lägre när en giv är slut vinner den lägsta, utan rop. Lägst vinner också när givarna tar slut.
    - Vinnaren tar alla insatser.
manual-table = Om tiden tar slut lägger du dig eller passar, eller så gör datorn ditt drag. Händer det två gånger i rad tar en ersättare över tills du trycker igen. Knappen **Hand** tar alltid fram dina kort.
