## The daily's score, and what the expert did

daily-aim = Your decisions set your rank, not your luck.
daily-afresh = Each deal of the daily starts afresh.
daily-yesterdays = 📅 These are yesterday's deals, and count for yesterday. Today's come after them.
daily-score = decisions **{ $score }** of { $full }
daily-own-result = Result: { $result }
daily-ranked-by = Decisions set the rank, and the result breaks a tie.
daily-sound = well played
button-todays-daily = Today's daily
button-experts_deal = What the expert did
experts-deal-held = It was dealt { $cards }
experts-deal-yours = You: { $result }
