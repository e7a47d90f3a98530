## The tabs of the leaderboard

tab-markers = Marker
tab-ratings = Styrka
tab-season = Säsong
tab-dailies = Veckan
season-ends = Slutar { $time }
season-champion = 🏆 Mästare är **{ $name }**, med { $points } poäng.
season-formula = Veckans kväll och givar: { $scale }… efter plats. Sämsta veckan stryks.
season-ties = Vid lika: flest poäng från kvällar, sedan vem som spelade här först.
season-empty = Ingen har säsongspoäng än. `/rams dagens` ger de första.
season-no-table = Den här säsongen har inga poäng att visa.
season-kept-balances = Alla behöll sina marker när den här säsongen tog slut.
dailies-this-week = Dagens givar den här veckan
dailies-last-week = Dagens givar förra veckan
dailies-formula = En dag ger 1 poäng, och 1 för varje spelare du slår. Dina { $days } bästa dagar räknas.
dailies-empty = Ingen har spelat den här veckan än. `/rams dagens` delar ut dagens.
dailies-none-then = Ingen spelade förra veckan.
daily-unranked = Inte med på listorna
button-this-week = Den här veckan
button-last-week = Förra veckan

## A season's end

season-over = Säsong { $season } är slut
season-begun = Säsong { $season } har börjat.
season-begun-until = Säsong { $season } har börjat och slutar { $time }.
season-markers-stay = Alla behåller sina marker.
season-markers-reset = Alla börjar om med nya marker.
season-points-label = Poäng
season-nameless = Spelare
button-final-standings = Slutställning
season-confirm-crowns = **{ $name }** leder säsongen och blir mästare.

## The champion's role

champion-role-everyone = Alla har den rollen. Välj en som bara är till för mästaren.
champion-role-managed = Den rollen tillhör en bot eller en integration och kan inte ges till en mästare.
champion-role-has-powers = Mästarens roll får inte ge någon makt, och den rollen har egna behörigheter. Ta bort dem eller välj en annan roll.
champion-role-opens-channel = Mästarens roll får inte ge någon makt, och en kanal tillåter den rollen något. Ta bort det eller välj en annan roll.
champion-role-not-yours = Du kan bara välja en roll som du själv kan dela ut. Det kräver **Hantera roller** och en egen roll ovanför den.
champion-role-no-permission = Jag behöver behörigheten **Hantera roller** för att dela ut mästarens roll.
champion-role-above-bot = För att jag ska kunna dela ut mästarens roll måste min egen stå ovanför den i serverns lista över roller.
champion-role-deleted = Rollen har tagits bort. Välj en annan i `/rams-admin inställningar`.
champion-role-refused = Discord nekar ändringen. Kontrollera att jag har **Hantera roller** och att min roll står ovanför mästarens.
champion-role-held-up = Mästarens roll kan inte gå vidare förrän en administratör hjälper till.
check-champion-role = dela ut mästarens roll
check-role-stays = Mästaren utropas, men rollen stannar där den är.
