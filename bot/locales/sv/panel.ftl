## Play

button-play = Spela
play-here = Det finns en ledig plats i den här kanalen
play-elsewhere = Följ en länk och tryck på Sätt dig där
play-own-seat = Din plats väntar på dig: { $link }
