## Buttons. Keep them short: a phone fits three or four to a line.

button-sit = Сесть
button-leave = Выйти
button-start = Начать
button-add_computer = Добавить бота
button-choose_removal = Убрать игрока
button-table_rules = Особые правила
button-hand = Карты
button-next_deal = Новая раздача
button-end = Конец
button-rematch = Реванш
button-confirm = Подтвердить
button-back = Назад
button-come-back = Я здесь
# A word would not fit beside При своих, Менять and Пас.
button-hint = Совет
button-rules = Правила
button-manage = Меню
button-table_settings = Настройки
button-stand_in = Замена
button-change-game = Сменить: { $game }
button-last_deal = Прошлая раздача
button-new_table = Новый стол
button-pause = Пауза
button-resume = Продолжить
button-lock = Запереть
button-unlock = Отпереть
button-add-deals = Ещё { terms-deals }
button-hand_over = Сменить ведущего

move-join = Играю
move-fold = Пас
move-swap = Обмен
move-rams = Рамс!
move-keep = При своих
move-exchange = Менять
move-pass = Пас
move-take = Взять козырь
move-leave = Не брать
move-party = Партия!
move-play = Ходите
move-silent = Промолчать

## The lobby

computer-easy =
    { $number ->
        [1] Ягнёнок
        [2] Щенок
        [3] Котёнок
        [4] Утёнок
       *[5] Телёнок
    }{ "\u00A0" }🤖
computer-plain =
    { $number ->
        [1] Бобр
        [2] Лось
        [3] Тюлень
        [4] Ворон
       *[5] Коза
    }{ "\u00A0" }🤖
computer-expert =
    { $number ->
        [1] Лис
        [2] Сова
        [3] Заяц
        [4] Рысь
       *[5] Выдра
    }{ "\u00A0" }🤖
forgotten-member = Бывший игрок
host = ведущий
level-easy = слабые
level-plain = средние
level-expert = сильные
terms-cash = На фишки (игровые деньги)
terms-no-markers = Баланс не затрагивается
terms-hints = с советами
terms-one-round = каждый сдаёт по разу
terms-stake = { $stake ->
        [0] Без ставки
       *[other] Ставка { $stake }, победителю всё
    }
terms-deals = { $deals ->
        [one] { $deals } раздача
        [few] { $deals } раздачи
       *[many] { $deals } раздач
    }
terms-most-deals = не больше { $deals ->
        [one] { $deals } раздачи
       *[other] { $deals } раздач
    }
terms-clock = { $clock } на ход
terms-clock-alone = { $clock } на ход; наедине с ботами время не ограничено
terms-no-clock = Без часов. После десяти минут ожидания остальные могут посадить за вас бота.
terms-slow = { $clock } на ход. О ходе придёт уведомление, а единственная возможная карта ложится сама.
lobby-seats = { $free ->
        [0] Свободных мест нет.
        [one] Свободно { $free } место.
        [few] Свободно { $free } места.
       *[many] Свободно { $free } мест.
    }
lobby-computer-gives-way = Бот уступит место тому, кто сядет.
lobby-fills-up = Нажмите **Начать** сейчас — и к вам { $computers ->
        [1] подсядет бот
       *[few] подсядут { $computers } бота
    }.
classic-rules = Классические правила
house-rules-brief = Особые правила: { $rules }
remove-whom = Кого убрать из-за стола? Человек не сможет вернуться ни за этот стол, ни на реванш.
remove-nobody = Убрать сейчас некого.
remove-question = Убрать игрока { $names }?
removed = { $name } больше не за столом.
removed-later = { $name } больше не играет. Начатое доиграет бот.
rules-changed = ⚠️ Настройки изменились <t:{ $time }:R>. Если они вам не подходят, нажмите **Выйти**.
terms-changed = **Условия игры изменились.** Если они вам подходят, снова нажмите **Сесть**.
lobby-unagreed = ⏳ Чтобы принять новые условия, снова нажмите **Сесть**: { $names }
start-without = Новые условия ещё не приняли: { $names }. Начать без них?
invitation = { $users }: стол открыт и ждёт.
game-is-starting = { $users }: игра начинается.
opened-in-thread = Ваш стол — в <#{ $channel }>, место за вами.
new-table-offer = **Новый стол** откроет ещё один, в отдельной ветке.
open-tables = Открытые столы
free-seats =
    { $free ->
        [0] мест нет
       *[other] свободных мест: { $free }
    }
menu-locked = 🔒 заперт
menu-paused = ⏸️ пауза
menu-host = Ведущий: **{ $name }**
menu-lock-about = **Запереть**: никто новый не сядет.
menu-hand-over-about = **Сменить ведущего**: эти кнопки перейдут другому игроку.
heir-whom = Кто будет ведущим?
heir-nobody = Передать стол некому.
setting-game = Игра
setting-game-about = **Шведский**: выигрывайте фишки из банка; сесть и выйти можно между раздачами. **Русский**: первым спишите все очки.
setting-clock = Часы
setting-clock-about = Время на каждый ход. **Без часов** — для тех, кто болтает и делает перерывы. **12 часов** — игра на несколько дней для тех, кто заглядывает время от времени.
setting-deals = Раздачи
setting-deals-about = Больше раздач за столом не будет. Одна раздача занимает пару минут.
deals-one-round = Каждый сдаёт раз
setting-markers = Фишки
setting-markers-about = Фишки — игровые деньги этого сервера. **Вкл.**: выигрыш и проигрыш меняют ваш баланс. **Выкл.**: фишки существуют только за этим столом.
setting-stake = Ставка
setting-stake-about = Столько фишек каждый вносит в начале, а победитель забирает всё.
setting-hints = Советы
setting-hints-about = С советами каждый может узнать лучший ход, а ботов можно взять послабее. Такая игра не влияет на мастерство.
setting-computers = Боты: **{ $count }**
button-level = Сила ботов
settings-by-host = Менять их может только ведущий: { $name }.
settings-consent = Если игра может стать для остальных дороже, их попросят сесть заново.

## The table in play. $time is written by Discord, as in "через 48 секунд".

deal-of = раздача { $number }/{ $deals }
deal-number = раздача { $number }
suit-C = трефы
suit-D = бубны
suit-H = червы
suit-S = пики
trump = Козырь { $card } { $suit ->
        [C] { suit-C }
        [D] { suit-D }
        [H] { suit-H }
       *[S] { suit-S }
    }
pot = банк **{ $markers }**
prize = на кону **{ $markers }**
led = заход
yet-to-play = ещё без хода
dealer = сдатчик
away = нет на месте
has-left = не за столом
you = Вы
turn-ends = истечёт { $time }
tricks = { $count ->
        [one] { $count } взятка
        [few] { $count } взятки
       *[many] { $count } взяток
    }
said-join = играет
said-fold = пас
said-swap = { $count ->
        [5] берёт запасную руку
       *[other] меняет { $count }
    }
said-rams = **Рамс!**
said-keep = при своих
said-exchange = меняет { $count }
said-pass = пас
said-take = берёт козырь
said-leave = не берёт козырь
last-trick = Прошлая взятка { $cards } → { $name }
last-result = Прошлая раздача: { $changes }
to-move = ▶️ Ходит **{ $name }**
this-trick = Эта взятка
trick-taken = Взятку берёт { $name }
turned-card = Открытая карта задаёт козырь
ran-out-of-time = ⏰ время вышло
paused-until = ⏸️ **Пауза.** Любой за столом может нажать **Продолжить**, иначе игра возобновится <t:{ $time }:R>.
joining-next = Со следующей раздачи: { $names }
clocks-paused = ⏸️ Часы стоят, пока я снова не смогу сюда писать.
deals-by-itself = Следующая раздача начнётся { $time }.
topped-up = Счёт пополнен до { $markers }: { $names }
running-low = Не хватает фишек на следующую раздачу: { $names }. Раз в сутки счёт пополняется до { $markers }; иначе придётся выйти.
loan-due = { $name }: фишек не хватает, на следующую раздачу — в долг { $markers }. Долг вычтется из итога.
unseated-left = { $name } выходит из-за стола.
stand-in-offer = { $name } всё ещё не ходит? **Замена** посадит бота, пока игрок не вернётся.
stood-in-for = Бот играет вместо: { $names }.
unseated-away = { $name } не отвечает и выходит из-за стола.
unseated-short = { $name } выходит из-за стола: не хватает фишек.
unseated-short-until = { $name } без фишек и сможет вернуться <t:{ $time }:R>.
ping = <@{ $user }>, ваш ход
table-keeps-vanishing = Стол здесь раз за разом удаляют, возможно другой бот, поэтому я перестал его отправлять и остановил часы. Его вернёт кнопка **Карты** или `/rams стол`.
table-damaged = ⚠️ Сохранённая игра за этим столом повреждена, и я его закрыл. Фишки из банка достались тем, кто был здесь в проигрыше; ваши покажут **Расчёты** в `/rams профиль`. Новый стол откроет `/rams играть`.

## The hand

hand-lobby = **Вы за столом.** Ваши карты появятся здесь, и увидите их только вы.
hand-gathering = **Вы за столом.** Я сдам, когда все соберутся, и ваши карты появятся здесь.
words-offer = Для экранного диктора: `/rams профиль`, **Предпочтения**.
hand-next-deal = **Вы играете со следующей раздачи.** Ваши карты появятся здесь.
hand-dealing-next = **Вы играете со следующей раздачи.** Сдавать вам, поэтому вы внесёте в банк { $ante }. Ваши карты появятся здесь.
hand-away = **Вас нет на месте.** За вас играет бот; его выигрыш или проигрыш — ваш.
hand-left = **Вы вышли из-за стола.** Начатое доиграет бот; его выигрыш или проигрыш — ваш.
hand-waiting = Ждём вашего хода
choices-to-come = Выбирать будете в свой ход.
hand-bound = 🔒 { $cards }: снести нельзя, и пасовать нельзя.
timed-out = ⏰ Время вышло, и ход сделан за вас. Ещё раз — и за вас станет играть бот.
your-turn = Ваш ход
your-score-markers = фишки **{ $score }**
your-score-points = счёт **{ $score }**
on-the-table = На столе: { $plays }
prompt-lead = Ваш заход.
prompt-call = 🎯 У вас 0. Нажмите **Партия!**, чтобы выиграть. Пойдёте с карты — припишете 5.
missed-call = ⚠️ Вы дошли до 0 и сыграли, не объявив **Партия!**, поэтому вам приписано 5.
prompt-last_call = Последняя взятка ваша. Что скажете?
prompt-swapped = Вот ваши новые карты.
prompt-turned_card = Сдатчик может взять { $card }: отметьте ненужную карту и нажмите **Взять козырь**.
bid-terms =
    🎯 **Заказать рамс?** Заход ваш, и нужно взять все пять взяток.
    Возьмёте — **выиграете { $markers }**: банк { $pot } и по 5 с каждого соперника.
    Иначе **заплатите { $markers }**.
farewell-left = Вы вышли из-за стола.
farewell-away = Вас не было на месте, и оно освободилось. Чтобы вернуться, нажмите **Сесть**.
farewell-removed = По решению ведущего или распорядителя вы не играете ни за этим столом, ни в реванше.
farewell-short = Для этого стола вам не хватает свободных фишек. Игра без фишек: `/rams тренировка`.
farewell-terms_changed = Условия изменились, и игра началась без вас.
leave-confirm-cash = Выйти? Раздачу за вас доиграет бот; его выигрыш или проигрыш — ваш.
leave-question = Выйти?
leave-confirm-stake = Ваша ставка останется в игре, а партию за вас доиграет бот. Выйти?
ends-after-deal = Стол закроется после этой раздачи.
your-cards = **Ваши карты**
you-played = Вы сыграли { $card }
marked = К сбросу: { $cards }
marked-none = Карты пока не выбраны.
card-marked = { $card }, отмечено
leave-final-lobby = Выйти? Кроме вас, людей здесь нет, и стол закроется. **Вернуться будет нельзя.**
leave-final-cash = Выйти? Кроме вас, людей здесь нет: начатую раздачу доиграет бот, и стол закроется. **Вернуться будет нельзя.**
leave-final-stake = Выйти? Кроме вас, людей здесь нет: бот сразу доиграет за вас всю партию и может её проиграть. **Вернуться будет нельзя.**
left-there = Вы вышли из-за стола в <#{ $channel }>.
left-there-away = Вы вышли из-за стола в <#{ $channel }>. Место освободится, когда бот доиграет за вас.
end-confirm = Закончить игру для всех { $when ->
        [later] после этой раздачи
       *[now] сейчас
    }? **Отменить это нельзя.**
end-confirm-stake = Закончить партию для всех? Боты сразу доиграют за каждого, так и определится победитель. **Отменить это нельзя.**
table-brought = Стол теперь в конце канала.

## The receipt and the summary

receipt-title = Итог: { $deal }
receipt-rams-made = 🎉 **{ $name }**: рамс сыгран!
receipt-rams-failed = 💥 **{ $name }** отдаёт взятку: рамс не сыгран.
for-tricks = за { $count ->
        [one] { $count } взятку
        [few] { $count } взятки
       *[many] { $count } взяток
    }
receipt-ante = взнос сдатчика
receipt-from-failed-rams = за чужой несыгранный рамс
receipt-for-made-rams = за чужой рамс
receipt-tricks = Взятки и кому они достались
pot-left = { $markers ->
        [0] Банк пуст.
       *[other] Остаток в банке: **{ $markers }**
    }
pot-was-shared = { $reason ->
        [players] Состав изменился, поэтому
        [closing] Стол закрылся, поэтому
        [fresh_pot] У каждой раздачи свой банк, поэтому
       *[unrecorded] Круг закончился, поэтому
    } банк поделён
pot-will-be-shared = { $reason ->
        [players] Состав меняется, поэтому
        [closing] Стол закрывается, поэтому
        [fresh_pot] У каждой раздачи свой банк, поэтому
       *[unrecorded] Круг заканчивается, поэтому
    } банк поделят
pot-antes-paid = Не сдававшие сначала внесли по { $ante }
pot-antes-due = Не сдававшие сначала внесут по { $ante }
pot-may-be-shared = При смене состава и в конце игры банк поделят
pot-shared-you = 🤝 Раздел банка: { $change }
pot-to-be-shared-you = 🤝 Садится новый игрок, поэтому сначала поделят банк: вам { $change }
score-sheet = Пуля
closed = игра окончена
ending-played_out = Все раздачи сыграны.
ending-won = Партия выиграна.
ending-empty_pot = Все сдавали, и банк пуст.
summary-balance = баланс { $markers }
summary-borrowed = за вычетом долга { $markers }
ending-host = Игра окончена по решению ведущего.
summary-played-by-computers = Остаток партии доиграли боты.
ending-abandoned = Все вышли или отошли от стола.
ending-idle = За столом долго ничего не происходило.
ending-unreachable = У меня пропала возможность писать в этот канал.
ending-admin = Стол закрыт администратором или распорядителем.
ending-restored = Бот восстановлен из резервной копии, а один из игроков с тех пор ушёл.
ending-unplayed = Карты не сдавались.
points = { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }
summary-prize = { $markers ->
        [0] 🏆
       *[other] 🏆 выигрывает { markers.accusative }
    }
summary-tie = При равном счёте побеждает тот, кто ближе слева к сдатчику.
summary-no-markers = Балансы не изменились.
and-more = и ещё { $count }
chart-description = График результатов каждого игрока по раздачам
chart-forgotten = Бывший
chart-deals = Раздача
chart-markers = Выигрыш в фишках
chart-points = Очки
scores-markers = Фишки
scores-points = Счёт: побеждает дошедший до 0
