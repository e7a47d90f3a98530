## `rams demo`: the message that its channel opens on

demo-welcome = Введите внизу `{ $command }`, выберите команду в списке и нажмите стрелку отправки.
demo-others = Затем остальные нажимают **Сесть**, каждый в своей вкладке.
demo-night = `/rams вечер` созывает карточный вечер. Его столы — в ветках: нажмите на название ветки, чтобы перейти в неё, а чтобы вернуться, выберите канал вверху.

## Discord's notices, below the name of whoever did it

demo-notice-thread = начинает ветку:
demo-notice-pin = закрепляет сообщение.

## The words of simcord's page. The English must be simcord's own, and none may hold " ` < or \.

simcord-private = Это видите только вы
simcord-edited = (изменено)
simcord-thinking = Думает…
simcord-used = { $value } использует
simcord-app = БОТ
simcord-webhook = БОТ
simcord-earlier = Показать более ранние
simcord-newer = Более новые сообщения
simcord-latest = Новые сообщения · к последнему
simcord-empty = Здесь нет сообщений.
simcord-write = Написать в { $value }
simcord-options = ПАРАМЕТРЫ
simcord-options-matching = ВАРИАНТЫ ДЛЯ { $value }
simcord-optional = ещё { $value }
simcord-more-options = + параметры: { $value }
simcord-members = УЧАСТНИКИ
simcord-roles = РОЛИ
simcord-channels = КАНАЛЫ
simcord-true = Да
simcord-false = Нет
simcord-no-match = Ничего не найдено
simcord-required = Это обязательное поле.
simcord-invalid = Введите допустимое значение.
simcord-not-offered = Выберите один из вариантов.
simcord-out-of-range = Значение слишком велико или мало.
simcord-select = Выберите вариант
simcord-select-several = Выберите один или несколько
simcord-search = Поиск
simcord-apply = Применить
simcord-cancel = Отмена
simcord-submit = Отправить
simcord-form-warning = Форма будет отправлена приложению { $value }. Не указывайте пароли и другие секретные данные.
