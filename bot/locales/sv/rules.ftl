## House rules: a name, a label for each value, and one line of explanation.

house-rules-title = Husregler · { $game }
button-more-rules = Fler regler ({ $page }/{ $pages })
button-done = Klar
rule-on = På
rule-off = Av
preset-classic = Klassisk
preset-beginners = Nybörjare

## `/rams rules`. The short page must fit one phone screen.

button-details = Detaljer
manual-house-rules = Husregler här, som går före reglerna ovan
manual-table = Om tiden tar slut lägger du dig eller passar, eller så gör datorn ditt drag. Händer det två gånger i rad tar en ersättare över tills du trycker igen. Knappen **Hand** tar alltid fram dina kort.
