### A name is never declined and has no known gender: make it the subject of a verb in the present
### tense, or set it off with a colon. The reader is «вы». [one] covers 21 too, so it keeps the number.

## The leaderboard

markers = { $markers ->
        [one] { $markers } фишка
        [few] { $markers } фишки
       *[many] { $markers } фишек
    }
    .accusative = { $markers ->
        [one] { $markers } фишку
        [few] { $markers } фишки
       *[many] { $markers } фишек
    }
leaderboard = Рейтинг
leaderboard-empty = На фишки ещё никто не играл.
season = Сезон { $season }
page-of = Страница { $page } из { $pages }
own-rank = **{ $name }**: { markers }, { $rank }-е место
unranked = **{ $name }**: { markers }. Место в рейтинге появится после первой раздачи на фишки.
unranked-then = **{ $name }**: в этом сезоне игр не было.
unlisted = **{ $name }**: { markers }. Это имя убрано из рейтинга.
page-first = В начало
page-previous = Назад
page-next = Дальше
page-last = В конец
no-such-season = Такого сезона ещё не было: сейчас идёт сезон { $seasons }.

## Payments

history = Ваши последние расчёты
history-empty = Их пока нет. Открыть стол: `/rams играть`.
made-by = администратор: { $name }
history-pot-shared = банк поделён
history-for-tricks = за взятки
history-in-deal = в раздаче { $number }
button-newer = Позже
button-older = Раньше
reason-round_ante = вместо своей сдачи
reason-opening = начальный баланс
reason-top_up = пополнение
reason-stake = ставка
reason-prize = победа в партии
reason-pot_share = доля банка
reason-grant = решение администратора
reason-season = конец сезона
reason-refund = возврат с повреждённого стола

## Replays

replay-none = В этом канале ещё нет сыгранных раздач.
replay-gone = Эта раздача больше не хранится.
replay-damaged = Запись этой раздачи повреждена, показать её нельзя.
replay-step = шаг { $step } из { $steps }
replay-dealer = Сдаёт { $name }
replay-hand = **Ваши карты** { $cards }
replay-spectator = Вас не было в этой раздаче, поэтому вы видите то же, что и зрители.
button-earlier-deal = Пред. раздача
button-later-deal = След. раздача

## Being forgotten

forget-confirm = { $place ->
        [dm] Стереть партии, сыгранные в личных сообщениях? Записи каждого сервера стираются на самом сервере. **Отменить это нельзя.**
       *[server] Стереть вас из записей этого сервера? Имя, статистика и место в рейтинге будут удалены, а фишки отойдут клубу. **Отменить это нельзя.**
    }
forget-seated = Вы сидите за столом в <#{ $channel }>. Попробуйте снова, когда ваше место освободится или стол закроется.
forget-unknown = { $place ->
        [dm] Из ваших личных сообщений ничего не сохранено. Записи каждого сервера стираются на самом сервере.
       *[server] В записях этого сервера о вас ничего нет.
    }
forgotten = { $place ->
        [dm] Ваши партии в личных сообщениях стёрты.
       *[server] Ваши данные стёрты из записей этого сервера.
    }

## For admins

granted = **{ $name }** получает { markers.accusative }. Новый баланс: **{ $balance }**.
taken = **{ $name }** теряет { markers.accusative }. Новый баланс: **{ $balance }**.
grant-to-bot = У ботов нет фишек.
grant-nothing = Сумма не может быть нулевой. Положительное число выдаёт фишки, отрицательное забирает.
grant-needs-reason = Укажите причину: участник увидит её в своих расчётах.
grant-overdraws = У этого участника всего { markers }.
grant-at-risk = Участник играет раздачу в <#{ $channel }> и может проиграть фишки. Пока она идёт, забрать можно самое большее { markers.accusative }.
no-table-to-end = В этом канале нет открытого стола.
table-closing = Последние карты доигрываются. Стол сейчас закроется.
admin-ended = Стол закрыт, все расчёты завершены.
now-unlisted = **{ $name }** больше не в рейтингах; фишки сохранены.
listed-again = **{ $name }** снова может быть в рейтингах.
unlist-unknown = Об этом участнике на сервере нет записей.
season-confirm = Закрыть сезон { $season }? Его таблица уйдёт в архив, и каждый вместо своих фишек заново получит { markers.accusative }. **Отменить это нельзя.**
season-closed = Сезон { $season } в архиве, начался сезон { $next }. Оба покажет `/rams баланс`.
season-already-closed = Сезон { $season } уже закрыт.
season-table-open = Стол в <#{ $channel }> ещё открыт, и там играют на фишки. Дождитесь конца игры или закройте его: `/rams-admin закрыть`.

## A member's own preferences

preferences-title = Ваши предпочтения
preference-cards_in_words = Карты словами
preference-cards_in_words-short = Слова
preference-cards_in_words-about = Для экранного диктора: в вашей руке и на её кнопках карты названы словами.
preference-ping_at_once = Звать сразу
preference-ping_at_once-short = Звать
preference-ping_at_once-about = Как только настал ваш ход, а не когда время на исходе.
