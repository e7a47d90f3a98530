card-in-words = { $rank ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] jack
        [12] queen
        [13] king
       *[14] ace
    } of { $suit ->
        [C] clubs
        [D] diamonds
        [H] hearts
       *[S] spades
    }

## Drawn in the picture of a table, where there is room for about 14 letters.

picture-trump = Trump
picture-pot = Pot
picture-pot-left = Left in pot
picture-seat = Player { $number }
picture-took = took the trick
picture-trick = Trick { $number }
picture-dealt = As dealt
picture-chosen = Who plays
picture-in = plays
picture-bid = bid rams
picture-hand = Your hand
picture-no-hand = You have no cards left

## The picture's alt text.

picture-about-trump = Trump: { $card }
picture-about-winner = { $card } (took the trick)
picture-about-hidden = { $count } face down
