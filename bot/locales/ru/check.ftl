## /rams-admin check, while it runs

check-working = Проверяю этот канал…
check-tap-below = Нажмите **Дальше** в моём пробном сообщении ниже.
check-test-message = Это пробное сообщение команды `/rams-admin проверка`.
check-test-ping = <@{ $user }>, это пробное упоминание.
check-test-thread = <@{ $user }>, эта ветка нужна только для проверки. Здесь ничего делать не надо.
check-thread-name = Проверка рамса
check-question = Вопрос { $number } из { $count }
check-ask-bottom = Это сообщение появилось в самом низу канала?
check-ask-countdown =
    Это время убывает само?
    ⏱️ { $time }
check-ask-cards = Видны ли картинки карт, и крупнее ли второй ряд?
check-ask-form = Нажмите **Открыть форму** и отправьте её, ничего не меняя.
check-field-channel = Канал
check-field-role = Роль
check-field-choice = Выбор
check-field-text = Текст
check-lock-phone =
    Заблокируйте телефон и прочтите уведомление: я упомяну вас через { $seconds } с.
    -# Вы не с телефона? Нажмите **Пропустить**.
check-ask-notification =
    Было ли в уведомлении «это пробное упоминание»?
    -# Если оно не пришло, нажмите **Пропустить**.
button-check-continue = Дальше
button-check-yes = Да
button-check-no = Нет
button-check-form = Открыть форму
button-check-skip = Пропустить
button-check-stop = Прервать

check-running = На этом сервере уже идёт проверка. Она закончится сама через { $minutes } мин после последнего нажатия.
check-too-often = На этом сервере только что было много проверок. Следующую можно начать <t:{ $time }:R>.
check-not-yours = Эту проверку ведёт другой администратор.
check-over = Та проверка закончилась, или меня с тех пор перезапустили. `/rams-admin проверка` начнёт новую.

## The report

check-no-faults = ✅ Проверка не нашла неполадок
check-faults = Проверка нашла { $count } { $count ->
        [one] неполадку
        [few] неполадки
        [many] неполадок
       *[other] неполадки
    }
check-missing = У меня нет права **{ $permission }**
check-passed = Пройдено: { $count }
check-untried = Не проверено: { $subjects }.
check-stopped = Проверка прервана.
check-emojis-off = Карты показаны текстом: настройка `RAMS_CARD_PICTURES` выключена.
check-emojis-coming = Картинки карт ещё загружаются: { $done } из { $wanted }. Остальные карты пока показаны текстом.
check-left-messages = 🧹 Не все пробные сообщения удалось удалить. Пожалуйста, удалите их.
check-left-open-thread = 🧹 Ветку «{ check-thread-name }» не удалось закрыть. Её можно удалить.
check-left-archived-thread = 🧹 Ветку «{ check-thread-name }» удалось только убрать в архив. Её можно удалить.
permission-attach_files = Прикреплять файлы

## What is tried. These stand in a list, so they begin with a small letter.

check-server = запрос о сервере
check-thread = создание ветки
check-thread-post = сообщение в ветке
check-thread-member = добавление вас в ветку
check-thread-list = список веток
check-thread-archive = архивация ветки
check-private-edit = правка личного ответа
check-private-read = чтение личного ответа
check-private-delete = удаление личного ответа
check-private-picture = картинка в личном ответе
check-long = длинное сообщение
check-emoji-upload = загрузка картинок карт
check-emoji-buttons = картинки карт на кнопках
check-follow-up = отправка второго ответа
check-follow-up-edit = правка второго ответа
check-follow-up-delete = удаление второго ответа
check-late-follow-up = поздний ответ
check-post = отправка сообщения
check-edit = правка сообщения
check-delete = удаление сообщения
check-picture-edit = добавление картинки в сообщение
check-picture-post = отправка картинки
check-ping = упоминание
check-table-token = правка сообщения после нажатия
check-hand-token = правка личного ответа после нажатия
check-answer = ответ на нажатие
check-bottom = место позднего ответа
check-countdown = обратный отсчёт
check-large-cards = крупные карты
check-form = форма
check-notification = текст уведомления

## What the bot does when one of them fails

check-no-tables = Здесь нельзя открыть стол.
check-no-threads = Столов в ветках и карточных вечеров не будет.
check-no-nights = Карточный вечер не сможет открыть столы.
check-no-pictures = Я показываю итоги текстом.
check-no-pings = Игроков не позовут, когда настанет их ход.
check-removal-unnoticed = Если меня удалят, мои столы могут закрыться с опозданием.
check-hand-by-ping = Я зову игрока, и он открывает карты заново.
check-tap-again = Нажатие, возможно, придётся повторить.
check-long-lost = Итог за полным столом может не появиться.
check-cards-as-text = Карты без картинки показаны текстом.
check-resent-as-text = Я отправляю такое сообщение заново, с текстом на кнопках.
check-old-hands-stay = Старые сообщения с картами остаются, пока их не скроют.
check-old-messages-stay = Старые столы и упоминания остаются в канале.
check-table-stops = Стол стоит на паузе, пока я не смогу его править.
check-thread-by-link = Игроки попадают в ветку по моей ссылке.
check-threads-stay = Discord уберёт мои ветки в архив позже.
check-slower-edit = Я правлю стол обычным способом, что бывает медленнее.
check-hand-out-of-sight = Игрокам, возможно, придётся листать до своих карт.
check-stale-clock = Время на экране устаревает, но игрока всё равно позовут.
check-small-cards = Карты труднее разглядеть, но играть можно.
check-options-instead = То же самое можно задать параметрами `/rams-admin настройки`.
check-blank-notification = Чей ход, написано в самом сообщении.

## What to change

check-grant = Дайте мне { $count ->
        [1] это право
       *[other] эти права
    } в настройках канала или через мою роль. Затем повторите проверку.
check-look-at-access = Discord отказал, хотя права у меня как будто есть. Проверьте настройки канала и нет ли у меня тайм-аута.
check-unlock = Разблокируйте ветку или играйте в другом канале.
check-too-many-threads = На сервере столько открытых веток, сколько позволяет Discord. Закройте лишние.
check-try-later = Discord был занят или недоступен. Повторите проверку позже.
check-upload-retried = Я попробую снова в течение часа. Если не поможет, отправьте этот отчёт владельцу бота.
check-see-log = Не удалось нарисовать картинку. Попросите владельца бота посмотреть журнал.
check-report-it = От настроек сервера это не зависит. Если повторится, вставьте этот отчёт в сообщение об ошибке.
check-report-app = Обновите приложение Discord. Если не поможет, вставьте этот отчёт в сообщение об ошибке и укажите своё устройство.
