## `/rams profile`

profile-champion = 🏆 Чемпион { $count ->
        [1] сезона
       *[other] сезонов
    } { $seasons }
profile-nights = ⭐ Выиграно вечеров: **{ $nights }**
profile-streak = 🔥 Серия раздач дня: **{ $days }**
profile-unlisted = Вне списков
profile-no-deals = Раздач пока нет. В счёт идут столы и раздачи дня, но не тренировки.
profile-rating-about = по решениям
profile-rating-raise = Поднять оценку помогут **Разбор** и **Тренажёр**.
record-deals = Раздач: **{ $deals }** · взяток: **{ $tricks }**
record-folded = Пасов: **{ $percent }%**
record-dailies = Дней с раздачами дня: **{ $dailies }**
record-rams = Сыграно рамсов: **{ $made }** из **{ $bid }**
record-games = Побед в русском рамсе: **{ $won }**
record-markers = Итог: **{ $net }** · лучший банк: **{ $pot }**
button-deals = Раздачи
button-payments = Расчёты
button-preferences = Предпочтения

## A member's own deals

deals-title = Ваши раздачи
deals-empty = Сохранённых нет. Сюда попадают раздачи за столами сервера и доигранные раздачи дня.
deals-choose = Нажмите номер, чтобы открыть повтор и разбор.
button-channel_deals = Все в этом канале
