## `rams replay`: a deal told in a terminal

terminal-seat = Игрок { $seat }
terminal-house-rules = Особые правила: { $rules }
terminal-dealer = { $name } сдаёт и открывает козырь: { $card }
terminal-hand = { $name }: { $score }, на руках { $cards }
terminal-extra-hand = Запасная рука: { $cards }
terminal-pot = В банке { markers }
terminal-markers = { $count ->
        [one] { $count } фишка
        [few] { $count } фишки
       *[many] { $count } фишек
    }
terminal-points = { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }
terminal-before-tricks = До розыгрыша
terminal-trick = Взятка { $number }
terminal-result = Итог
terminal-so-far = Пока что
terminal-standing = { $name }: { $score } ({ $change }), { $tricks ->
        [0] без взяток
        [one] { $tricks } взятка
        [few] { $tricks } взятки
       *[many] { $tricks } взяток
    }
terminal-to-move = Ходит { $name }: { $moves }
