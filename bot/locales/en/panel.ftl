## Play

button-play = Play
play-here = A seat is free in this channel
play-elsewhere = Follow a link, and tap Sit down there
play-own-seat = Your seat is waiting for you: { $link }
