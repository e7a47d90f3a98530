## A challenge

button-challenge = Вызов
button-play-challenge = Сыграть
private-challenge = Вызов
challenge-title = Вызов
challenge-title-by = { $name } бросает вызов
challenge-about = Сыграйте эту раздачу на том же месте. Вашу игру никто не увидит. Получится лучше?
challenge-one-try = Попытка одна. Итог попадёт только в список этого вызова.
challenge-compared = { $outcome ->
        [better] У вас вышло лучше, чем у игрока **{ $name }**!
        [worse] У игрока **{ $name }** вышло лучше.
       *[level] У вас и у игрока **{ $name }** поровну.
    }
challenge-results-markers = Выиграно фишек
challenge-results-points = Изменение счёта: чем меньше, тем лучше
challenge-more = и ещё { $count }
challenge-closes = закроется { $time }
challenge-closed = закрыт
challenge-on-its-way = Ваш вызов скоро появится здесь.
challenge-over = Этот вызов уже закрыт.
challenge-own = Это ваш собственный вызов. Ваш итог — тот, что был в самой раздаче.
challenge-sent-before = С этой раздачей вы уже бросили вызов.
challenge-too-many = Вызовов в сутки можно бросить не больше { $most }. Следующий — <t:{ $time }:R>.
challenge-server-full = Новых вызовов на сервере может быть не больше { $most } в сутки. Следующий — <t:{ $time }:R>.
challenge-daily-is-open = Эти раздачи дня ещё могут сыграть другие, поэтому карты пока тайна. Бросить вызов можно будет <t:{ $time }:R>.
challenge-may-not-post = В этом канале вам нельзя писать.
