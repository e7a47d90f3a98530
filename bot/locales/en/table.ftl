## Buttons. Keep them short: a phone fits three or four to a line.

button-sit = Sit down
button-leave = Leave
button-start = Start
button-add_computer = Add computer
button-choose_removal = Remove player
button-table_rules = House rules
button-hand = My hand
button-next_deal = Next deal
button-end = End
button-rematch = Rematch
button-confirm = Confirm
button-back = Back
button-come-back = I'm back
button-hint = Hint
button-rules = Rules
button-manage = Menu
button-table_settings = Settings
button-stand_in = Stand-in
button-change-game = Change to { $game }
button-last_deal = Last deal
button-new_table = New table
button-pause = Pause
button-resume = Resume
button-lock = Lock
button-unlock = Unlock
button-add-deals = Add { $deals ->
        [one] a deal
       *[other] { $deals } deals
    }
button-hand_over = Hand over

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

computer-easy =
    { $number ->
        [1] Lamb
        [2] Puppy
        [3] Kitten
        [4] Foal
       *[5] Calf
    }{ "\u00A0" }🤖
computer-plain =
    { $number ->
        [1] Beaver
        [2] Moose
        [3] Seal
        [4] Crow
       *[5] Goat
    }{ "\u00A0" }🤖
computer-expert =
    { $number ->
        [1] Fox
        [2] Owl
        [3] Hare
        [4] Lynx
       *[5] Otter
    }{ "\u00A0" }🤖
forgotten-member = Former player
host = host
level-easy = easy
level-plain = plain
level-expert = expert
terms-cash = For markers (play money)
terms-no-markers = No balance is at stake
terms-hints = with hints
terms-one-round = everybody deals once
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
terms-no-clock = No clock. After ten minutes' wait, the others may let a computer play for you.
terms-slow = { $clock } a move. You are pinged on your turn, and a forced card plays itself.
lobby-seats = { $free ->
        [0] The table is full.
        [one] One seat is free.
       *[other] { $free } seats are free.
    }
lobby-computer-gives-way = A computer gives its seat to anybody who sits down.
lobby-fills-up = **Start** now, and { $computers ->
        [one] a computer joins
       *[other] { $computers } computers join
    } you.
classic-rules = Classic rules
house-rules-brief = House rules: { $rules }
remove-whom = Whom do you want to remove? A person can't come back to this table or its rematch.
remove-nobody = There is nobody whom you can remove.
remove-question = Remove { $names }?
removed = { $name } is no longer at the table.
removed-later = { $name } is removed. A stand-in finishes what they have begun.
rules-changed = ⚠️ The settings changed <t:{ $time }:R>. You can **Leave** if they don't suit you.
terms-changed = **The host has changed the table.** If it still suits you, **Sit down** again.
lobby-unagreed = ⏳ To agree to the change, **Sit down** again: { $names }
start-without = Not everybody has agreed to the change. Start without { $names }?
invitation = { $users }: a table is open for you.
game-is-starting = { $users }: the game is starting.
opened-in-thread = Your table is in <#{ $channel }>, and you have a seat.
new-table-offer = **New table** opens another, in a thread of its own.
open-tables = Open tables
free-seats =
    { $free ->
        [0] no free seat
        [one] one free seat
       *[other] { $free } free seats
    }
menu-locked = 🔒 locked
menu-paused = ⏸️ paused
menu-host = Host: **{ $name }**
menu-lock-about = **Lock**: nobody new can sit down.
menu-hand-over-about = **Hand over**: somebody else becomes the host, and gets these buttons.
heir-whom = Who is to be the host?
heir-nobody = Nobody else is here to be the host.
setting-game = Game
setting-game-about = **Swedish**: win markers from a pot, and come and go between deals. **Russian**: be the first to bring your score to zero.
setting-clock = Clock
setting-clock-about = The time for each move. **No clock** suits friends who talk and take breaks. **12 hours** makes a game of several days, for people who look in now and then.
setting-deals = Deals
setting-deals-about = The table closes after so many deals at most. A deal takes a minute or two.
deals-one-round = Each deals once
setting-markers = Markers
setting-markers-about = Markers are this server's play money. **On**: what you win or lose changes your balance. **Off**: the markers exist only at this table.
setting-stake = Stake
setting-stake-about = Each player pays so many markers at the start, and the winner takes them all.
setting-hints = Hints
setting-hints-about = With hints, anybody can ask for the best move, and you can choose easier computers. Such a game counts for no rating.
setting-computers = Computers: **{ $count }**
button-level = Computers' skill
settings-by-host = Only the host, { $name }, can change these.
settings-consent = After a change that could cost the others more, they are asked to sit down again.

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
led = went first
yet-to-play = yet to play
dealer = dealer
away = away
has-left = has left
you = You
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
to-move = ▶️ **{ $name }** to move
this-trick = This trick
trick-taken = { $name } took the trick
turned-card = The turned card sets trump
ran-out-of-time = ⏰ time ran out
paused-until = ⏸️ **Paused.** Anybody seated can **Resume**, or play goes on by itself <t:{ $time }:R>.
joining-next = From the next deal: { $names }
clocks-paused = ⏸️ The clock is stopped until I can post here again.
deals-by-itself = The next deal starts { $time }.
topped-up = Topped up to { markers }: { $names }
running-low = Too few markers for the next deal: { $names }. Once a day you are topped up to { $markers }; otherwise you lose your seat.
loan-due = { $name } has too few markers, and borrows { $markers } for the next deal. The loan is taken off the result.
unseated-left = { $name } has left the table.
stand-in-offer = Still waiting for { $name }? **Stand-in** lets a computer play until they are back.
stood-in-for = A computer plays for { $names }.
unseated-away = { $name } was away, and has left the table.
unseated-short = { $name } has too few markers, and has left the table.
unseated-short-until = { $name } is out of markers, and may return <t:{ $time }:R>.
ping = <@{ $user }>, it's your turn
table-keeps-vanishing = Something here keeps deleting the table, perhaps another bot, so I have stopped posting it and stopped the clock. **My hand** or `/rams table` brings it back.
table-damaged = ⚠️ The saved game at this table was damaged, so I have closed it. Any markers in its pot have gone to those who had lost here; **Payments** in `/rams profile` shows yours. `/rams new` opens a new table.

## The hand

hand-lobby = **You have a seat.** Your cards will appear here, and only you can see them.
hand-gathering = **You have a seat.** I deal when everybody has come, and your cards will appear here.
words-offer = Screen reader? See **Preferences** in `/rams profile`.
hand-next-deal = **You're in from the next deal.** Your cards will appear here.
hand-dealing-next = **You're in from the next deal.** You deal it, so you pay { $ante } into the pot. Your cards will appear here.
hand-away = **You are away.** A stand-in plays your cards, at your cost or gain.
hand-left = **You have left.** A stand-in finishes what you began, at your cost or gain.
hand-waiting = Waiting for your turn
choices-to-come = You choose when your turn comes.
hand-bound = 🔒 You must keep { $cards }, and can't pass.
timed-out = ⏰ Your time ran out, and a move was made for you. If it happens again, a stand-in takes over.
your-turn = Your turn
your-score-markers = markers **{ $score }**
your-score-points = score **{ $score }**
on-the-table = On the table: { $plays }
prompt-lead = You go first.
prompt-call = 🎯 You are at 0. Tap **Partiya!** to win. If you play a card instead, 5 is added.
missed-call = ⚠️ You reached 0 and played on without calling **Partiya!**, so 5 was added.
prompt-last_call = The last trick was yours. Anything to say?
prompt-swapped = These are your new cards.
prompt-turned_card = As dealer you may take { $card }: tap the card to give up, then **Take trump**.
bid-terms =
    🎯 **Bid rams?** You lead, and must take all five tricks.
    Make it and you **win { $markers }**: the pot of { $pot }, and 5 from each opponent.
    Lose one trick and you **pay { $markers }**.
farewell-left = You have left the table.
farewell-away = You were away, so your seat is free again. **Sit down** to come back.
farewell-removed = The host or a manager has removed you from this table and its rematch.
farewell-short = You have too few markers free for this table. For a game without markers: `/rams practice`
farewell-terms_changed = The table was changed, and the game has begun without you.
leave-confirm-cash = Leave? A stand-in will finish this deal for you, at your cost or gain.
leave-question = Leave?
leave-confirm-stake = Your stake stays in the game, and a stand-in will play it out for you. Leave?
ends-after-deal = The table will close after this deal.
your-cards = **Your cards**
you-played = You played { $card }
marked = To give up: { $cards }
marked-none = No cards chosen yet.
card-marked = { $card }, marked
leave-final-lobby = Leave? You are the last person here, so the table closes. **This is final.**
leave-final-cash = Leave? You are the last person here, so a stand-in finishes any deal in hand and the table closes. **This is final.**
leave-final-stake = Leave? You are the last person here, so a stand-in plays out the whole game at once, and may lose it. **This is final.**
left-there = You have left the table in <#{ $channel }>.
left-there-away = You have left the table in <#{ $channel }>. Your seat is free once a stand-in has finished for you.
end-confirm = End the evening for everybody { $when ->
        [later] after this deal
       *[now] now
    }? **This can't be undone.**
end-confirm-stake = End the game for everybody? Computers play the rest at once, for all of you, and that decides who wins. **This can't be undone.**
table-brought = The table is at the bottom of the channel.

## The receipt and the summary

receipt-title = Result of { $deal }
receipt-rams-made = 🎉 **{ $name }** made rams!
receipt-rams-failed = 💥 **{ $name }** bid rams, and lost a trick.
for-tricks = for { tricks }
receipt-ante = as dealer
receipt-from-failed-rams = from another's failed rams
receipt-for-made-rams = for another's rams
receipt-tricks = The tricks, and who took them
pot-left = { $markers ->
        [0] The pot is empty.
       *[other] Left in the pot: **{ $markers }**
    }
pot-was-shared = { $reason ->
        [players] The players changed, so
        [closing] The table closed, so
        [fresh_pot] Each deal has a new pot, so
       *[unrecorded] The round ended, so
    } the pot was shared
pot-will-be-shared = { $reason ->
        [players] As the players change,
        [closing] As the table closes,
        [fresh_pot] As each deal has a new pot,
       *[unrecorded] As the round ends,
    } the pot will be shared
pot-antes-paid = First, those yet to deal paid { $ante }
pot-antes-due = First, those yet to deal pay { $ante }
pot-may-be-shared = If players change or play ends, the pot is shared
pot-shared-you = 🤝 Pot shared: { $change }
pot-to-be-shared-you = 🤝 A player joins, so the pot is shared first: { $change } for you
score-sheet = Score sheet
closed = closed
ending-played_out = All the deals are played.
ending-won = The game is won.
ending-empty_pot = Everybody has dealt, and the pot is empty.
summary-balance = balance { $markers }
summary-borrowed = after repaying a loan of { $markers }
ending-host = The host ended the evening.
summary-played-by-computers = Computers played the rest of the game.
ending-abandoned = Everybody has left, or is away.
ending-idle = Nobody touched the table for a long time.
ending-unreachable = I could no longer post in this channel.
ending-admin = An admin or a manager closed the table.
ending-restored = The bot went back to a backup, and one of the players has since left.
ending-unplayed = No cards were dealt.
points = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
summary-prize = { $markers ->
        [0] 🏆
       *[other] 🏆 wins { markers }
    }
summary-tie = Of equal scores, the first from the dealer's left wins.
summary-no-markers = No balance has changed.
and-more = and { $count } more
chart-description = A chart of each player's result, deal by deal
chart-forgotten = Ex-player
chart-deals = Deal
chart-markers = Markers won
chart-points = Points
scores-markers = Markers
scores-points = Scores: first to 0 wins
