## `/rams profile`

profile-champion = 🏆 Чемпион { $count ->
        [1] сезона
       *[other] сезонов
    } { $seasons }
profile-nights = ⭐ Выиграно вечеров: **{ $nights }**
profile-streak = 🔥 Раздачи дня, дней подряд: **{ $days }**
profile-unlisted = Вне списков
profile-no-deals = Раздач пока нет. В счёт идут столы и раздачи дня, но не тренировки.
record-deals = Раздач: **{ $deals }** · взяток: **{ $tricks }**
record-folded = Пасов: **{ $percent }%**
record-dailies = Раздачи дня доиграны, раз: **{ $dailies }**
record-rams = Рамсов заказано: **{ $bid }** · сыграно: **{ $made }**
record-games = Побед в русском рамсе: **{ $won }**
record-markers = Итог в фишках: **{ $net }** · лучший банк: **{ $pot }**
button-deals = Раздачи
button-payments = Расчёты
button-preferences = Предпочтения

## A member's own deals

deals-title = Ваши раздачи
deals-empty = Сохранённых нет. Сюда попадают раздачи за столами сервера и доигранные раздачи дня.
button-open-deal = Повтор
button-channel_deals = Все в этом канале
