## Managers, and barring a member

command-bar = bar
command-bar-help = Keep a member from every table, night, daily and list
command-bar-member-help = Whom to bar
command-bar-undo-help = Lift the bar instead
now-barred = **{ $name }** is barred from every table, night, daily and list here, and keeps their markers. A stand-in finishes what they were playing. The option `undo` lifts the bar.
bar-lifted = **{ $name }** can play here again.
not-barred = That member is not barred.
bar-bot = A bot can't play, so it needs no bar.
bar-self = You can't bar yourself.
bar-needs-admin = Only an admin can bar an admin or a manager, or lift their bar.
you-are-barred = You are barred from Rams in this server. Its admins and managers can lift that. `/rams forget-me` still erases your records.
managers-only = That needs the **Manage Server** permission, or the club's managers' role.
host-must-agree = That could cost the host more, so only the host can change it.
