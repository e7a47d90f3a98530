## A challenge

button-challenge = Utmana
button-play-challenge = Spela den
private-challenge = Utmaning
challenge-title = En utmaning
challenge-title-by = En utmaning från { $name }
challenge-about = Spela den här given från samma plats, för dig själv. Kan du bättre?
challenge-one-try = Du har ett försök. Det räknas bara på utmaningens lista.
challenge-compared = { $outcome ->
        [better] Du slog **{ $name }**!
        [worse] Det gick bättre för **{ $name }**.
       *[level] Du klarade dig lika bra som **{ $name }**.
    }
challenge-results-markers = Vunna marker
challenge-results-points = Ändrad poäng: lägre är bättre
challenge-more = och { $count } till
challenge-closes = stänger { $time }
challenge-closed = stängd
challenge-on-its-way = Din utmaning syns här om en stund.
challenge-over = Den utmaningen är slut.
challenge-own = Det är din egen utmaning. Ditt resultat är det du fick i given.
challenge-sent-before = Du har redan gjort en utmaning av den given.
challenge-too-many = Du kan lägga upp { $most } utmaningar per dygn. Nästa går att lägga upp <t:{ $time }:R>.
challenge-server-full = En server kan få { $most } nya utmaningar per dygn. Nästa går att lägga upp <t:{ $time }:R>.
challenge-daily-is-open = Andra kan fortfarande spela de givarna, så korten måste vara hemliga. Du kan utmana <t:{ $time }:R>.
challenge-may-not-post = Du får inte skriva i den här kanalen.
