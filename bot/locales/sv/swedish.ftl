## The Swedish game: its name, screens, house rules, manual and reasons.

game-swedish = Svensk rams

hand-out-swedish = Du har lagt dig
prompt-pick-swedish = { $stock ->
        [5] Fem osedda kort, eller så många som du först trycker på.
       *[other] Tryck på högst { $stock } kort att byta osedda.
    } Sedan får du inte lägga dig.
sat-out-swedish = lade sig
choice-swedish-join =
    Varje stick ger { $payout ->
        [fifth] en femtedel av potten
       *[one] 1
    }. Utan stick betalar du 5.
choice-swedish-fold =
    Stå över gratis{ $rams_recalls_folded ->
        [on] , om ingen bjuder rams.
       *[off] .
    }
choice-swedish-swap = Fem nya kort, gratis. Sedan får du inte lägga dig.
choice-swedish-rams = Lova alla fem sticken. Vinn { $stake }, eller betala { $stake }.

preset-cutthroat = Tuff
presets-swedish = Nybörjare byter friare. Tuff är strängare och ger mer.
rule-duty = Vad du måste spela
rule-duty-brief = { $value ->
        [trump] Färg eller trumf
        [beat] Stick över om du kan
       *[follow] Följ färg
    }
rule-duty-follow = Följa färg
rule-duty-trump = Färg eller trumf
rule-duty-beat = Sticka över
rule-duty-about = { $value ->
       *[follow] Följ färg om du kan; annars får du spela vad du vill.
        [trump] Kan du inte följa färg måste du spela trumf.
        [beat] Följ färg, annars trumfa, och stick över om du kan.
    }
rule-open_swap = Öppet byte
rule-open_swap-about = Alla ser korten som byts.
rule-partial_swap = Delbyte
rule-partial_swap-about = Du får byta ett till fyra kort, och inte bara alla fem.
rule-walkover = Ensam kvar
rule-walkover-brief = { $value ->
        [five] Ensam kvar ger fem
       *[pot] Ensam kvar ger potten
    }
rule-walkover-pot = Potten
rule-walkover-five = Fem
rule-walkover-about = { $value ->
       *[pot] När alla andra lägger sig tar den sista spelaren potten.
        [five] När alla andra lägger sig tar den sista spelaren bara 5.
    }
rule-payout = Ett stick ger
rule-payout-brief = { $value ->
        [fifth] Ett stick ger en femtedel av potten
       *[one] Ett stick ger en mark
    }
rule-payout-one = En mark
rule-payout-fifth = En femtedel
rule-payout-about = { $value ->
       *[one] En mark ur potten.
        [fifth] En femtedel av potten.
    }
rule-rams_recalls_folded = Alla med på rams
rule-rams_recalls_folded-about = När någon bjuder rams är de som har lagt sig med igen.
manual-swedish =
    { $duty ->
        [trump] Följ färg; kan du inte det måste du spela trumf.
        [beat] Följ färg, annars trumfa, och stick över om du kan.
       *[follow] Följ färg om du kan.
    }

    Givaren lägger 5 marker i potten. Välj sedan:
    - **Gå med**: varje stick ger { $payout ->
        [fifth] en femtedel av potten
       *[one] 1
    }. Utan stick betalar du 5.
    - **Lägg dig**: stå över given, gratis.
    - **Byt**: { $partial_swap ->
        [on] byt valfria kort mot osedda
       *[off] fem nya kort
    }, gratis. Sedan får du inte lägga dig.
    - **Rams!**: lova alla stick. Vinn potten och 5 av var och en, eller betala lika mycket.
manual-swedish-details =
    - Tre till sex spelar, med 32 kort; sex spelar med 36. Du behöver 10 marker för att få kort.
    - Förhand, till vänster om givaren, väljer först, och den första som är med spelar ut. Den som tar ett stick spelar ut till nästa.
    - { $partial_swap ->
        [on] Man kan byta så länge de fem extrakorten räcker
       *[off] Bara en spelare kan byta
    }, och måste sedan gå med eller bjuda rams.
    - Om alla utom en lägger sig tar den spelaren { $walkover ->
        [five] 5
       *[pot] potten
    }.
    - Bjuder någon rams får ingen mer välja: { $rams_recalls_folded ->
        [on] alla är med, även de som har lagt sig
       *[off] de som inte har valt är med
    }, och budgivaren spelar ut. Du får bara bjuda om du kan betala. Vid första förlorade sticket dubblar budgivaren potten och betalar 5 till varje motspelare.
    - { $fresh_pot ->
        [on] Det som en giv lämnar i potten delas lika.
       *[off] Potten ligger kvar till nästa giv.
    } När spelarna byts eller bordet stänger betalar de som inte har gett i varvet sina 5, och potten delas lika.

reason-walkover = alla andra lade sig
reason-rams_made = hemspelad rams
reason-rams_failed = bet på rams
refusal-bound_by_swap = Efter ett byte måste du gå med eller bjuda rams.
refusal-extra_hand_gone = Någon annan har redan bytt.
refusal-extra_hand_short = Extrahanden har för få kort kvar för det bytet.
refusal-whole_swap_only = Vid det här bordet kan man bara byta hela handen.
refusal-cannot_afford_rams = Dina marker räcker inte till en bet på rams.
