## Why a move is better than another. Each follows "Fold: " or the like.
## $percent is a chance after this move, and $other the same chance after the other move.

hint-only_move = you have no other choice.
hint-wins = it wins the game.
hint-nearly_wins = you are then all but sure to win the game in this deal.
hint-may_win = you then win the game in this deal { $percent }% of the time, and otherwise { $other }%.
hint-holds_off = somebody else then wins the game in this deal { $percent }% of the time, and otherwise { $other }%.
hint-sure_write_off = you write off { $points } ({ $reason }).
hint-write_off = you then write off { $points } ({ $reason }) { $percent }% of the time, and otherwise { $other }%.
hint-stays_out = { $verb ->
        [join] joining
        [swap] swapping
       *[other] playing
    } loses about { $cost }, as { $tenths ->
        [10] nearly all such hands take
        [0] now and then such a hand takes
       *[other] { $tenths } in 10 such hands take
    } no trick.
hint-stays_out-in-words = playing is { $grade ->
       *[slip] a little worse
        [mistake] clearly worse
        [blunder] much worse
    }, as { $tenths ->
        [10] nearly all such hands take
        [0] now and then such a hand takes
        [1] 1 in 10 such hands takes
       *[other] { $tenths } in 10 such hands take
    } no trick.
hint-no_trick = you then go without a trick { $percent }% of the time, and otherwise { $other }%.
hint-tricks = your tricks then average { $tricks }, and otherwise { $other }.
hint-earns = you take { $tricks ->
        [1] 1 trick
       *[other] { $tricks } tricks
    } on average, and go without one { $percent }% of the time.
hint-all_five = you then take all five tricks { $percent }% of the time.
hint-risky_rams = a rams would fail { $other }% of the time.
hint-lost_rams = the rams is as good as lost, whatever you play.
hint-stops_rams = the rams then fails { $percent }% of the time, and otherwise { $other }%.
hint-dodges_rams = you then pay for somebody's rams { $percent }% of the time, and otherwise { $other }%.
hint-may_bid = the new cards then make a rams { $percent }% of the time.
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
        [0] the choice matters little.
       *[other] the choice matters little, and your tricks average { $tricks }.
    }
hint-judgement = it does best on the whole.

## The move and the next best. $cost is one of the two `worth` messages.

advice-take = { $stress }Take{ $stress } { $turned }, give up { $given }
next-best = Next best: { $move }.
next-best-even = Next best: { $move }, which is about as good.
next-best-costs = Next best: { $move }, which costs about { $cost }.
next-best-worse = Next best: { $move }, which is { $grade ->
       *[slip] a little worse
        [mistake] clearly worse
        [blunder] much worse
    }.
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
review-better = Better is { $move } – { $why }
