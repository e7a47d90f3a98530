card-in-words = { $rank ->
        [2] двойка
        [3] тройка
        [4] четвёрка
        [5] пятёрка
        [6] шестёрка
        [7] семёрка
        [8] восьмёрка
        [9] девятка
        [10] десятка
        [11] валет
        [12] дама
        [13] король
       *[14] туз
    } { $suit ->
        [C] крестей
        [D] бубен
        [H] червей
       *[S] пик
    }

## Drawn in the picture of a table, where there is room for about 14 letters.

picture-trump = Козырь
picture-pot = Банк
picture-pot-left = В банке
picture-seat = Игрок { $number }
picture-took = берёт взятку
picture-trick = Взятка { $number }
picture-dealt = Карты сданы
picture-chosen = Кто играет
picture-in = играет
picture-bid = рамс
picture-hand = Ваши карты
picture-no-hand = У вас не осталось карт

## The picture's alt text.

picture-about-trump = Козырь: { $card }
picture-about-winner = { $card } (берёт взятку)
picture-about-hidden = { $count } рубашкой вверх
