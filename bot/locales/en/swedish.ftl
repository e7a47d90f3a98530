## The Swedish game: its name, screens, house rules, manual and reasons.

game-swedish = Swedish Rams

hand-out-swedish = You folded
prompt-pick-swedish = { $stock ->
        [5] Five unseen cards, or as many as you first tap.
       *[other] Tap up to { $stock } cards to trade unseen.
    } Then you can't fold.
sat-out-swedish = folded
choice-swedish-join =
    Play. Each trick you win earns { $payout ->
        [fifth] a fifth of the pot
       *[one] 1
    }. Win none, and you pay 5.
choice-swedish-fold =
    Sit this deal out, free{ $rams_recalls_folded ->
        [on] , unless rams is bid.
       *[off] .
    }
choice-swedish-swap = Five new cards, free. Then you can't fold.
choice-swedish-rams = Promise all five tricks. Win { $stake }, or pay { $stake }.

preset-cutthroat = Cut-throat
presets-swedish = Beginners swap more freely. Cut-throat is stricter and pays more.
rule-duty = What you must play
rule-duty-brief = { $value ->
        [trump] Follow suit or trump
        [beat] Beat if you can
       *[follow] Follow suit
    }
rule-duty-follow = Follow suit
rule-duty-trump = Suit or trump
rule-duty-beat = Beat if you can
rule-duty-about = { $value ->
       *[follow] Follow suit if you can. If not, any card will do.
        [trump] If you can't follow suit, you must play a trump.
        [beat] Follow suit or trump, and beat the best card if you can.
    }
rule-open_swap = Open swap
rule-open_swap-about = Everybody sees the cards that are given up and taken in a swap.
rule-partial_swap = Swap some cards
rule-partial_swap-about = You may swap one to four cards, and not only all five.
rule-walkover = If all others fold
rule-walkover-brief = { $value ->
        [five] The last one in wins five
       *[pot] The last one in wins the pot
    }
rule-walkover-pot = The pot
rule-walkover-five = Five
rule-walkover-about = { $value ->
       *[pot] The last player takes the pot.
        [five] The last player takes only 5.
    }
rule-payout = A trick earns
rule-payout-brief = { $value ->
        [fifth] A trick earns a fifth of the pot
       *[one] A trick earns one
    }
rule-payout-one = One
rule-payout-fifth = A fifth
rule-payout-about = { $value ->
       *[one] One marker from the pot.
        [fifth] A fifth of the pot.
    }
rule-rams_recalls_folded = All against rams
rule-rams_recalls_folded-about = When somebody taps Rams!, those who folded must play too.
manual-swedish =
    { $duty ->
        [trump] Follow the first suit; if you can't, you must trump.
        [beat] Follow the first suit or else trump, and beat the best card if you can.
       *[follow] Follow the first suit if you can.
    }

    The dealer puts 5 markers in the pot. Then choose:
    - **Join**: each trick earns { $payout ->
        [fifth] a fifth of the pot
       *[one] 1
    }. Take none, and you pay 5.
    - **Fold**: sit this deal out, free.
    - **Swap**: { $partial_swap ->
        [on] trade any of your cards for unseen ones
       *[off] five new cards
    }, free. Then you can't fold.
    - **Rams!**: promise every trick. Win the pot and 5 from each rival, or pay as much.
manual-swedish-details =
    - Three to six play, with 32 cards; six use 36. You need 10 markers to be dealt in.
    - You choose in turn from the dealer's left, and the first who is in plays the first card. A trick's taker leads next.
    - { $partial_swap ->
        [on] Players can swap while the five extra cards last
       *[off] Only one player can swap
    }, and then can't fold.
    - If all but one fold, that one takes { $walkover ->
        [five] 5
       *[pot] the pot
    }.
    - A rams bid ends the choosing: { $rams_recalls_folded ->
        [on] everybody is in, even those who folded
       *[off] those yet to choose are in
    }, and the bidder leads. You can bid only if you could pay. At the first lost trick the bidder doubles the pot and pays each opponent 5.
    - { $fresh_pot ->
        [on] What a deal leaves in the pot is shared equally.
       *[off] The pot carries over.
    } When the players change or the table closes, those yet to deal in the round pay their 5, and the pot is shared equally.

reason-walkover = all others folded
reason-rams_made = rams made
reason-rams_failed = rams failed
refusal-bound_by_swap = After a swap you must join or bid rams.
refusal-extra_hand_gone = Somebody else has swapped.
refusal-extra_hand_short = The extra hand has too few cards left for that swap.
refusal-whole_swap_only = At this table only the whole hand can be swapped.
refusal-cannot_afford_rams = You have too few markers to pay for a failed rams.
