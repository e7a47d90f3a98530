## Cards

rank-11 = J
rank-12 = Q
rank-13 = K
rank-14 = A

## What happens in a deal

chose-join = { $name } joins
chose-fold = { $name } folds
chose-rams = { $name } bids rams: all five tricks
chose-swap = { $name } swaps { $count ->
        [5] for the extra hand
        [one] one card
       *[other] { $count } cards
    }
chose-pass = { $name } passes
chose-keep = { $name } keeps the hand
chose-exchange = { $name } exchanges { $count ->
        [one] one card
       *[other] { $count } cards
    }
chose-take = { $name } takes the turned card
chose-leave = { $name } leaves the turned card
chose-party = { $name } calls “Partiya!”
chose-silent = { $name } does not call
drew = { $name } gives up { $given } for { $taken }
played = { $name } plays { $card }
took-trick = { $name } takes the trick
showed = { $name } shows { $cards }: { $reason }
won-game = { $name } wins the game
gained = { $name } gains { $points } ({ $reason })
wrote-off = { $name } writes off { $points } ({ $reason })
paid-pot = { $payer } pays { $markers } into the pot ({ $reason })
paid-player = { $payer } pays { $markers } to { $payee } ({ $reason })
took-from-pot = { $payee } takes { $markers } from the pot ({ $reason })

## Why markers or points moved. These stand in lists, as in "−5 no trick".

reason-ante = ante
reason-tricks = tricks
reason-no_trick = no trick

## Why the rules refuse a move

refusal-deal_over = The deal is over.
refusal-not_now = That move is not open at this point of the deal.
refusal-card_count = That is the wrong number of cards for this move.
refusal-not_held = That card is not in the hand.
refusal-must_follow = You must follow suit.
refusal-must_trump = You can't follow suit, so you must play a trump.
refusal-must_beat = You must beat the best card if you can.
refusal-card_binds = A binding card can't be given up, and its holder may not pass.
refusal-call_not_due = Too early: call when a trick has brought your score to zero.
