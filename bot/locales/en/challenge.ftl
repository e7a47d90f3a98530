## A challenge

button-challenge = Challenge
button-play-challenge = Play it
private-challenge = Challenge
challenge-title = A challenge
challenge-title-by = A challenge from { $name }
challenge-about = Play this deal from the same seat, in private. Can you do better?
challenge-one-try = You have one try. It counts only for the challenge's list.
challenge-compared = { $outcome ->
        [better] You beat **{ $name }**!
        [worse] **{ $name }** did better.
       *[level] You did just as well as **{ $name }**.
    }
challenge-results-markers = Markers won
challenge-results-points = Change of score: lower is better
challenge-more = and { $count } more
challenge-closes = closes { $time }
challenge-closed = closed
challenge-on-its-way = Your challenge will appear here in a moment.
challenge-over = That challenge is over.
challenge-own = That is your own challenge. Your result is the one that you got in the deal.
challenge-sent-before = You have made a challenge of that deal already.
challenge-too-many = You can post { $most } challenges a day. The next is possible <t:{ $time }:R>.
challenge-server-full = A server can have { $most } new challenges a day. The next is possible <t:{ $time }:R>.
challenge-daily-is-open = Others can still play that daily, so its cards must stay secret. You can post it <t:{ $time }:R>.
challenge-may-not-post = You may not post in this channel.
