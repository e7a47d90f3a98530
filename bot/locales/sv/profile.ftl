## `/rams profile`

profile-champion = 🏆 Mästare { $count ->
        [one] säsong
       *[other] säsongerna
    } { $seasons }
profile-nights = ⭐ Vunna kortkvällar: **{ $nights }**
profile-streak = 🔥 Dagens givar i följd: **{ $days }**
profile-unlisted = Inte med på topplistorna
profile-no-deals = Inga givar än. Bord och dagens givar räknas, men inte övningsspel.
profile-rating-about = beslut, inte kort
profile-rating-raise = **Analys** och **Träna** hjälper dig höja den.
record-deals = Givar: **{ $deals }** · stick: **{ $tricks }**
record-folded = Lagt sig eller passat: **{ $percent } %**
record-dailies = Dagens givar klara: **{ $dailies }**
record-rams = Bjudna ramsar: **{ $bid }** · hemspelade: **{ $made }**
record-games = Vunna ryska partier: **{ $won }**
record-markers = Marker netto: **{ $net }** · största vinst: **{ $pot }**
button-deals = Givar
button-payments = Betalningar
button-preferences = Dina val

## A member's own deals

deals-title = Dina givar
deals-empty = Inga finns sparade. Hit kommer givar vid serverns bord, och dagens givar när du har spelat klart dem.
deals-choose = Tryck på en siffra för givens repris och analys.
button-channel_deals = Alla i kanalen
