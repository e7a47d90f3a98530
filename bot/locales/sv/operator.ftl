## Direct messages to the owner of the bot's application

alert-backup = ⚠️ **Rams kunde inte ta sin säkerhetskopia.** Spelet fortsätter, och ett nytt försök görs varje timme. Kontrollera utrymme och behörigheter i mappen för säkerhetskopior.
alert-writes = ⚠️ **Rams kunde inte spara i sin databas.** Inga drag godtas så länge det varar. Kontrollera att disken har plats och att inget annat program använder filen.
alert-table = ⚠️ **Rams hittade ett skadat bord och stängde det.** Spelarna får tillbaka sina marker. Kör `rams audit` för att se om något mer är skadat.
alert-footnote = Mer står i loggen. Du får högst ett meddelande om dagen om detta.
