## Settings that are refused

roles-need-admin = Only somebody with **Manage Server** can choose the managers' role and the champion's.
role-unknown = I can't find that role in this server.
managers-everyone = Everybody can't be a manager. Choose a role that you give to a few.
managers-managed = That role belongs to a bot or an integration, so it can't be the managers'.
roles-the-same = The managers and the champion need different roles, or winning would make a manager.
channel-not-yours = Choose a channel that you can see and write in yourself.
