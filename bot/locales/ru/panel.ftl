## Play

button-play = Играть
play-here = В этом канале есть свободное место
play-elsewhere = Чтобы сесть, перейдите в канал стола
play-own-seat = Ваше место вас ждёт: <#{ $channel }>

## The club's panel

panel-title = Клуб рамса
panel-no-tables = Пока нет. Нажмите **{ button-play }**, чтобы открыть свой.
panel-daily = Пять раздач, одни на всех. { $count ->
        [0] Сегодня ещё никто не играл.
       *[other] Сегодня сыграли: { $count }.
    }
panel-no-night = Пока не назначен.
panel-night-open = Идёт запись
panel-night-running = Уже идёт
panel-night-entrants = записались: { $count }
panel-season = Сезон { $number }
panel-points = { $points ->
        [one] { $points } балл
        [few] { $points } балла
       *[many] { $points } баллов
    }
panel-no-leaders = Баллы дают раздачи дня.
button-panel-daily = Раздачи дня
button-panel-leaderboard = Лидеры
no-night-planned = Карточный вечер не назначен. Объявить его: `/rams вечер`.
night-sign-up-there = Запись на ближайший карточный вечер идёт в <#{ $channel }>.

## Finding opponents

button-notify = Звать меня
button-stop-calls = Больше не звать
button-call_players = Позвать игроков
notify-on =
    🔔 Я позову вас, когда за стол будут искать игроков, но не чаще раза в { $hours } ч.
    -# Я перестану звать, если вы не сыграете после { $calls } приглашений подряд.
notify-off = 🔕 Я не буду звать вас, когда за стол ищут игроков.
call-ping = **{ $name }** ищет игроков.
call-sent = Зову игроков: { $count }.
call-host-only = Позвать игроков может только ведущий.
call-made = За этот стол игроков уже позвали.
call-nobody = Сейчас звать некого. Я зову только тех, кто нажал **Звать меня**, видит этот канал и кого недавно не звали.
call-too-soon = Снова позвать игроков можно <t:{ $time }:R>.
call-server-busy = На этом сервере игроков только что звали несколько раз. Снова можно <t:{ $time }:R>.

## /rams-admin check

check-pin = закрепление сообщения
check-panel-unpinned = Панель клуба работает, но не закреплена.
check-pin-skipped = Без права **Закреплять сообщения** я не закреплю здесь панель клуба. Больше оно ни для чего не нужно.
check-member = запрос об участнике
check-calls-public = **Позвать игроков** можно только в каналах, которые видны всем.
