## `rams replay`: a deal told in a terminal

terminal-seat = Plats { $seat }
terminal-house-rules = Husregler: { $rules }
terminal-dealer = { $name } ger och vänder upp { $card } som trumf
terminal-hand = { $name } har { $score } och sitter med { $cards }
terminal-extra-hand = Extrahanden är { $cards }
terminal-pot = I potten ligger { $markers }
terminal-markers = { $count ->
        [one] { $count } mark
       *[other] { $count } marker
    }
terminal-points = { $count } poäng
terminal-before-tricks = Före sticken
terminal-trick = Stick { $number }
terminal-result = Resultat
terminal-so-far = Hittills
terminal-standing = { $name } har { $score } ({ $change }) och { $tricks ->
        [0] inget stick
        [one] ett stick
       *[other] { $tricks } stick
    }
terminal-to-move = { $name } står i tur: { $moves }
