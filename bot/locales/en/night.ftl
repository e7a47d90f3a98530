## Buttons

button-sign_up = Sign up
button-withdraw = Withdraw
button-my_place = My place
button-cancel = Cancel

## The sign-up

night-title = Card night
night-rounds = { $rounds ->
        [one] One round
       *[other] { $rounds } rounds
    }
night-deals-each = { terms-deals } a round
night-about = Everybody plays at tables of four, and places earn 4, 3, 2 and 1 ⭐. Most stars wins. Nobody's markers are at stake.
night-starts-at = **<t:{ $time }:F>**, <t:{ $time }:R>
night-starts-by = **{ $name }** organises it, and taps **Start**.
night-starts-by-anybody = Anybody who is signed up can tap **Start**.
night-signed-up = Signed up: { $count }
night-needs = { $people ->
        [one] It needs one more person.
       *[other] It needs { $people } more people.
    }
night-called = Your card night is open, and you are signed up. Tap **Start** when everybody has joined.
night-joined = You are signed up. I will ping you when your table is ready.
night-joined-late = You are in from the next round. I will ping you when your table is ready.
night-withdrawn = You have withdrawn. **Sign up** brings you back, until the last round begins.
night-withdrawn-last = You have withdrawn, and keep your stars.
night-withdraw-confirm = Withdraw? A stand-in finishes your table. You keep your stars, but this round earns none unless you have played half of it.
night-cancel-confirm = Cancel the night for everybody? Its tables close, and there is no champion. **This can't be undone.**
night-exists = A card night is under way already: { $link }
    To plan another, give it a `time`.

## The standings and the result

night-round = Round { $round }/{ $rounds }
night-thread = Card night { $night } · table { $number }
night-table-number = table { $number }
night-final = **the final**
night-table-done = done
night-table-stuck = ⚠️ out of my reach
night-stuck = ⚠️ I can't open or post in every thread. An admin should check that I have **{ permission-create_public_threads }** and **{ permission-send_messages_in_threads }** here. I keep trying for ten minutes.
night-threads-slow = ⏳ Discord is slow to make the threads. Each table opens as soon as it has one.
night-threads-too-many = ⚠️ This server has as many open threads as Discord allows. An admin can close some. I keep trying for ten minutes.
night-keeps-vanishing = Something here keeps deleting the card night's message, perhaps another bot, so I have stopped posting it. `/rams night` brings it back.
night-latecomers = Joining from the next round: { $count }
night-then-round = The next round begins when all tables are done. Latecomers can **Sign up** for it.
night-then-champion = I name the champion when all tables are done.
night-paused-until = ⏸️ **The night is paused.** Its organiser or a manager can resume it from its **Menu**, or it goes on by itself <t:{ $time }:R>.
night-standings = Standings
night-columns-markers = Stars decide, and then the markers won.
night-columns-points = Stars decide, and then the change in points: lower is better.
night-stars-label = Stars
night-label-markers = Markers
night-label-points = Points
night-level = The first two are level on both. The better decisions settle it, and then who signed up first.
night-nameless = Player
night-left = withdrew
night-your-table = Your table is in <#{ $channel }>.
night-table-coming = Your table is being opened. I ping you to it in a moment.
night-wait-last = That was the last round. When all tables are done, I name the champion at each table and in <#{ $channel }>.
night-wait = The next round begins when all tables are done, and I ping you to yours. The standings are in <#{ $channel }>.
night-champion = 🏆 The champion is **{ $name }**!
night-ending-finished = The night is over.
night-ending-ended_early = The night was ended early.
night-ending-cancelled = The card night is cancelled.
night-ending-too_few = The card night is off: fewer than { $people } had signed up.
night-ending-too_few_here = The card night is off: fewer than { $people } had tapped **I'm here**.
night-ending-missed = The card night is off: I was offline when it was to start.
night-ending-lapsed = Nobody started this card night, so its sign-up is closed.
night-ending-deserted = Nobody played that round, so the night has ended early.
night-ending-unreachable = The night has ended early, because I could not open or post in its threads. Either I lacked a permission, or the server had as many open threads as Discord allows.

## A night's table. $time is written by Discord, as in "in 2 minutes".

night-invitation = { $users }: your table for round { $round } is ready.
night-gathering = Tap **My hand**. I deal when everybody has tapped it, or { $time } at the latest.
night-ready = ✅ here
night-awaited = not here yet
night-hurry = ⏳ Another table is waiting. Stand-ins finish this one { $time }.
night-elsewhere = Not on this list? **My hand** leads to your own table.
night-stars = ⭐ Stars count for the night.
night-stars-for-play = ⭐ Stars count for the night. They go to those who played at least half of the round themselves.
night-goes-on = The standings are in <#{ $channel }>.
terms-night = Card night
ending-out_of_time = The other tables had waited for ten minutes, so stand-ins finished this one.
ending-cut_short = The night was ended early, so stand-ins finished this table.
ending-night_over = The card night has ended.
leave-confirm-night = Leave? A stand-in plays your cards. Unless you come back before this table closes, you are out of the night. You keep your stars, but this round earns none unless you have played half of it.
leave-final-night = Leave? You are the last person here, so stand-ins finish this table at once, and you are out of the night. **This is final** for this round.

## Refusals

night-over = That card night is over. `/rams night` calls another.
night-table = This table belongs to a card night, which seats and runs it. `/rams night` leads to the sign-up.
night-paused = The card night is paused.
night-too-many-pauses = This card night has had all its pauses.
night-deals = In this game a round is a multiple of four deals, so that everybody antes alike.
night-not-in = You are not signed up for this card night.
night-last-round = The last round has begun, so it is too late to join.
night-full = The night is full: it takes { $people } people.
night-organiser-only = Only the night's organiser or a manager can do that.
night-organiser-starts = Its organiser starts the night. If they don't, you can <t:{ $time }:R>.
night-admins-only = In this server only admins and managers can call a card night.
night-no-threads = A card night needs a thread for each table, and none can be made here. Try a text channel.
night-no-permission = A card night needs a thread for each table. For that I need: { $permissions }. An admin can grant that.
night-out-of-sight = That card night is in a channel that you can't see.
too-many-nights = You have called many nights in a short time. You can call another <t:{ $time }:R>.
nights-by-admins = admins and managers
nights-by-anybody = anybody
