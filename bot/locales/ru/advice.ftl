## Why a move is better than another. Each follows "Fold: " or the like.
## $percent is a chance after this move, and $other the same chance after the other move.

hint-only_move = другого хода нет.
hint-wins = это выигрывает партию.
hint-nearly_wins = так вы почти наверняка выиграете партию в этой раздаче.
hint-may_win = так вы выиграете партию уже в этой раздаче в { $percent }% случаев, а иначе — в { $other }%.
hint-holds_off = так соперник выиграет партию в этой раздаче в { $percent }% случаев, а иначе — в { $other }%.
hint-sure_write_off = вы спишете { $points } ({ $reason }).
hint-write_off = так вы спишете { $points } ({ $reason }) в { $percent }% случаев, а иначе — в { $other }%.
hint-stays_out = { $verb ->
        [swap] даже с новыми картами
       *[other] с такими картами
    } вы { $tenths ->
        [10] почти всегда
        [0] иногда
       *[other] в { $tenths } из 10 раздач
    } останетесь без взятки и получите штраф.
hint-no_trick = так вы { $percent ->
        [0] почти никогда не останетесь без взятки, а иначе — в { $other }% случаев
       *[other] останетесь без взятки в { $percent }% случаев, а иначе — в { $other }%
    }.
hint-tricks = так взяток у вас будет в среднем { $tricks }, а иначе — { $other }.
hint-earns = взяток у вас будет в среднем { $tricks }, а без взятки вы { $percent ->
        [0] почти никогда не останетесь
       *[other] останетесь в { $percent }% случаев
    }.
hint-all_five = так вы возьмёте все пять взяток в { $percent }% случаев.
hint-risky_rams = рамс сорвался бы в { $other }% случаев.
hint-lost_rams = рамс почти наверняка сорвётся при любом ходе.
hint-stops_rams = так рамс сорвётся в { $percent }% случаев, а иначе — в { $other }%.
hint-dodges_rams = так вы заплатите за чужой рамс в { $percent }% случаев, а иначе — в { $other }%.
hint-may_bid = с новыми картами вы сыграете рамс в { $percent }% случаев.
hint-left_alone = в { $percent }% случаев все остальные спасуют, и вы { $scoring ->
        [points] спишете 5
       *[markers] получите фишки
    } без розыгрыша.
hint-contests = иначе в { $other }% случаев { $scoring ->
        [points] сдающий спишет 5
       *[markers] соперник получит фишки
    } без розыгрыша.
hint-others = взяток это вам не прибавит, зато соперникам придётся хуже.
hint-even = { $tricks ->
        [0] ничего заметно лучшего нет.
       *[other] взяток у вас будет в среднем { $tricks }, и ничего заметно лучшего нет.
    }
hint-judgement = в целом так выходит лучше всего.

## The best move and the others. $cost is one of the two `worth` messages.

advice-take = { $stress }Взять{ $stress } { $turned }, сбросить { $given }
also-fine = Тоже можно: { $moves }.
not-this = { $move } — хуже.
grade-and-cost = { $grade } ценой примерно { $cost }
worth-markers = { NUMBER($amount, minimumFractionDigits: 1) } фишки
worth-points = { NUMBER($amount, minimumFractionDigits: 1) } процентного пункта шансов на победу
worth-with-error = { $worth } (± { $error })

## `rams review`

grade-slip = неточность
grade-mistake = ошибка
grade-blunder = грубая ошибка
review-game = { $game }. Козырная карта: { $card }.
review-seat = { $name }. Решений: { $count }. Всего на них потеряно { $cost }.
review-seat-sound = { $name }. Решений: { $count }. Замечаний нет.
review-fault = Ход { $number }, на руках { $hand }: { $move } — { $grade }, потеряно { $cost }.
review-better = Лучший ход: { $move } — { $why }
