## Slash commands. A name is lower case, without spaces, 32 characters at most; help is 100.
## `rams` stays in Latin letters: Discord shows command names in each member's own language, so it
## is the one word that finds the commands for all who read a Russian table.

command-rams = rams
command-rams-help = Рамс — карточная игра на пять взяток
command-new = играть
command-new-help = Сыграть в рамс: открыть стол в этом канале
command-new-game-help = Во что играть
command-new-practice-help = Игра с советами (кнопка 💡) и без настоящих фишек
command-new-deals-help = Сколько раздач (в шведском рамсе по умолчанию 12, в русском не больше 60)
command-new-clock-help = Время на каждый ход
command-new-stake-help = Русский рамс: сколько фишек ставит каждый; победитель забирает всё (по умолчанию 10)
command-table = стол
command-table-help = Перенести стол в конец канала и открыть свои карты
command-balance = баланс
command-balance-help = Показать рейтинг сервера
command-balance-member-help = Чей баланс и место показать, если не ваши
command-balance-season-help = Какой из прошлых сезонов показать
command-history = история
command-history-help = Ваши последние расчёты; их видите только вы
command-stats = статистика
command-stats-help = Раздачи, взятки, заказы и выигрыши
command-stats-member-help = Чью статистику показать, если не вашу
command-replay = повтор
command-replay-help = Пересмотреть последние раздачи этого канала шаг за шагом
command-rules = правила
command-rules-help = Как играть в рамс
command-rules-game-help = Какую игру объяснить
command-forget-me = забыть-меня
command-forget-me-help = Стереть себя из записей этого сервера

command-rams-admin = rams-admin
command-rams-admin-help = Управление карточным клубом сервера
command-settings = настройки
command-settings-help = Язык, начальный баланс, игра по умолчанию, время на ход и особые правила
command-settings-language-help = Язык всех сообщений бота
command-settings-starting_balance-help = Сколько фишек получает новый игрок
command-settings-game-help = Игра по умолчанию за новым столом
command-settings-clock-help = Время на ход по умолчанию
command-grant = фишки
command-grant-help = Выдать или забрать фишки
command-grant-member-help = Чей баланс изменить
command-grant-amount-help = Сколько фишек выдать; отрицательное число забирает их
command-grant-reason-help = За что; участник увидит это в своей истории
command-end = закрыть
command-end-help = Закрыть стол сейчас; начатое доиграют боты
command-end-channel-help = Где стол, если не здесь
command-season = сезон
command-season-help = Убрать рейтинг в архив и начать заново

option-game = игра
option-practice = тренировка
option-deals = раздачи
option-clock = время
option-stake = ставка
option-member = участник
option-season = сезон
option-language = язык
option-starting_balance = начальный_баланс
option-amount = сумма
option-reason = причина
option-channel = канал

clock-30 = 30 секунд
clock-60 = 60 секунд
clock-120 = 2 минуты
clock-43200 = 12 часов
language-name = Русский
language-auto = У каждого свой
