## `rams demo`: the message that its channel opens on

demo-welcome = Skriv `{ $command }` här nedanför, välj det i listan och tryck på skicka-pilen.
demo-others = Sedan trycker de andra på **Sätt dig**, var och en i sin egen flik.
demo-night = `/rams kortkväll` ordnar en kortkväll. Borden står i trådar: tryck på en tråds namn för att gå dit, och välj kanalen högst upp för att komma tillbaka.

## Discord's notices, below the name of whoever did it

demo-notice-thread = startade en tråd:
demo-notice-pin = fäste ett meddelande.

## The words of simcord's page. The English must be simcord's own, and none may hold " ` < or \.

simcord-private = Bara du kan se det här
simcord-edited = (redigerat)
simcord-thinking = Tänker…
simcord-used = { $value } använde
simcord-app = BOT
simcord-webhook = BOT
simcord-earlier = Visa äldre meddelanden
simcord-newer = Nyare meddelanden
simcord-latest = Nya meddelanden · gå till det senaste
simcord-empty = Inga meddelanden här.
simcord-write = Skriv i { $value }
simcord-options = ALTERNATIV
simcord-options-matching = ALTERNATIV SOM MATCHAR { $value }
simcord-optional = +{ $value } valfria
simcord-more-options = +{ $value } alternativ
simcord-members = MEDLEMMAR
simcord-roles = ROLLER
simcord-channels = KANALER
simcord-true = Ja
simcord-false = Nej
simcord-no-match = Inget alternativ matchar
simcord-required = Det här måste fyllas i.
simcord-invalid = Ange ett giltigt värde.
simcord-not-offered = Välj ett av alternativen.
simcord-out-of-range = Värdet är för stort eller för litet.
simcord-select = Välj ett alternativ
simcord-select-several = Välj ett eller flera alternativ
simcord-search = Sök
simcord-apply = Använd
simcord-cancel = Avbryt
simcord-submit = Skicka
simcord-form-warning = Formuläret skickas till { $value }. Dela inte lösenord eller annat känsligt.
