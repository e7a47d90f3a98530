## The daily's score, and what the expert did

daily-aim = Место зависит от ваших решений, а не от везения.
daily-afresh = Каждая раздача играется с чистого листа.
daily-yesterdays = 📅 Это вчерашние раздачи, и зачтутся они за вчера. Сегодняшние — после них.
daily-score = решения **{ $score }** из { $full }
daily-own-result = Итог: { $result }
daily-ranked-by = Место определяют решения, а при равенстве — итог.
daily-sound = верно
button-todays-daily = Сегодняшние раздачи
button-experts_deal = Как сыграл бот
experts-deal-held = Ему сдали { $cards }
experts-deal-yours = Вы: { $result }
