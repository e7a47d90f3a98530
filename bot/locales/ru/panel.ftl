## Play

button-play = Играть
play-here = В этом канале есть свободное место
play-elsewhere = Перейдите по ссылке и нажмите там «Сесть»
play-own-seat = Ваше место вас ждёт: { $link }
