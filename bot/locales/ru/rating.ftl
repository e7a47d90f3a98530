## Ratings

rating-provisional = предварительно
rating-unranked = без места
rating-rank = { $rank }-е место
rating-none = { $name }: оценки пока нет. Нужно сыграть раздач: { $deals }. В счёт идут раздачи дня и игра за столом без подсказок.
rating-only-folds = { $name }: оценки пока нет. За одни пасы её не дают.
rating-too-few = предварительно: { $played } из { $deals } раздач
rating-lapsed = Для места нужно { $deals } раздач за последние { $days } дней.
rating-withheld = { $name }: оценки сейчас нет.
rating-unfinished = Больше { $most } ваших недавних раздач остались недоигранными, в раздачах дня или за столом. Такая раздача перестаёт учитываться после { $deals } следующих.
rating-trend = { $way ->
        [up] ▲ { $points }
        [down] ▼ { $points }
       *[level] без перемен
    } за { $deals ->
        [one] { $deals } раздачу
        [few] { $deals } раздачи
       *[many] { $deals } раздач
    }
rating-about = Оцениваются решения, а не карты. ± — насколько оценка может ошибаться.
rating-ranks = Места даются по нижней границе.
rating-levels = Боты: слабые { $easy }, средние { $plain }, сильные { $expert }.
rating-raise = Её поднимают верные ходы: помогут **Разбор** после раздачи и **Тренажёр** в `/rams профиль`.
rating-chart = График мастерства за последние раздачи: от { $first } до { $last }
rating-chart-deals = Последние раздачи
