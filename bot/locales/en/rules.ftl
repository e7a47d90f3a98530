## House rules: a name, a label for each value, and one line of explanation.

house-rules-title = House rules · { $game }
button-more-rules = More rules ({ $page }/{ $pages })
button-done = Done
rule-on = On
rule-off = Off
preset-classic = Classic
preset-beginners = Beginners

## `/rams rules`. The short page must fit one phone screen.

button-details = Details
manual-house-rules = House rules here, which come before the above
manual-table = If your time runs out you fold or pass, or a computer moves for you. After two time-outs running a stand-in takes over, until you tap again. **My hand** always brings your cards back.
