## Ratings

rating-provisional = provisional
rating-unranked = unranked
rating-rank = rank { $rank }
rating-none = { $name }: no rating yet. It takes { $deals } deals, in the daily or at a table without hints.
rating-only-folds = { $name }: no rating yet. Only folding or passing earns none.
rating-too-few = provisional: { $played } of { $deals } deals
rating-lapsed = A rank takes { $deals } deals within the last { $days } days.
rating-withheld = { $name }: no rating just now.
rating-unfinished = More than { $most } of your recent deals were not played to the end, in a daily or at a table. Such a deal stops counting after { $deals } more.
rating-trend = { $way ->
        [up] ▲ { $points }
        [down] ▼ { $points }
       *[level] steady
    } in { $deals } deals
rating-about = A rating measures decisions, not cards. ± is how far off it may be.
rating-ranks = Ranks go by the low end.
rating-levels = The computers: easy { $easy }, plain { $plain }, expert { $expert }.
rating-raise = Better moves raise it: tap **Review** after a deal, or **Drill** in `/rams profile`.
rating-chart = A chart of the rating over the latest deals, from { $first } to { $last }
rating-chart-deals = The latest deals
