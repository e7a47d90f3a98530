## House rules: a name, a label for each value, and one line of explanation.

house-rules-title = Husregler · { $game }
button-more-rules = Fler regler ({ $page }/{ $pages })
button-done = Klar
rule-on = På
rule-off = Av
preset-classic = Klassisk
preset-beginners = Nybörjare
rules-now = Samtidigt ändrades: { $changes }
rule-fresh_pot = Ny pott
rule-fresh_pot-about = Varje giv börjar på en ny pott. Det som blir över delas lika.
rule-until_empty = Tills potten är tom
rule-until_empty-about = När alla har gett slutar kvällen med den första giv som tömmer potten.

## The rules. The short page must fit one phone screen.

button-details = Detaljer
manual-trick = Du får fem kort. Alla spelar ett, och högst i utspelad färg tar **sticket**, om inte **trumf**, det uppvända kortets färg, slår det. Ess är högst.
manual-house-rules = Husregler här
manual-table = Om tiden tar slut lägger du dig eller passar, eller så gör datorn ditt drag. Efter två gånger i rad, eller en i ett långsamt spel, tar en ersättare över tills du trycker igen. Utan klocka kan de andra kalla in en efter tio minuter. Knappen **Hand** tar alltid fram dina kort.
