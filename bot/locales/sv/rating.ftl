## Ratings

rating-provisional = preliminär
rating-unranked = oplacerad
rating-rank = plats { $rank }
rating-none = { $name }: ingen spelstyrka än. Det behövs { $deals } givar, i dagens givar eller vid ett bord utan tips.
rating-only-folds = { $name }: ingen spelstyrka än. Att bara lägga sig eller passa ger ingen.
rating-too-few = preliminär: { $played } av { $deals } givar
rating-lapsed = För en placering behövs { $deals } givar under de senaste { $days } dagarna.
rating-withheld = { $name }: ingen spelstyrka just nu.
rating-unfinished = Fler än { $most } av dina senaste givar spelades inte klart, i dagens givar eller vid ett bord. En sådan giv slutar räknas efter { $deals } till.
rating-trend = { $way ->
        [up] ▲ { $points }
        [down] ▼ { $points }
       *[level] oförändrad
    } på { $deals } givar
rating-about = Spelstyrkan mäter beslut, inte kort. ± är hur fel den kan vara.
rating-ranks = Placeringen går efter den nedre gränsen.
rating-levels = Datorerna: lätt { $easy }, medel { $plain }, svår { $expert }.
rating-raise = Bättre drag höjer den: tryck på **Analys** efter en giv, eller **Träna** i `/rams profil`.
rating-chart = Ett diagram över spelstyrkan under de senaste givarna, från { $first } till { $last }
rating-chart-deals = De senaste givarna
