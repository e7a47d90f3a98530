## Cards

rank-11 = В
rank-12 = Д
rank-13 = К
rank-14 = Т

## What happens in a deal

chose-join = { $name } играет
chose-fold = { $name } пасует
chose-rams = { $name } заказывает рамс: все пять взяток
chose-swap = { $name } { $count ->
        [5] берёт запасную руку
        [one] меняет { $count } карту
       *[few] меняет { $count } карты
    }
chose-pass = { $name } пасует
chose-keep = { $name } остаётся при своих
chose-exchange = { $name } меняет { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    }
chose-take = { $name } берёт открытый козырь
chose-leave = { $name } не берёт открытый козырь
chose-party = { $name } объявляет: «Партия!»
chose-silent = { $name } молчит
drew = { $name } меняет { $given } на { $taken }
played = { $name } кладёт { $card }
took-trick = { $name } берёт взятку
showed = { $name } показывает { $cards }: { $reason }
won-game = { $name } выигрывает партию
gained = { $name } приписывает { $points } ({ $reason })
wrote-off = { $name } списывает { $points } ({ $reason })
paid-pot = { $payer } платит { $markers } в банк ({ $reason })
paid-player = { $payer } платит { $markers }, получает { $payee } ({ $reason })
took-from-pot = { $payee } берёт { $markers } из банка ({ $reason })

## Why markers or points moved. These stand in lists, as in "−5 без взятки".

reason-ante = взнос сдатчика
reason-tricks = за взятки
reason-no_trick = без взятки

## Why the rules refuse a move

refusal-deal_over = Раздача окончена.
refusal-not_now = Сейчас такой ход невозможен.
refusal-card_count = Для этого хода нужно другое число карт.
refusal-not_held = Этой карты нет на руках.
refusal-must_follow = Нужно ходить в масть.
refusal-must_trump = Масти у вас нет — нужно класть козырь.
refusal-must_beat = Нужно перебить старшую карту, если есть чем.
refusal-card_binds = Эта карта обязывает играть: её нельзя снести, и пасовать с ней нельзя.
refusal-call_not_due = Рано: объявляйте, когда взятка доведёт ваш счёт до нуля.
