## The front door

door-title = Рамс — карточная игра на пять взяток
door-in-server =
    {""}**Играть** — за стол с друзьями или компьютерами.
    {""}**Научиться** — урок на несколько минут, его видите только вы.
    {""}**Настроить** — для администраторов: клуб с вечерами и сезонами.
door-in-dm =
    {""}**Тренировка** — партия с компьютерами.
    {""}**Научиться** — урок на несколько минут.
    Чтобы сыграть с друзьями, введите `/rams помощь` на сервере, где я есть.
door-again = `/rams помощь` покажет это снова.
button-set-up = Настроить

## The settings' pages. A setting's name is also a form's label, of 45 characters at most.

settings-title = Ваш клуб
server-club_channel = Канал
server-time_zone = Часовой пояс
server-language = Язык
server-season_weeks = Сезон
server-admin_nights = Кто объявляет вечера
server-managers = Распорядители
server-champion_role = Роль чемпиона
server-game = Игра по умолчанию
server-clock = Время на ход
server-starting_balance = Начальный баланс
server-deck = Колода
server-thread = Столы в ветках
server-not-chosen = нет
server-no-end = без срока
server-weeks = { $weeks ->
        [one] { $weeks } неделя
        [few] { $weeks } недели
       *[many] { $weeks } недель
    }
server-managers-hidden = Discord скрывает от них `/rams-admin`, пока вы не разрешите команду: Настройки сервера › Интеграция.
server-weekly = ближайший — **<t:{ $time }:F>**, в <#{ $channel }>
server-open-tables = За открытыми столами игра, время и правила остаются прежними.
server-refused = ❌ Не изменено: **{ $setting }**. { $reason }
button-change-club = Настроить
button-change-roles = Роли
button-table-defaults = Столы
button-change-tables = Изменить

## The settings' forms. A title has at most 45 characters, and an explanation 100.

server-form-club = Настроить клуб
server-form-roles = Роли клуба
server-form-tables = Новые столы
server-club_channel-about = Там будут панель с сегодняшними играми и новости клуба. Оставьте пустым, если они не нужны.
server-time_zone-about = Город или смещение, например Москва или UTC+3
server-season_weeks-about = В конце сезона лучший в вечерах недели и раздачах дня станет чемпионом. Фишки остаются.
server-managers-about = С этой ролью можно вести клуб, не будучи администратором.
server-champion_role-about = Переходит к чемпиону каждого сезона. Выберите роль без прав.
server-clock-about = Сколько игрок может думать
server-starting_balance-about = Сколько фишек получает новый игрок
server-thread-about = Каждый новый стол открывается в своей ветке, отдельно от чата.
weekly-day = День
weekly-day-about = Турнир каждую неделю, на 4–64 человека. Я напомню, рассажу и подведу итоги.
weekly-time = Время
weekly-time-about = По поясу клуба: { $zone }
weekly-game = Игра
form-too-late = Я не успел ответить. Нажмите кнопку ещё раз.

## What keeps a setting from working

server-lacks-posting = Я не могу писать в <#{ $channel }>. Дайте мне там: { $permissions }.
server-lacks-pictures = Новости будут без картинок, пока у меня в канале нет права **Прикреплять файлы**.
server-lacks-pinning = Чтобы закрепить панель, мне нужно право **Закреплять сообщения**.
server-lacks-events = Чтобы вечер появился среди событий сервера, мне нужно право **{ permission-create_events }**.
server-channel-gone = Я не нахожу канал клуба. Выберите другой.
server-managers-gone = Роль распорядителей удалена.
server-champion-gone = Роль чемпиона удалена.
server-news-in-english = Панель и новости будут на английском, пока вы не выберете язык.
server-no-summer-time = Если у вас переводят часы, укажите вместо смещения город.

## Settings that are refused

roles-need-admin = Роли распорядителей и чемпиона выбирает только тот, у кого есть право **Управлять сервером**.
role-unknown = Я не нахожу такой роли на этом сервере.
managers-everyone = Все сразу распорядителями быть не могут. Выберите роль, которую вы даёте немногим.
managers-managed = Эта роль принадлежит боту или интеграции и не может быть ролью распорядителей.
roles-the-same = Распорядителям и чемпиону нужны разные роли, иначе победитель станет распорядителем.
channel-not-yours = Выберите канал, который вы сами видите и в который можете писать.
weekly-lacks = Чтобы провести вечер в <#{ $channel }>, мне там нужно: { $permissions }.
no-such-time-zone = Такого часового пояса я не знаю. Укажите столицу или другой крупный город, например `Москва`, или смещение, например `UTC+3`.
no-such-balance = Начальный баланс — это целое число от { $least } до { $most }.

## In /rams-admin check

check-reply = ответ на сообщение
check-mention-unanswered = На упоминание я не отвечу. `/rams помощь` по-прежнему работает.
check-reply-skipped = Без права **Читать историю сообщений** на упоминание придёт обычное сообщение, а не ответ.
