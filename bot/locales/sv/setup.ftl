## Settings that are refused

roles-need-admin = Bara den som har **Hantera server** kan välja klubbledarnas och mästarens roller.
role-unknown = Jag hittar inte den rollen på servern.
managers-everyone = Alla kan inte vara klubbledare. Välj en roll som du ger till några få.
managers-managed = Den rollen tillhör en bot eller en integration, så den kan inte vara klubbledarnas.
roles-the-same = Klubbledarna och mästaren behöver olika roller, annars blir den som vinner klubbledare.
channel-not-yours = Välj en kanal som du själv kan se och skriva i.
