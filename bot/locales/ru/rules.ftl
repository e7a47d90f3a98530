## House rules: a name, a label for each value, and one line of explanation.

house-rules-title = Правила · { $game }
button-more-rules = Ещё правила ({ $page }/{ $pages })
button-done = Готово
rule-on = Вкл.
rule-off = Выкл.
preset-classic = Классика
preset-beginners = Новичкам

## `/rams rules`. The short page must fit one phone screen.

button-details = Подробнее
manual-house-rules = Особые правила, они важнее сказанного выше
manual-table = Если время выйдет, вы спасуете или за вас сходит бот. После двух пропусков подряд бот играет за вас, пока вы снова не нажмёте кнопку. Кнопка **Карты** всегда откроет вашу руку.
