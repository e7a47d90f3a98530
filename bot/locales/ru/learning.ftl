## Practice, the guide and reviews

button-practice = Тренировка
button-guide = Научиться
button-review = Разбор
button-retry = Переиграть
button-show-answer = Ответ
button-go-on = Доиграть
button-new-game = Новая партия
private-practice = Тренировка
private-guide = Обучение
private-retry = Вторая попытка
retry-question = Здесь вы выбрали: { $move }. Что лучше?
retry-afresh = Карты, которых вы не видели, пересданы.
retry-right = ✅ Верно! { $move }: { $why }
retry-wrong = ❌ Нет: { $move } — это { $fault }.
retry-luck-aside = Оценивается выбор, а не то, как легли карты.
practice-unfinished = У вас есть недоигранная партия с другими настройками. Продолжить её или начать вместо неё новую?
private-game-gone = Эта партия окончена, или её место заняла другая.
players-for-game = В этой игре от { $fewest } до { $most } игроков.
no-review = Сейчас не получилось это рассчитать. Попробуйте чуть позже.
review-sound = { $count ->
        [0] Вам не пришлось ничего решать.
       *[other] Хорошо сыграно: ошибок нет.
    }
review-faults = { $count ->
        [one] { $count } раз
        [few] { $count } раза
       *[many] { $count } раз
    } можно было сыграть лучше.
review-only-close-calls = Явных ошибок нет, но в спорных случаях можно было выбрать точнее.
review-total = Всего потеряно примерно { $cost }.
review-close-calls = Остальное ушло на спорные случаи: { $cost }.
review-worst = Самая дорогая ошибка
review-decided = Исход партии был почти ясен ещё до этой раздачи, так что от ваших решений мало что зависело.
review-gone = Эту раздачу сейчас не разобрать. В тренировке хранится только последняя.
review-not-yours = Вы не играли в этой раздаче, так что разбирать нечего.
review-before-play = До розыгрыша
review-held = У вас были { $cards }
review-chose = Ваш выбор: { $move } — { $grade }.
review-luck = 🍀 Вам пришли { $luck }.
figures-faults = Цена ваших решений
figures-close-calls = Спорные случаи вместе
luck-in-markers = Что принесло и отняло фишки по сравнению с обычной раздачей при таком банке
luck-in-points = Что изменило ваши шансы на победу, в процентных пунктах
luck-cards = Сданные вам карты: **{ $amount }**
luck-decisions = Ваши решения: **{ $amount }**
luck-rest = Чужие карты и игра: **{ $amount }**
tenths = { NUMBER($n, minimumFractionDigits: 1) }
private-daily = Раздачи дня
button-daily = Сыграть раздачи дня
button-result = Узнать итог
button-share = Поделиться
daily-expert = Сильный бот
daily-same-cards = у всех одни и те же карты
daily-result-markers = **{ $result }** { $count ->
        [one] фишка
        [few] фишки
       *[many] фишек
    }
daily-result-points = списано **{ $count }**
daily-result-added = приписано **{ $count }**
daily-chart-markers = Выиграно фишек
daily-chart-points = Списано очков
daily-rank = Место { $rank } из { $count }
daily-streak = дней подряд: { $days }
daily-next = Новые раздачи: { $time }
daily-review = **Разбор** раздачи:
daily-played = Сегодняшняя попытка уже была. Следующая — <t:{ $time }:R>.
daily-lapsed = Этим раздачам больше суток, и они уже не в счёт. Сегодняшние — в `/rams сегодня`.
daily-shared = Этим итогом вы уже поделились.
daily-may-not-share = В этом канале вам нельзя писать. Поделитесь из другого.
daily-best = 🏆 Лучше всех вчера: **{ $names }**
daily-finishers = участников: { $count }
daily-ready = Пять сегодняшних раздач готовы.

## Ratings, and the judgements in a summary

button-rating = Мастерство
best-by-decisions = 🧠 Лучшие решения: **{ $name }**
summary-luck = 🍀 Везение: { $players }
summary-luck-of = { $names } — { $luck }
summary-luck-even = у всех средние карты
cards-were-great = отличные карты
cards-were-good = хорошие карты
cards-were-average = средние карты
cards-were-poor = плохие карты
cards-were-awful = очень плохие карты
button-figures = Цифры
figures-luck-markers = На сколько фишек сданные карты были лучше средних. Каждая рука оценена как в первой раздаче, так что решения игроков не в счёт.
figures-luck-points = Сколько сданные карты добавили к шансам на победу, в процентных пунктах. Каждая рука оценена как в первой раздаче, так что решения игроков не в счёт.
figures-gone = Цифры этого стола больше не хранятся.
