## Managers, and barring a member

command-bar = stäng-av
command-bar-help = Stäng av en medlem från alla bord, kortkvällar, dagens givar och listor
command-bar-member-help = Vem som ska stängas av
command-bar-undo-help = Häv avstängningen i stället
now-barred = **{ $name }** är avstängd från alla bord, kortkvällar, dagens givar och listor här, men behåller sina marker. En ersättare spelar klart det som pågår. Alternativet `ångra` häver avstängningen.
bar-lifted = **{ $name }** får spela här igen.
not-barred = Den medlemmen är inte avstängd.
bar-bot = En bot kan inte spela, så den behöver inte stängas av.
bar-self = Du kan inte stänga av dig själv.
bar-needs-admin = Bara en administratör kan stänga av en administratör eller en klubbledare, eller häva deras avstängning.
you-are-barred = Du är avstängd från Rams på den här servern. Administratörer och klubbledare kan häva det. `/rams glöm-mig` raderar fortfarande dina uppgifter.
managers-only = Det kräver behörigheten **Hantera server** eller klubbledarnas roll.
host-must-agree = Det kan kosta värden mer, så bara värden kan ändra det.
