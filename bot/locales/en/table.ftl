## Buttons. Keep them short: a phone fits three or four to a line.

button-sit = Sit down
button-leave = Leave
button-start = Start
button-add_computer = Add computer
button-choose_removal = Remove player
button-table_rules = House rules
button-level = Computers: { $level }
button-hand = My hand
button-next_deal = Next deal
button-end = End
button-rematch = Rematch
button-confirm = Confirm
button-back = Back
button-come-back = I'm back
button-hint = Hint

move-join = Join
move-fold = Fold
move-swap = Swap
move-rams = Rams!
move-keep = Keep
move-exchange = Exchange
move-pass = Pass
move-take = Take trump
move-leave = Leave trump
move-party = Partiya!
move-play = Play
move-silent = Stay silent

## The lobby

computer = Bot { $number } 🤖
forgotten-member = Former player
host = host
level-easy = easy
level-plain = plain
level-expert = expert
terms-cash = For markers
terms-practice = Practice: no real markers
terms-stake = { $stake ->
        [0] No stake
       *[other] Stake { $stake }, winner takes all
    }
terms-deals = { $deals ->
        [one] one deal
       *[other] { $deals } deals
    }
terms-most-deals = at most { $deals ->
        [one] one deal
       *[other] { $deals } deals
    }
terms-clock = { $clock } a move
terms-clock-alone = { $clock } a move; no clock when you play alone
lobby-seats = { $free ->
        [0] The table is full.
        [one] One seat is free.
       *[other] { $free } seats are free.
    }
lobby-fills-up = **Start** now, and { $computers ->
        [one] a computer joins
       *[other] { $computers } computers join
    } you.
classic-rules = Classic rules
remove-whom = Whom do you want to remove?
remove-nobody = You are alone at the table.
removed = { $name } is no longer at the table.

## The table in play. $time is written by Discord, as in "in 48 seconds".

deal-of = deal { $number }/{ $deals }
deal-number = deal { $number }
suit-C = clubs
suit-D = diamonds
suit-H = hearts
suit-S = spades
trump = Trump { $card } { $suit ->
        [C] { suit-C }
        [D] { suit-D }
        [H] { suit-H }
       *[S] { suit-S }
    }
pot = pot **{ $markers }**
prize = prize **{ $markers }**
led = led
dealer = dealer
away = away
turn-ends = ends { $time }
tricks = { $count ->
        [one] { $count } trick
       *[other] { $count } tricks
    }
said-join = joined
said-fold = folded
said-swap = { $count ->
        [5] swapped
       *[other] swapped { $count }
    }
said-rams = **Rams!**
said-keep = kept
said-exchange = exchanged { $count }
said-pass = passed
said-take = took the trump
said-leave = left the trump
last-trick = Last trick { $cards } → { $name }
last-result = Last deal: { $changes }
house-rules-brief = House rules: { $rules }
joining-next = From the next deal: { $names }
clocks-paused = ⏸️ The clock is stopped until I can post here again.
deals-by-itself = The next deal starts { $time }.
topped-up = Topped up to { markers }: { $names }
unseated-away = { $name } was away, and has left the table.
unseated-short = { $name } has too few markers, and has left the table.
unseated-short-until = { $name } is out of markers, and may return <t:{ $time }:R>.
ping = <@{ $user }>, it's your turn
table-keeps-vanishing = Something here keeps deleting the table, perhaps another bot, so I have stopped posting it and stopped the clock. **My hand** or `/rams table` brings it back.
table-damaged = ⚠️ The saved game at this table was damaged, so I have closed it. Any markers in its pot are back with those who paid them in; `/rams history` shows yours. `/rams new` opens a new table.

## The hand

hand-lobby = **You have a seat.** Your cards will appear here, and only you can see them.
hand-next-deal = **You're in from the next deal.** Your cards will appear here.
hand-away = **You are away.** A stand-in plays your cards, at your cost or gain.
hand-waiting = Your hand
hand-bound = 🔒 { $cards } { $count ->
        [one] binds you: you can't give it up, or pass.
       *[other] bind you: you can't give them up, or pass.
    }
timed-out = ⏰ Your time ran out, and a move was made for you. If it happens again, a stand-in takes over.
your-turn = Your turn
your-score-markers = Your markers **{ $score }**
your-score-points = Your score **{ $score }**
your-tricks = your tricks **{ $count }**
rams-bid-by = **{ $name }** has bid rams.
on-the-table = On the table:{ $cards }
prompt-lead = You lead: play any card.
prompt-last_call = The last trick was yours. Anything to say?
prompt-swapped = These are your new cards.
prompt-turned_card = To take { $card }, tap the card to give up, then **Take trump**.
bid-terms =
    🎯 **Bid rams?** You lead, and must take all five tricks.
    Make it and you **win { $markers }**: the pot of { $pot }, and 5 from each opponent.
    Lose one trick and you **pay { $markers }**.
farewell-left = You have left the table.
farewell-away = You were away, so your seat is free again. **Sit down** to come back.
farewell-removed = The host has removed you from the table.
farewell-short = You have too few markers free for this table. For a game without markers: `/rams new practice:True`
left-away = You have left, and a stand-in plays your cards. **My hand** brings you back.
leave-confirm-cash = Markers ride on this deal. A stand-in will finish it for you, at your cost or gain. Leave?
leave-confirm-stake = Your stake stays in the game, and a stand-in will play it out for you. Leave?
ends-after-deal = The table will close after this deal.
table-brought = The table is at the bottom of the channel.

## Hints. $tenths is a chance, from 0 to 10.

hint-no_trick = { $tenths ->
        [10] nearly all such hands take no trick.
        [0] such a hand seldom goes without a trick, but has little to win here.
       *[other] about { $tenths } in 10 such hands take no trick.
    }
hint-some_trick = { $tenths ->
        [10] you then take a trick nearly every time.
        [0] a trick is unlikely, but this costs least.
       *[other] you then take a trick about { $tenths } in 10 times.
    }
hint-all_five = { $tenths ->
        [10] you take all five tricks nearly every time.
        [0] all five tricks are unlikely now, but this is the best try.
       *[other] you take all five tricks about { $tenths } in 10 times.
    }
hint-stops_rams = { $tenths ->
        [10] the rams then fails nearly every time.
        [0] the rams will hardly fail, but this is the best try.
       *[other] the rams then fails about { $tenths } in 10 times.
    }
hint-tricks = your tricks then average { $tricks }.
hint-wins = it wins the game.
hint-only_move = you have no other real choice.

## The receipt and the summary

receipt-title = Result of { $deal }
receipt-rams-made = 🎉 **{ $name }** made rams!
receipt-rams-failed = 💥 **{ $name }** bid rams, and lost a trick.
for-tricks = for { tricks }
receipt-tricks = The tricks, and who took them
pot-left = { $markers ->
        [0] The pot is empty.
       *[other] Left in the pot: **{ $markers }**
    }
score-sheet = Score sheet
closed = closed
ending-played_out = All the deals are played.
ending-won = The game is won.
ending-host = The host ended the evening.
ending-too_few = Too few players are left.
ending-abandoned = Everybody has left, or is away.
ending-idle = Nobody touched the table for a long time.
ending-unreachable = I could no longer post in this channel.
ending-admin = An admin closed the table.
ending-unplayed = No cards were dealt.
points = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
summary-shares = Counted in, the shares of the last pot: { $shares }
summary-prize = { $markers ->
        [0] 🏆
       *[other] 🏆 wins { markers }
    }
summary-tie = Of equal scores, the first from the dealer's left wins.
summary-practice = This was practice: no balance has changed.
and-more = and { $count } more
chart-description = A chart of each player's result, deal by deal
chart-deals = Deal
chart-markers = Markers won
chart-points = Points
