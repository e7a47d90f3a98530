## The leaks on one's own profile

leaks-heading = Самые дорогие привычки
button-habits-in = Привычки: { $game }
leaks-too-soon = Сыграйте ещё несколько раздач, и я назову привычки, которые обходятся вам дороже всего.
leaks-none = В ваших последних раздачах дорогих привычек не видно.
leak-cost-markers = Примерно { markers } за вечер
leak-cost-points = Стоит вам примерно 1 партии из { $games }
leak-shrinking = 📉 всё реже
leak-steady = пока без перемен
leak-growing = 📈 всё чаще
habit-misses_the_call = Вы забываете объявить «Партия!»
habit-bids_too_often = Вы слишком смело объявляете рамс
habit-bids_too_seldom = Вы упускаете рамс
habit-swaps_too_seldom = Вы слишком редко меняете карты
habit-swaps_too_often = Вы слишком часто меняете карты
habit-plays_too_often = Вы играете со слишком слабыми картами
habit-plays_too_seldom = Вы пасуете, когда стоит играть
habit-gives_up_trumps = Вы сбрасываете козыри при обмене
habit-gives_up_jacks = Вы сбрасываете валетов при обмене
habit-gives_up_high_cards = Вы сбрасываете тузов и королей при обмене
habit-exchanges_too_many = Вы меняете слишком много карт
habit-exchanges_too_few = Вы оставляете карты, которые стоит сменить
habit-gives_up_the_wrong_cards = Вы меняете не те карты
habit-takes_the_turned_card = Вы слишком часто берёте открытый козырь
habit-leaves_the_turned_card = Вы не берёте открытый козырь
habit-leads_trumps_too_often = Вы слишком рано ходите с козыря
habit-leads_trumps_too_seldom = Вы слишком редко ходите с козыря
habit-leads_too_high = Вы слишком рано ходите с крупных карт
habit-leads_too_low = Вы ходите с мелкой карты, когда крупная дала бы больше
habit-wastes_trumps = Вы зря тратите козыри
habit-saves_trumps = Вы бережёте козыри, когда пора бить
habit-grabs_tricks = Вы боретесь за взятки, которые стоит отдать
habit-lets_tricks_go = Вы отдаёте взятки, которые могли бы взять
habit-beats_too_high = Вы бьёте слишком крупной картой
habit-beats_too_low = Вы бьёте слишком мелко, и вас перебивают
habit-throws_high_cards = Вы сносите хорошие карты на чужие взятки

## A drill

button-drill = Тренажёр
button-drill-next = Дальше
button-drill-again = Ещё пять
button-choose = Выбрать
drill-number = { $number } из { $count }
drill-to-come = { $count ->
        [0] Вы решаете после всех
        [one] После вас решает ещё { $count } игрок
        [few] После вас решают ещё { $count } игрока
       *[other] После вас решают ещё { $count } игроков
    }
drill-given-up = Вы сбросили { $cards }
drill-which = Что лучше?
drill-right = ✅ Верно.
drill-wrong = ❌ Ваш выбор: { $move }. Другой ход лучше.
drill-own = Здесь вы однажды ошиблись в игре. Масти изменены.
drill-score = Верно: { $right } из { $count }
drill-misses-return = Вопросы, в которых вы ошиблись, скоро вернутся.
drill-gone = Эта тренировка закончена. Новую можно начать в `/rams профиль`.
