## House rules: a name, a label for each value, and one line of explanation.

house-rules-title = House rules · { $game }
button-more-rules = More rules ({ $page }/{ $pages })
button-done = Done
rule-on = On
rule-off = Off
preset-classic = Classic
preset-beginners = Beginners
rules-now = Changed with it: { $changes }
rule-fresh_pot = Fresh pot
rule-fresh_pot-about = Every deal starts a new pot. What a deal leaves is shared equally.
rule-until_empty = Until the pot is empty
rule-until_empty-about = Once everybody has dealt, the first deal that empties the pot ends the evening.

## The rules. The short page must fit one phone screen.

button-details = Details
manual-trick = You get five cards. All play one, and the highest of the first suit takes the **trick**, unless **trump**, the turned card's suit, beats it. Aces are high.
manual-house-rules = House rules here
manual-table = If your time runs out you fold or pass, or a computer moves for you. After two time-outs in a row, or one in a slow game, a stand-in takes over until you tap again. With no clock, the others may call one after ten minutes. The **My hand** button always brings your cards back.
