## The Russian game: its name, screens, house rules, manual and reasons.

game-russian = Русский рамс

hand-out-russian = Вы спасовали
prompt-pick-russian = Сначала отметьте ненужные карты (в колоде { $stock }).
sat-out-russian = пас
choice-russian-keep = Взятка списывает 1. Без взятки припишете 5.
choice-russian-exchange = Играть, сменив отмеченные карты.
choice-russian-pass = Пропустить раздачу бесплатно.

preset-mushka = Мушка
preset-aces = Тузы
presets-russian = «Новичкам»: короткая партия. «Мушка» и «Тузы»: очки за тузов.
rule-deck = Колода
rule-deck-about = В колоде { $value ->
        [few] { $value } карты
       *[many] { $value } карт
    }.
rule-start = Начальный счёт
rule-start-about = Каждому нужно списать { $value ->
        [one] { $value } очко
        [few] { $value } очка
       *[many] { $value } очков
    }.
rule-party_call = Объявление партии
rule-party_call-brief = { $value ->
        [auto] Партию объявлять не нужно
       *[manual] Партию нужно объявить
    }
rule-party_call-manual = Вручную
rule-party_call-auto = Авто
rule-party_call-about = { $value ->
       *[manual] На нуле нужно объявить «Партия!»; забудете — припишете 5.
        [auto] Взятка, доводящая счёт до нуля, выигрывает без объявления.
    }
rule-four_jacks = Четыре валета
rule-four_jacks-about = Четыре валета на руках сразу выигрывают партию.
rule-queen_of_spades = Пиковая дама
rule-queen_of_spades-about = Обязывает играть: со взяткой −5, без взятки +10.
rule-aces = Тузы
rule-aces-about = Обязывают играть и стоят ♠︎ 5, ♣︎ 10, ♦︎ 15, ♥︎ 20: со взяткой их списывают, без взятки приписывают. Начальный счёт — 100, если не задать другой.
rule-four_aces = Четыре туза
rule-four_aces-brief = { $value ->
        [fifty] Четыре туза списывают 50
       *[wins] Четыре туза побеждают
    }
rule-four_aces-wins = Победа
rule-four_aces-fifty = Списать 50
rule-four_aces-about = { $value ->
       *[wins] При правиле «Тузы» все четыре сразу выигрывают партию.
        [fifty] При правиле «Тузы» все четыре списывают 50, а остальные игроки приписывают по 5.
    }
rule-mushka = Мушка
rule-mushka-about = Пиковый туз обязывает играть. Заход с него ничем не бьётся и списывает 5 (если пики козыри — 10). Мальцов нет.
rule-no_exchange_at_five = На пяти без обмена
rule-no_exchange_at_five-about = Когда очков 5 или меньше, играют тем, что сдано.
rule-eldest_must_play = Первая рука играет
rule-eldest_must_play-about = Игроку слева от сдатчика пасовать нельзя.
rule-no_third_pass = Без третьего паса
rule-no_third_pass-about = Нельзя пасовать три раздачи подряд.
rule-no_pass_at_five = На пяти без паса
rule-no_pass_at_five-about = Когда очков 5 или меньше, пасовать нельзя.
manual-russian =
    Ходите в масть, а если её нет — козырем.

    Первым спишите счёт с { $start } до нуля. Выбирайте:
    - **При своих** или **Менять** карты: каждая взятка списывает 1. Без взятки припишете 5.
    - **Пас**: не играть. Сдатчик не пасует, зато может взять открытый козырь.

    { $party_call ->
        [auto] Взятка, которая доведёт счёт до нуля, выигрывает партию.
       *[manual] На нуле сразу жмите **Партия!**, иначе припишете 5.
    }
manual-russian-details =
    - Играют от двух до пяти человек, карт в колоде — { $deck }. Первое слово у игрока слева от сдатчика, заходит первый из играющих.
    - Если остальные спасовали, сдатчик списывает 5.
    - Пять карт одной масти списывают 5 и заканчивают раздачу. Если это козыри, остальные приписывают по 5.{ $mushka ->
        [on] { "" }
       *[off] { "\u000A" }- Мальцы — валеты треф и пик или червей и бубен — списывают 5, со взяткой или без.
    }
    - Если после раздачи у кого-то ноль или меньше, наименьший счёт побеждает без объявления. Он же побеждает, когда кончаются раздачи.
    - Победитель забирает все ставки.

reason-dealer_alone = остальные спасовали
reason-five_of_a_suit = пять карт одной масти
reason-five_trumps = пять козырей
reason-missed_call = «партия» не объявлена
reason-jack_pair = мальцы
announced-jack_pair-1 = { $name }: { $card } первый малец!
announced-jack_pair-2 = { $name }: { $card } второй малец: −5!
reason-four_jacks = четыре валета
reason-queen_of_spades = пиковая дама
reason-aces = тузы
reason-four_aces = четыре туза
reason-mushka = мушка
refusal-stock_short = В колоде не хватает карт для такого обмена.
refusal-dealer_must_play = Сдатчику пасовать нельзя.
refusal-eldest_must_play = На первой руке, слева от сдатчика, пасовать нельзя.
refusal-no_third_pass = Нельзя пасовать три раздачи подряд.
refusal-no_pass_at_five = Когда очков 5 или меньше, пасовать нельзя.
refusal-no_exchange_at_five = Когда очков 5 или меньше, менять карты нельзя.

rules-clash-russian = «Мушка» и «Тузы» несовместимы: у пикового туза в них разные роли. Сначала выключите другое правило.
