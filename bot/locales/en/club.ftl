## The leaderboard

markers = { $markers ->
        [one] { $markers } marker
       *[other] { $markers } markers
    }
leaderboard = Leaderboard
leaderboard-empty = Nobody has played for markers yet.
season = Season { $season }
page-of = Page { $page } of { $pages }
own-rank = **{ $name }**: { markers }, rank { $rank }
unranked = **{ $name }** has { markers }, and is ranked after playing a deal for markers.
unranked-then = **{ $name }** did not play in this season.
unlisted = **{ $name }** has { markers }. The name has been taken off the leaderboard.
page-first = First
page-previous = Previous
page-next = Next
page-last = Last
no-such-season = There is no such season yet: this is season { $seasons }.

## Payments

history = Your recent payments
history-empty = You have none yet. `/rams new` opens a table.
made-by = by { $name }
history-pot-shared = pot shared out
history-for-tricks = for tricks
history-in-deal = in deal { $number }
button-newer = Newer
button-older = Older
reason-round_ante = for not having dealt
reason-opening = starting balance
reason-top_up = top-up
reason-stake = stake
reason-prize = game won
reason-pot_share = share of the pot
reason-grant = admin's decision
reason-season = end of the season
reason-refund = refund from a damaged table

## Replays

replay-none = No deal has been finished in this channel yet.
replay-gone = That deal is no longer kept.
replay-damaged = That deal's record is damaged, so it can't be shown.
replay-step = step { $step } of { $steps }
replay-dealer = { $name } deals
replay-hand = **Your hand** { $cards }
replay-spectator = You were not in this deal, so you see what a spectator saw.
button-earlier-deal = Earlier deal
button-later-deal = Later deal

## Being forgotten

forget-confirm = { $place ->
        [dm] Erase the games that you have played in direct messages? Each server's records are erased in that server. **This can't be undone.**
       *[server] Erase you from this server's records? Your name, statistics and rank are deleted, and your markers go to the house. **This can't be undone.**
    }
forget-seated = You have a seat at the table in <#{ $channel }>. Try again once your seat is free, or the table has closed.
forget-unknown = { $place ->
        [dm] Nothing is stored from your direct messages. Each server's records are erased in that server.
       *[server] This server's records hold nothing about you.
    }
forgotten = { $place ->
        [dm] Your games in direct messages are erased.
       *[server] You are erased from this server's records.
    }

## For admins

granted = Gave **{ $name }** { markers }. New balance: **{ $balance }**.
taken = Took { markers } from **{ $name }**. New balance: **{ $balance }**.
grant-to-bot = Bots have no markers.
grant-nothing = The amount can't be 0. A positive number gives markers, and a negative one takes them.
grant-needs-reason = Give a reason: the member sees it among their payments.
grant-overdraws = That member has only { markers }.
grant-at-risk = That member is in a deal in <#{ $channel }> which could cost them markers. Until it is over you can take at most { $markers }.
no-table-to-end = There is no open table in that channel.
table-closing = The last cards are being played out. The table closes in a moment.
admin-ended = The table is closed, and everything at it is settled.
now-unlisted = **{ $name }** is off the leaderboards, and keeps their markers.
listed-again = **{ $name }** can be on the leaderboards again.
unlist-unknown = That member has no record in this server.
season-confirm = Close season { $season }? Its leaderboard is archived, and everybody starts again with { markers }. **This can't be undone.**
season-closed = Season { $season } is archived, and season { $next } has begun. `/rams balance` shows both.
season-already-closed = Season { $season } is already closed.
season-table-open = The table in <#{ $channel }> plays for markers, and is still open. Wait for it, or close it with `/rams-admin end`.

## A member's own preferences

preferences-title = Your preferences
preference-cards_in_words = Cards in words
preference-cards_in_words-short = Words
preference-cards_in_words-about = For screen readers: your hand and its buttons name each card.
preference-ping_at_once = Ping me at once
preference-ping_at_once-short = Ping
preference-ping_at_once-about = When your turn comes, and not only as your time runs out.
