## The Russian game: its name, screens, house rules, manual and reasons.

game-russian = Rysk rams

hand-out-russian = Du har passat
prompt-pick-russian = Tryck först på korten du byter ({ $stock } nya finns kvar).
sat-out-russian = passade
choice-russian-keep = Varje stick drar av 1 från din poäng. Utan stick går du upp 5.
choice-russian-exchange = Spela, med nya kort för dem du markerar.
choice-russian-pass = Stå över given, gratis.

preset-mushka = Musjka
preset-aces = Ess
presets-russian = Nybörjare är ett kort parti. I Musjka och Ess väger essen tyngre.
rule-deck = Kortlek
rule-deck-about = Spelas med { $value } kort.
rule-start = Startpoäng
rule-start-about = Alla börjar på { $value }, och den som först når 0 vinner.
rule-party_call = Vinst på noll
rule-party_call-brief = { $value ->
        [auto] Noll vinner utan rop
       *[manual] Noll vinner med rop
    }
rule-party_call-manual = Med rop
rule-party_call-auto = Automatiskt
rule-party_call-about = { $value ->
       *[manual] Vid noll måste du ropa ”Partija!”; att glömma kostar 5.
        [auto] Sticket som når noll vinner, utan rop.
    }
rule-four_jacks = Fyra knektar
rule-four_jacks-about = Den som har alla fyra knektarna vinner partiet direkt.
rule-queen_of_spades = Spader dam
rule-queen_of_spades-about = Den som har henne måste behålla henne och spela: −5 med stick, +10 utan.
rule-aces = Ess
rule-aces-about = Ett ess måste du behålla och spela med. ♠︎ 5, ♣︎ 10, ♦︎ 15, ♥︎ 20: dras av med stick, läggs till utan. Partiet börjar normalt på 100.
rule-four_aces = Fyra ess
rule-four_aces-brief = { $value ->
        [fifty] Fyra ess skriver av femtio
       *[wins] Fyra ess vinner
    }
rule-four_aces-wins = Vinst
rule-four_aces-fifty = Femtio
rule-four_aces-about = { $value ->
       *[wins] Med regeln Ess vinner alla fyra partiet direkt.
        [fifty] Med regeln Ess skriver alla fyra av 50, och de andra går upp 5.
    }
rule-mushka = Musjka
rule-mushka-about = Den som har spader ess måste behålla det och spela. Som utspel tar det sticket och drar av 5 (10 som trumf). Knektpar räknas inte.
rule-no_exchange_at_five = Inget byte på fem
rule-no_exchange_at_five-about = Med 5 poäng eller färre spelar du med korten du fick.
rule-eldest_must_play = Första spelaren måste spela
rule-eldest_must_play-about = Spelaren till vänster om givaren får inte passa.
rule-no_third_pass = Inget tredje pass
rule-no_third_pass-about = Ingen får passa tre givar i rad.
rule-no_pass_at_five = Inget pass på fem
rule-no_pass_at_five-about = Med 5 poäng eller färre får du inte passa.
manual-russian =
    Följ färg; kan du inte det måste du spela trumf.

    Bli först med att skriva av dina { $start } poäng. Välj:
    - **Nöjd** eller **Byt kort**: du är med. Varje stick skriver av 1. Utan stick går du upp 5.
    - **Pass**: stå över given. Givaren får inte passa, men får ta trumfkortet.

    { $party_call ->
        [auto] Sticket som tar dig till noll vinner partiet.
       *[manual] Tryck på **Partija!** vid noll. Spelar du vidare går du upp 5.
    }
manual-russian-details =
    - Två till fem spelar, med { $deck } kort. Förhand, till vänster om givaren, väljer först, och den första som är med spelar ut.
    - Om alla andra passar skriver givaren av 5.
    - Fem kort i samma färg skriver av 5 och avslutar given. Är de trumf går alla andra upp 5.{ $mushka ->
        [on] { "" }
       *[off] { "\u000A" }- Ett knektpar, klöver med spader eller hjärter med ruter, skriver av 5, med eller utan stick.
    }
    - Står någon på noll eller lägre när en giv är slut vinner den lägsta, utan rop. Lägst vinner också när givarna tar slut.
    - Vinnaren tar alla insatser.

reason-dealer_alone = alla andra passade
reason-five_of_a_suit = fem i samma färg
reason-five_trumps = fem trumf
reason-missed_call = glömt rop
reason-jack_pair = knektpar
announced-jack_pair-1 = { $name }: { $card } första knekten i paret!
announced-jack_pair-2 = { $name }: { $card } andra knekten i paret, värt −5!
reason-four_jacks = fyra knektar
reason-queen_of_spades = spader dam
reason-aces = ess
reason-four_aces = fyra ess
reason-mushka = musjka
refusal-stock_short = Talongen har för få kort kvar för det bytet.
refusal-dealer_must_play = Givaren får inte passa.
refusal-eldest_must_play = Förhand, till vänster om givaren, får inte passa.
refusal-no_third_pass = Du får inte passa tre givar i rad.
refusal-no_pass_at_five = Med 5 poäng eller färre får du inte passa.
refusal-no_exchange_at_five = Med 5 poäng eller färre får du inte byta kort.

rules-clash-russian = Musjka och Ess går inte ihop: de använder spader ess på var sitt sätt. Slå av den andra regeln först.
