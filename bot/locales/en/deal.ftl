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
announced-jack-1 = { $name }: { $card } first of a pair of jacks!
announced-jack-2 = { $name }: { $card } second of a pair of jacks!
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
reason-walkover = all others folded
reason-rams_made = rams made
reason-rams_failed = rams failed
reason-dealer_alone = all others passed
reason-five_of_a_suit = five of a suit
reason-five_trumps = five trumps
reason-missed_call = missed call
reason-jack_pair = pair of jacks
reason-four_jacks = four jacks
reason-queen_of_spades = queen of spades
reason-aces = aces
reason-four_aces = four aces
reason-mushka = mushka

## Why the rules refuse a move

refusal-deal_over = The deal is over.
refusal-not_now = That move is not open at this point of the deal.
refusal-card_count = That is the wrong number of cards for this move.
refusal-not_held = That card is not in the hand.
refusal-must_follow = You must follow suit.
refusal-must_trump = You can't follow suit, so you must play a trump.
refusal-must_beat = You must beat the best card if you can.
refusal-bound_by_swap = After a swap you must join or bid rams.
refusal-extra_hand_gone = The extra hand is taken.
refusal-extra_hand_short = The extra hand has too few cards left for that swap.
refusal-whole_swap_only = At this table only the whole hand can be swapped.
refusal-cannot_afford_rams = You have too few markers to pay for a failed rams.
refusal-stock_short = The stock has too few cards left for that exchange.
refusal-dealer_must_play = The dealer may not pass.
refusal-eldest_must_play = Whoever sits left of the dealer must play.
refusal-no_third_pass = You may not pass three deals running.
refusal-no_pass_at_five = With 5 points or fewer you may not pass.
refusal-no_exchange_at_five = With 5 points or fewer you may not change cards.
refusal-card_binds = A binding card can't be given up, and its holder may not pass.
refusal-call_not_due = Too early: call when a trick has brought your score to zero.
