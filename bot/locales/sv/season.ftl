## The tabs of the leaderboard

tab-markers = Marker
tab-season = Säsong
tab-dailies = Dagens givar
season-ends = Slutar { $time }
season-champion = 🏆 Mästare är **{ $name }**, med { $points } poäng.
season-formula = Varje vecka ger din plats på veckans kortkväll och i dagens givar { $scale } eller 1. Din sämsta vecka stryks.
season-ties = Vid lika avgör flest poäng från kortkvällar, sedan vem som spelade här först.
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

## The champion's role

champion-role-everyone = Alla har den rollen. Välj en som bara är till för mästaren.
champion-role-managed = Den rollen tillhör en bot eller en integration och kan inte ges till en mästare.
champion-role-has-powers = Mästarens roll får inte ge någon makt, och den rollen har egna behörigheter. Ta bort dem eller välj en annan roll.
champion-role-opens-channel = Mästarens roll får inte ge någon makt, och en kanal tillåter den rollen något. Ta bort det eller välj en annan roll.
champion-role-not-yours = Du kan bara välja en roll som du själv kan dela ut. Det kräver **Hantera roller** och en egen roll ovanför den.
champion-role-no-permission = Jag behöver behörigheten **Hantera roller** för att dela ut mästarens roll.
champion-role-above-bot = För att jag ska kunna dela ut mästarens roll måste min egen stå ovanför den i serverns lista över roller.
