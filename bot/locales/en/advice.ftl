## Why a move is better than another. Each follows "Fold: " or the like.
## $percent is a chance after this move, and $other the same chance after the other move.

hint-only_move = you have no other choice.
hint-wins = it wins the game.
hint-nearly_wins = you are then all but sure to win the game in this deal.
hint-may_win = you win the game in this deal { $percent }% of the time, instead of { $other }%.
hint-holds_off = somebody else wins the game in this deal { $percent }% of the time, instead of { $other }%.
hint-sure_write_off = you write off { $points } ({ $reason }).
hint-write_off = you write off { $points } ({ $reason }) { $percent }% of the time, instead of { $other }%.
hint-stays_out = { $verb ->
        [swap] even with new cards
       *[other] with such a hand
    } you take no trick { $tenths ->
        [10] nearly every time
        [0] now and then
        [1] 1 time in 10
       *[other] { $tenths } times in 10
    }, and are fined.
hint-no_trick = you { $percent ->
        [0] hardly ever end without a trick, instead of { $other }% of the time
       *[other] end without a trick { $percent }% of the time, instead of { $other }%
    }.
hint-tricks = you take { $tricks ->
        [1] 1 trick
       *[other] { $tricks } tricks
    } on average, instead of { $other }.
hint-earns = you take { $tricks ->
        [1] 1 trick
       *[other] { $tricks } tricks
    } on average, and { $percent ->
        [0] hardly ever end without one
       *[other] end without one { $percent }% of the time
    }.
hint-all_five = you take all five tricks { $percent }% of the time.
hint-risky_rams = a rams would fail { $other }% of the time.
hint-lost_rams = the rams is as good as lost, whatever you play.
hint-stops_rams = the rams fails { $percent }% of the time, instead of { $other }%.
hint-dodges_rams = you pay for somebody's rams { $percent }% of the time, instead of { $other }%.
hint-may_bid = the new cards make a rams { $percent }% of the time.
hint-left_alone = all the others then drop out { $percent }% of the time, and you { $scoring ->
        [points] write off 5
       *[markers] win markers
    } without playing.
hint-contests = otherwise { $scoring ->
        [points] the dealer writes off 5
       *[markers] somebody wins markers
    } without playing { $other }% of the time.
hint-others = it gains you no more tricks, but leaves the others worse off.
hint-even = { $tricks ->
        [0] nothing else does clearly better.
        [1] you take 1 trick on average, and nothing else does clearly better.
       *[other] you take { $tricks } tricks on average, and nothing else does clearly better.
    }
hint-judgement = it does best on the whole.

## The best move and the others. $cost is one of the two `worth` messages.

advice-take = { $stress }Take{ $stress } { $turned }, give up { $given }
also-fine = Also fine: { $moves }.
not-this = { $move } would be worse.
grade-and-cost = { $grade } that costs about { $cost }
worth-markers = { NUMBER($amount, minimumFractionDigits: 1) } markers
worth-points = { NUMBER($amount, minimumFractionDigits: 1) } percentage points of the chance to win
worth-with-error = { $worth } (± { $error })

## `rams review`

grade-slip = a slip
grade-mistake = a mistake
grade-blunder = a blunder
review-game = { $game }. The turned card { $card } sets trump.
review-seat = { $name }. Decisions: { $count }. In all they cost { $cost }.
review-seat-sound = { $name }. Decisions: { $count }. Nothing to correct.
review-fault = Move { $number }, holding { $hand }: { $move } – { $grade } that costs { $cost }.
review-better = { $move } is better: { $why }
