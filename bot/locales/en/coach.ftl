## The leaks on one's own profile

leaks-heading = Your costliest habits
button-habits-in = Habits in { $game }
leaks-too-soon = Play some more deals, and I'll name the habits that cost you most.
leaks-none = No costly habit stands out in your latest deals.
leak-cost-markers = About { markers } an evening
leak-cost-points = Loses you about 1 game in { $games }
leak-shrinking = 📉 shrinking
leak-steady = no change yet
leak-growing = 📈 growing
habit-misses_the_call = You forget to call Partiya!
habit-bids_too_often = You bid rams too boldly
habit-bids_too_seldom = You miss the chance of a rams
habit-swaps_too_seldom = You swap too seldom
habit-swaps_too_often = You swap too often
habit-plays_too_often = You join with too little
habit-plays_too_seldom = You sit out hands that would pay
habit-gives_up_trumps = You trade away trumps
habit-gives_up_jacks = You trade away jacks
habit-gives_up_high_cards = You trade away aces and kings
habit-exchanges_too_many = You trade too many cards
habit-exchanges_too_few = You keep cards that you should trade
habit-gives_up_the_wrong_cards = You trade the wrong cards
habit-takes_the_turned_card = You take the turned trump too often
habit-leaves_the_turned_card = You leave the turned trump lying
habit-leads_trumps_too_often = You lead trumps too soon
habit-leads_trumps_too_seldom = You lead trumps too seldom
habit-leads_too_high = You lead high cards too soon
habit-leads_too_low = You lead low when a high card would do more
habit-wastes_trumps = You waste trumps
habit-saves_trumps = You hold back trumps that should be played
habit-grabs_tricks = You fight for tricks that you should let go
habit-lets_tricks_go = You let tricks go that you could win
habit-beats_too_high = You beat a card with more than it takes
habit-beats_too_low = You play too low to hold the trick
habit-throws_high_cards = You throw good cards on lost tricks

## A drill

button-drill = Drill
button-drill-next = Next
button-drill-again = Five more
button-choose = Choose
drill-number = { $number } of { $count }
drill-to-come = { $count ->
        [0] You choose last
        [one] 1 more player chooses after you
       *[other] { $count } more players choose after you
    }
drill-given-up = You gave up { $cards }
drill-which = Which is better?
drill-right = ✅ Right.
drill-wrong = ❌ Your choice was { $move }. The other is better.
drill-own = You once got this wrong in a deal. The suits are changed.
drill-score = You got { $right } of { $count }
drill-misses-return = What you missed will come back soon.
drill-gone = That drill is over. Begin another from `/rams profile`.
