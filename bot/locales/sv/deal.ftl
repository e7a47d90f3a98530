## Cards

rank-11 = Kn
rank-12 = D
rank-13 = K
rank-14 = E

## What happens in a deal

chose-join = { $name } går med
chose-fold = { $name } lägger sig
chose-rams = { $name } bjuder rams: alla fem sticken
chose-swap = { $name } byter { $count ->
        [5] till extrahanden
        [one] ett kort
       *[other] { $count } kort
    }
chose-pass = { $name } passar
chose-keep = { $name } är nöjd
chose-exchange = { $name } byter { $count ->
        [one] ett kort
       *[other] { $count } kort
    }
chose-take = { $name } tar trumfkortet
chose-leave = { $name } låter trumfkortet ligga
chose-party = { $name } ropar ”Partija!”
chose-silent = { $name } ropar inte
drew = { $name } byter { $given } mot { $taken }
played = { $name } spelar { $card }
took-trick = { $name } tar sticket
showed = { $name } visar { $cards }: { $reason }
won-game = { $name } vinner partiet
gained = { $name } går upp { $points } ({ $reason })
wrote-off = { $name } skriver av { $points } ({ $reason })
paid-pot = { $payer } betalar { $markers } till potten ({ $reason })
paid-player = { $payer } betalar { $markers } till { $payee } ({ $reason })
took-from-pot = { $payee } tar { $markers } ur potten ({ $reason })

## Why markers or points moved. These stand in lists, as in "−5 inget stick".

reason-ante = givarens insats
reason-tricks = stick
reason-no_trick = inget stick

## Why the rules refuse a move

refusal-deal_over = Given är slut.
refusal-not_now = Det draget går inte att göra just nu.
refusal-card_count = Det är fel antal kort för det draget.
refusal-not_held = Det kortet finns inte på handen.
refusal-must_follow = Du måste följa färg.
refusal-must_trump = Du kan inte följa färg, så du måste spela trumf.
refusal-must_beat = Du måste sticka över om du kan.
refusal-card_binds = Ett bindande kort får inte bytas bort, och den som har det får inte passa.
refusal-call_not_due = För tidigt: ropa när ett stick har tagit dig ner till noll.
