## `/rams profile`

profile-champion = 🏆 Champion of { $count ->
        [one] season
       *[other] seasons
    } { $seasons }
profile-nights = ⭐ Card nights won: **{ $nights }**
profile-streak = 🔥 The daily, days running: **{ $days }**
profile-unlisted = Not on the leaderboards
profile-no-deals = No deals yet. Tables and the daily count, but practice does not.
profile-rating-about = decisions, not cards
profile-rating-raise = **Review** and **Drill** help to raise it.
record-deals = Deals: **{ $deals }** · tricks: **{ $tricks }**
record-folded = Folded or passed: **{ $percent }%**
record-dailies = Dailies finished: **{ $dailies }**
record-rams = Rams bid: **{ $bid }** · made: **{ $made }**
record-games = Russian games won: **{ $won }**
record-markers = Net markers: **{ $net }** · biggest win: **{ $pot }**
button-deals = Deals
button-payments = Payments
button-preferences = Preferences

## A member's own deals

deals-title = Your deals
deals-empty = None are kept. Deals at this server's tables come here, and so does a daily once you have finished it.
deals-choose = Tap a number to replay or review that deal.
button-channel_deals = All in this channel
