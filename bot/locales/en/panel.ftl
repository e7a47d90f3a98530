## Play

button-play = Play
play-here = A seat is free in this channel
play-elsewhere = Go to a table's channel to sit down
play-own-seat = Your seat is waiting for you: <#{ $channel }>

## The club's panel

panel-title = The Rams club
panel-no-tables = None just now. **{ button-play }** opens one.
panel-daily = Five deals, the same for all. { $count ->
        [0] Nobody has played today's yet.
       *[other] Played today: { $count }.
    }
panel-no-night = None is planned.
panel-night-open = Sign-up is open
panel-night-running = Under way
panel-night-entrants = { $count } signed up
panel-season = Season { $number }
panel-points = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
panel-no-leaders = Play the daily to earn points.
button-panel-daily = Daily
button-panel-leaderboard = Leaderboard
no-night-planned = No card night is planned. `/rams night` calls one.
night-sign-up-there = Sign up for the next card night in <#{ $channel }>.

## Finding opponents

button-notify = Notify me
button-stop-calls = Stop these pings
button-call_players = Call players
notify-on =
    🔔 I'll ping you when a table is looking for players, at most once in { $hours } hours.
    -# It stops by itself if you are called { $calls } times without playing.
notify-off = 🔕 I won't ping you when a table is looking for players.
call-ping = **{ $name }** is looking for players.
call-sent = { $count ->
        [one] I am calling one player.
       *[other] I am calling { $count } players.
    }
call-host-only = Only the table's host can call players.
call-made = Players have already been called to this table.
call-nobody = There is nobody to call just now. I only ping those who chose **Notify me**, can see this channel and have not been called lately.
call-too-soon = You can call players again <t:{ $time }:R>.
call-server-busy = This server has had many calls just now. The next can be made <t:{ $time }:R>.

## /rams-admin check

check-pin = pinning a message
check-panel-unpinned = The club's panel works, but is not pinned.
check-pin-skipped = Without **Pin Messages** I can't pin the club's panel here. Nothing else needs it.
check-member = looking up a member
check-calls-public = **Call players** works only in channels that everybody can see.
