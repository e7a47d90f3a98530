## Practice, the guide and reviews

button-practice = Practice
button-guide = Learn to play
button-review = Review
button-retry = Try again
button-show-answer = Show answer
button-go-on = Go on
button-new-game = New game
private-practice = Practice
private-guide = Learn to play
private-retry = Second try
retry-question = You chose { $move } here. What is better?
retry-afresh = The cards that you had not seen are dealt afresh.
retry-right = ✅ Right! { $move }: { $why }
retry-wrong = ❌ No: { $move } is { $fault }.
retry-luck-aside = This judges your choice, not how the cards fell.
practice-unfinished = You have an unfinished game with other settings. Go on with it, or start a new one in its place?
private-game-gone = That game is over, or another has taken its place.
players-for-game = That game is for { $fewest } to { $most } players.
no-review = I couldn't work that out just now. Try again in a moment.
review-sound = { $count ->
        [0] You had no decision to make.
       *[other] Well played: you made no mistake.
    }
review-faults = { $count ->
        [1] You could have done better once.
        [2] You could have done better twice.
       *[other] You could have done better { $count } times.
    }
review-only-close-calls = No clear mistake, but in a close call you could have chosen better.
review-total = In all, your decisions cost about { $cost }.
review-close-calls = Close calls cost the other { $cost }.
review-worst = This cost you most
review-decided = The game was all but decided before this deal, so your decisions could change little.
review-gone = That deal can't be reviewed now. Practice keeps only its latest deal.
review-not-yours = You did not play that deal, so there is nothing of yours to review.
review-before-play = Before the tricks
review-held = You held { $cards }
review-chose = You chose { $move }: { $grade }.
review-luck = 🍀 You were dealt { $luck }.
figures-faults = What your decisions cost
figures-close-calls = Close calls together
luck-in-markers = What won or lost you markers, compared with an average deal at this pot
luck-in-points = What moved your chance of winning the game, in percentage points
luck-cards = The cards you were dealt: **{ $amount }**
luck-decisions = Your decisions: **{ $amount }**
luck-rest = The others' cards and play: **{ $amount }**
tenths = { NUMBER($n, minimumFractionDigits: 1) }
private-daily = The daily
button-daily = Play the daily
button-result = See the result
button-share = Share
daily-expert = Expert
daily-same-cards = the same cards for all
daily-result-markers = **{ $result }** { $count ->
        [one] marker
       *[other] markers
    }
daily-result-points = **{ $count }** { $count ->
        [one] point
       *[other] points
    } off
daily-result-added = **{ $count }** { $count ->
        [one] point
       *[other] points
    } added
daily-chart-markers = Markers won
daily-chart-points = Points written off
daily-rank = Rank { $rank } of { $count }
daily-streak = days running: { $days }
daily-next = New deals: { $time }
daily-review = **Review** a deal:
daily-played = You have had today's attempt. The next is <t:{ $time }:R>.
daily-lapsed = That daily is more than a day old, and has lapsed. `/rams daily` has today's.
daily-shared = You have shared that result already.
daily-may-not-share = You may not post in this channel. Share it from one where you may.
daily-best = 🏆 Yesterday's best: **{ $names }**
daily-finishers = { $count } played
daily-ready = Today's five deals are ready.

## Ratings, and the judgements in a summary

button-rating = Rating
best-by-decisions = 🧠 Best decisions: **{ $name }**
summary-luck = 🍀 Luck: { $players }
summary-luck-of = { $luck } for { $names }
summary-luck-even = average cards all round
cards-were-great = very good cards
cards-were-good = good cards
cards-were-average = average cards
cards-were-poor = poor cards
cards-were-awful = very poor cards
button-figures = Figures
figures-luck-markers = How many markers more than average the dealt hands were worth. Each is valued as in a first deal, so no choice counts.
figures-luck-points = How much the dealt hands added to the chance of winning, in percentage points. Each is valued as in a first deal, so no choice counts.
figures-gone = That table's figures are no longer kept.
