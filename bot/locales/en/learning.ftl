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
private-retry = Second try: the unseen cards are dealt afresh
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
review-total = That cost about { $cost } in all.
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
guide-try-again = Not that one, this time. The lesson below says what to tap.
guide-swedish-1-0 = First you choose whether to play. Hearts are **trump**, the strongest suit. You have no hearts and no high cards, so you would win nothing and pay 5. Tap **Fold**.
guide-swedish-1-end = Folding cost you nothing. The last player left took the pot.
guide-swedish-2-0 = Two trumps and an ace: this hand should win something. Tap **Join**.
guide-swedish-2-1 = Everybody now plays one card, and the best card takes that **trick**. The others must play the suit that you lead, if they have it. Lead your ace of spades.
guide-swedish-2-2 = Yours, and worth 1 marker. Whoever takes a trick leads to the next. Try the diamond king.
guide-swedish-2-3 = The ace beat your king. Now clubs are led. You have none, so you may play any card, and even a low trump beats their ace. Play your lower heart.
guide-swedish-2-4 = Trumped! Now lead your last heart. The fifth trick then plays itself.
guide-swedish-2-end = Three tricks, three markers. One trick is enough to escape the fine of 5.
guide-swedish-3-0 = The four best trumps and an ace. With such a hand, promise all five tricks: tap **Rams!** and confirm.
guide-swedish-3-1 = Lead your trumps from the top, to draw out theirs. The ace first.
guide-swedish-3-2 = Now the king.
guide-swedish-3-3 = The queen.
guide-swedish-3-4 = The jack. Nobody can trump your ace of spades after that.
guide-swedish-3-end = You know the game. One choice is left to try: **Swap** trades a poor hand for five unseen cards.
guide-russian-1-0 = You want your score down to 0. Hearts are **trump**, the strongest suit. First you may change poor cards: tap your two clubs, then **Exchange**.
guide-russian-1-1 = Everybody now plays one card, and the best card takes that **trick**. The others must play the suit that you lead, if they have it. Lead your ace of spades.
guide-russian-1-2 = That took 1 off your score, and you lead again. Get rid of your small diamond.
guide-russian-1-3 = Clubs are led and you have none, so you must trump. Even a low trump beats an ace: play your lower heart.
guide-russian-1-4 = Lead your last heart. The fifth trick then plays itself.
guide-russian-1-end = Three tricks took 3 off. With no trick, 5 is added, so with a hopeless hand **Pass**.
guide-russian-2-0 = Later in the game: you need just one trick, and you hold the best trump. Tap **Keep**.
guide-russian-2-1 = Lead the ace of trumps. Nothing beats it.
guide-russian-2-2 = You are at 0, but you win only if you say so. Play on in silence, and 5 is added. Tap **Partiya!**
guide-russian-2-end = You have won, and you know the game.
private-daily = The daily
button-daily = Play the daily
button-result = See the result
button-share = Share
daily-expert = Expert
daily-same-cards = the same cards for all
daily-result-markers = markers **{ $result }**
daily-result-points = points written off **{ $result }**
daily-result-added = points added **{ $result }**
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
daily-best = 🏆 Yesterday's best in { $game } ({ $count } played): **{ $names }** · { $score }
daily-ready = Today's five deals are ready.

## Ratings, and the judgements in a summary

button-rating = Rating
rating-provisional = provisional
rating-rank = rank { $rank }
rating-none = **{ $name }**: no rating yet. It takes { $deals } deals: in the daily, at a card night or for markers.
rating-too-few = A rank comes after { $deals } deals. Played so far: { $played }.
rating-withheld = **{ $name }**: no rating just now.
rating-unfinished = More than { $most } of your recent deals were not played to the end, in a daily or at a table. Such a deal stops counting after { $deals } more.
rating-about = A rating measures your decisions, not your cards. The computers: easy { $easy }, plain { $plain }, expert { $expert }.
rating-chart = A chart of the rating over the latest deals, from { $first } to { $last }
rating-chart-deals = The latest deals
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
