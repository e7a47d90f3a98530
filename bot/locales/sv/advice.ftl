## Why a move is better than another. Each follows "Fold: " or the like.
## $percent is a chance after this move, and $other the same chance after the other move.

hint-only_move = du har inget annat val.
hint-wins = det vinner partiet.
hint-nearly_wins = då vinner du så gott som säkert partiet i den här given.
hint-may_win = då vinner du partiet redan i den här given i { $percent } % av fallen, mot annars { $other } %.
hint-holds_off = då vinner någon annan partiet i den här given i { $percent } % av fallen, mot annars { $other } %.
hint-sure_write_off = du skriver av { $points } för { $reason }.
hint-write_off = då skriver du av { $points } för { $reason } i { $percent } % av fallen, mot annars { $other } %.
hint-stays_out = { $verb ->
        [swap] även med nya kort
       *[other] med en sådan hand
    } blir du utan stick { $tenths ->
        [10] nästan varje gång
        [0] då och då
        [1] 1 gång av 10
       *[other] { $tenths } gånger av 10
    }, och får böta.
hint-no_trick = då blir du { $percent ->
        [0] nästan aldrig utan stick, mot annars i { $other } % av fallen
       *[other] utan stick i { $percent } % av fallen, mot annars { $other } %
    }.
hint-tricks = då får du i snitt { $tricks } stick, mot annars { $other }.
hint-earns = du får i snitt { $tricks } stick, och blir { $percent ->
        [0] nästan aldrig utan
       *[other] utan i { $percent } % av fallen
    }.
hint-all_five = då tar du alla fem sticken i { $percent } % av fallen.
hint-risky_rams = en rams skulle gå bet i { $other } % av fallen.
hint-lost_rams = ramsen är så gott som förlorad, vad du än spelar.
hint-stops_rams = då går ramsen bet i { $percent } % av fallen, mot annars { $other } %.
hint-dodges_rams = då får du betala för någons rams i { $percent } % av fallen, mot annars { $other } %.
hint-may_bid = då räcker de nya korten till en rams i { $percent } % av fallen.
hint-left_alone = då står alla andra över i { $percent } % av fallen, och du { $scoring ->
        [points] skriver av 5
       *[markers] vinner marker
    } utan spel.
hint-contests = annars { $scoring ->
        [points] skriver givaren av 5
       *[markers] vinner någon marker
    } utan spel i { $other } % av fallen.
hint-others = det ger dig inte fler stick, men de andra får det sämre.
hint-even = { $tricks ->
        [0] inget annat är klart bättre.
       *[other] du får i snitt { $tricks } stick, och inget annat är klart bättre.
    }
hint-judgement = det går bäst på det hela taget.

## The best move and the others. $cost is one of the two `worth` messages.

advice-take = { $stress }Ta{ $stress } { $turned }, lägg bort { $given }
also-fine = Går också bra: { $moves }.
not-this = { $move } vore sämre.
grade-and-cost = { $grade } som kostar ungefär { $cost }
worth-markers = { NUMBER($amount, minimumFractionDigits: 1) } marker
worth-points = { NUMBER($amount, minimumFractionDigits: 1) } procentenheter av vinstchansen
worth-with-error = { $worth } (± { $error })

## `rams review`

grade-slip = en miss
grade-mistake = ett misstag
grade-blunder = en tabbe
review-game = { $game }. Trumfkortet är { $card }.
review-seat = { $name }. Beslut: { $count }. Sammanlagt kostar de { $cost }.
review-seat-sound = { $name }. Beslut: { $count }. Inget att anmärka på.
review-fault = Drag { $number }, med { $hand } på hand: { $move } – { $grade } som kostar { $cost }.
review-better = { $move } är bättre: { $why }
