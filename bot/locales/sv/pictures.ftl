card-in-words = { $suit ->
        [C] klöver
        [D] ruter
        [H] hjärter
       *[S] spader
    } { $rank ->
        [2] två
        [3] tre
        [4] fyra
        [5] fem
        [6] sex
        [7] sju
        [8] åtta
        [9] nio
        [10] tio
        [11] knekt
        [12] dam
        [13] kung
       *[14] ess
    }

## Drawn in the picture of a table, where there is room for about 14 letters.

picture-trump = Trumf
picture-pot = Pott
picture-pot-left = Kvar i potten
picture-seat = Spelare { $number }
picture-took = tog sticket
picture-trick = Stick { $number }
picture-dealt = Nygivet
picture-chosen = Vilka spelar
picture-in = är med
picture-bid = bjöd rams
picture-hand = Din hand
picture-no-hand = Du har inga kort kvar

## The picture's alt text.

picture-about-trump = Trumf: { $card }
picture-about-winner = { $card } (tog sticket)
picture-about-hidden = { $count } med baksidan upp
