## The tabs of the leaderboard

tab-markers = Фишки
tab-ratings = Мастерство
tab-season = Сезон
tab-dailies = Неделя
season-ends = Закончится { $time }
season-champion = 🏆 Чемпион сезона — **{ $name }**: { $points ->
        [one] { $points } балл
        [few] { $points } балла
       *[many] { $points } баллов
    }.
season-formula = Вечер и раздачи недели: { $scale }… по месту. Без худшей недели.
season-ties = При равенстве решают баллы за вечера, затем стаж в клубе.
season-empty = Баллов сезона пока ни у кого нет. Первые принесёт `/rams сегодня`.
season-no-table = За этот сезон баллов нет.
season-kept-balances = Когда этот сезон закончился, фишки у всех остались.
dailies-this-week = Раздачи дня: эта неделя
dailies-last-week = Раздачи дня: прошлая неделя
dailies-formula = День даёт 1 балл и ещё по 1 за каждого, кого вы обошли. Лучших дней в зачёте: { $days }.
dailies-empty = На этой неделе ещё никто не играл. Начните с `/rams сегодня`.
dailies-none-then = На прошлой неделе никто не играл.
daily-unranked = Вне списков
button-this-week = Эта неделя
button-last-week = Прошлая неделя

## A season's end

season-over = Сезон { $season } завершён
season-begun = Начался сезон { $season }.
season-begun-until = Начался сезон { $season }, он закончится { $time }.
season-markers-stay = Фишки у всех остаются.
season-markers-reset = Счёт фишек у всех начинается заново.
season-points-label = Баллы
season-nameless = Игрок
button-final-standings = Итоги сезона
season-confirm-crowns = По баллам сезона лидирует и станет чемпионом **{ $name }**.

## The champion's role

champion-role-everyone = Эта роль есть у всех. Выберите такую, которая будет только у чемпиона.
champion-role-managed = Эта роль принадлежит боту или интеграции, и выдать её чемпиону нельзя.
champion-role-has-powers = Роль чемпиона не должна давать власти, а у этой есть свои права. Снимите их или выберите другую роль.
champion-role-opens-channel = Роль чемпиона не должна давать власти, а этой что-то разрешено в одном из каналов. Уберите это или выберите другую роль.
champion-role-not-yours = Выбрать можно только роль, которую вы могли бы выдать сами. Для этого нужны право **Управлять ролями** и своя роль выше этой.
champion-role-no-permission = Чтобы выдавать роль чемпиона, мне нужно право **Управлять ролями**.
champion-role-above-bot = Чтобы я мог выдавать роль чемпиона, моя роль должна стоять выше неё в списке ролей сервера.
champion-role-deleted = Эта роль удалена. Выберите другую в `/rams-admin настройки`.
champion-role-refused = Discord отклоняет изменение. Проверьте, есть ли у меня право **Управлять ролями** и стоит ли моя роль выше роли чемпиона.
champion-role-held-up = Роль чемпиона не перейдёт дальше без помощи администратора.
check-champion-role = выдача роли чемпиона
check-role-stays = Чемпиона объявят, но роль останется там, где была.
