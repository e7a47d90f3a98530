## House rules: a name, a label for each value, and one line of explanation.

house-rules-title = Правила · { $game }
button-more-rules = Ещё правила ({ $page }/{ $pages })
button-done = Готово
rule-on = Вкл.
rule-off = Выкл.
preset-classic = Классика
preset-beginners = Новичкам
rules-now = Заодно изменилось: { $changes }
rule-fresh_pot = Новый банк
rule-fresh_pot-about = Каждая раздача начинает новый банк. Остаток делят поровну.
rule-until_empty = До пустого банка
rule-until_empty-about = Когда все сдали по разу, игру заканчивает первая раздача, после которой банк пуст.

## The rules. The short page must fit one phone screen.

button-details = Подробнее
manual-trick = У вас пять карт. Все кладут по одной. **Взятку** берёт старший **козырь** (масть открытой карты), а без него — старшая в масти захода. Туз старше всех.
manual-house-rules = Особые правила здесь
manual-table = Если время выйдет, вы спасуете или за вас сходит бот. После двух пропусков подряд, а в медленной игре после одного, бот играет за вас, пока вы снова не нажмёте кнопку. В игре без часов остальные могут позвать его через десять минут. Кнопка **Карты** всегда откроет вашу руку.
