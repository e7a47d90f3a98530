## The daily's score, and what the expert did

daily-aim = Dina beslut avgör placeringen, inte din tur.
daily-afresh = Varje giv börjar om från början.
daily-yesterdays = 📅 Det här är gårdagens givar, och de räknas till i går. Dagens kommer efter dem.
daily-score = beslut **{ $score }** av { $full }
daily-own-result = Resultat: { $result }
daily-ranked-by = Besluten avgör placeringen. Vid lika avgör resultatet.
daily-sound = bra spelat
button-todays-daily = Dagens givar
button-experts_deal = Så spelade datorn
experts-deal-held = Den fick { $cards }
experts-deal-yours = Du: { $result }
