## Buttons

button-sign_up = Записаться
button-withdraw = Сняться
button-my_place = Моё место
button-cancel = Отменить

## The sign-up

night-title = Карточный вечер
night-rounds = { $rounds ->
        [one] { $rounds } тур
        [few] { $rounds } тура
       *[many] { $rounds } туров
    }
night-deals-each = { terms-deals } в туре
night-about = Играют за столами по четверо, места дают 4, 3, 2 и 1 балл. Побеждает набравший больше всех. Балансы не меняются.
night-starts-at = Начало <t:{ $time }:R> (<t:{ $time }:f>), если запишутся хотя бы { $people }.
night-starts-by = Организатор: **{ $name }**. Вечер начнётся по кнопке **Начать**.
night-starts-by-anybody = Нажать **Начать** может любой, кто записался.
night-signed-up = Записались: { $count }
night-needs = Не хватает участников: { $people }.
night-called = Запись на ваш вечер открыта, и вы уже в списке.
night-joined = Вы записаны. Я позову вас, когда стол будет готов.
night-joined-late = Вы играете со следующего тура. Я позову вас, когда стол будет готов.
night-withdrawn = Вы снялись. До последнего тура можно вернуться кнопкой **Записаться**.
night-withdraw-confirm = Сняться? За вас доиграет бот, а баллы останутся при вас.
night-cancel-confirm = Отменить вечер для всех? Столы закроются, и чемпиона не будет. **Это необратимо.**
night-exists = На сервере уже есть карточный вечер: { $link }

## The standings and the result

night-round = Тур { $round }/{ $rounds }
night-thread = Вечер { $night } · стол { $number }
night-table-number = стол { $number }
night-final = **финал**
night-table-done = доиграли
night-table-stuck = ⚠️ нет доступа
night-stuck = ⚠️ Не получается открыть ветку или писать в ней. Администратору стоит проверить мои права здесь: **{ permission-create_public_threads }** и **{ permission-send_messages_in_threads }**. Буду пробовать десять минут.
night-threads-slow = ⏳ Discord не спешит создавать ветки. Каждый стол откроется, как только появится его ветка.
night-threads-too-many = ⚠️ На сервере открыто столько веток, сколько разрешает Discord. Администратор может закрыть лишние. Я буду пробовать в течение десяти минут.
night-keeps-vanishing = Что-то здесь всё время удаляет сообщение карточного вечера, возможно другой бот, поэтому я больше его не отправляю. `/rams вечер` вернёт его.
night-latecomers = Вступают со следующего тура: { $count }
night-paused-until = ⏸️ **Вечер на паузе.** Продолжить может организатор или администратор, иначе игра пойдёт сама <t:{ $time }:R>.
night-standings = Таблица
night-columns = Таблица: баллы, затем итог, который решает при равенстве
night-level = У первых двоих равны и баллы, и итог. Выше тот, кто лучше принимал решения, а затем тот, кто раньше записался.
night-points-label = Баллы
night-result-label = Итог
night-nameless = Игрок
night-left = вне игры
night-your-table = Ваш стол — в <#{ $channel }>.
night-wait = Если впереди ещё тур, я позову вас, когда стол будет готов. Вечер идёт в <#{ $channel }>.
night-champion = 🏆 Чемпион вечера — **{ $name }**!
night-ending-finished = Вечер окончен.
night-ending-cancelled = Карточный вечер отменён.
night-ending-too_few = Карточный вечер не состоится: записалось меньше { $people } человек.
night-ending-missed = Карточный вечер не состоится: в назначенное время меня не было в сети.
night-ending-lapsed = Вечер так и не начали, и запись закрыта.
night-ending-deserted = В этом туре никто не играл, и вечер закончился досрочно.
night-ending-unreachable = Вечер закончился досрочно: не получилось открыть его ветки или писать в них.

## A night's table. $time is written by Discord, as in "in 2 minutes".

night-invitation = { $users }: стол для тура { $round } готов.
night-gathering = Нажмите **Карты**. Сдам, когда нажмут все, а иначе { $time }.
night-ready = ✅ на месте
night-awaited = ждём
night-hurry = ⏳ Другой стол уже ждёт. Здесь за всех доиграют боты { $time }.
night-points = После счёта — баллы в таблицу вечера
night-goes-on = Таблица вечера — в <#{ $channel }>.
terms-night = Карточный вечер
ending-out_of_time = Другие столы ждали десять минут, и здесь доиграли боты.
ending-night_over = Карточный вечер окончен.
leave-confirm-night = Выйти? За вас будет играть бот. Если не вернётесь до закрытия стола, вы снимаетесь с вечера, а баллы остаются.
leave-final-night = Выйти? Кроме вас, людей здесь нет: боты сразу доиграют, а вы снимаетесь с вечера. В этом туре **вернуться будет нельзя.**

## Refusals

night-over = Этот вечер окончен. Новый объявляет команда `/rams вечер`.
night-table = Это стол карточного вечера: места и ход игры здесь не меняются. Записаться можно через `/rams вечер`.
night-paused = Карточный вечер на паузе.
night-deals = В этой игре число раздач должно делиться на четыре, чтобы все ставили поровну.
night-already-in = Вы уже записаны.
night-not-in = Вы не записаны на этот вечер.
night-last-round = Уже идёт последний тур, записываться поздно.
night-full = Мест больше нет. Наибольшее число участников: { $people }.
night-organiser-only = Это может только организатор вечера или администратор.
night-organiser-starts = Вечер начинает организатор. Если не начнёт, вы сможете сами <t:{ $time }:R>.
night-admins-only = На этом сервере вечера объявляют только администраторы.
night-no-threads = Каждому столу вечера нужна ветка, а здесь их создавать нельзя. Попробуйте в текстовом канале.
night-no-permission = Каждому столу вечера нужна ветка. Для этого мне нужно: { $permissions }. Это может разрешить администратор.
night-out-of-sight = Этот вечер идёт в канале, которого вы не видите.
too-many-nights = Вы объявили слишком много вечеров подряд. Следующий можно будет <t:{ $time }:R>.
nights-by-admins = администраторы
nights-by-anybody = все
