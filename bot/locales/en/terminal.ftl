## `rams replay`: a deal told in a terminal

terminal-seat = Seat { $seat }
terminal-house-rules = House rules: { $rules }
terminal-dealer = { $name } deals and turns up { $card } for trump
terminal-hand = { $name } has { $score } and holds { $cards }
terminal-extra-hand = The extra hand is { $cards }
terminal-pot = The pot holds { $markers }
terminal-markers = { $count ->
        [one] { $count } marker
       *[other] { $count } markers
    }
terminal-points = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
terminal-before-tricks = Before the tricks
terminal-trick = Trick { $number }
terminal-result = Result
terminal-so-far = So far
terminal-standing = { $name } has { $score } ({ $change }) and { $tricks ->
        [0] no trick
        [one] one trick
       *[other] { $tricks } tricks
    }
terminal-to-move = { $name } is to move: { $moves }
