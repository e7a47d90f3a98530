## The front door

door-title = Rams, the five-trick card game
door-in-server =
    {""}**Play** finds you a table, with friends or computers.
    {""}**Learn to play** teaches you in private, in a few minutes.
    {""}**Set up** is for admins: a club with card nights and seasons.
door-in-dm =
    {""}**Practice** is a game against computers.
    {""}**Learn to play** teaches you in a few minutes.
    To play with friends, type `/rams help` in a server that I am in.
door-again = `/rams help` shows this again.
button-set-up = Set up

## The settings' pages. A setting's name is also a form's label, of 45 characters at most.

settings-title = Your club
server-club_channel = Channel
server-time_zone = Time zone
server-language = Language
server-season_weeks = Season
server-admin_nights = Who may call a card night
server-managers = Managers
server-champion_role = Champion's role
server-game = Default game
server-clock = Clock
server-starting_balance = Starting balance
server-deck = Deck
server-thread = Tables in threads
server-not-chosen = none
server-no-end = no set end
server-weeks = { $weeks ->
        [one] { $weeks } week
       *[other] { $weeks } weeks
    }
server-managers-hidden = Discord hides `/rams-admin` from them until you allow it under Server Settings › Integrations.
server-weekly = next on **<t:{ $time }:F>**, in <#{ $channel }>
server-open-tables = Open tables keep their game, clock and rules.
server-refused = ❌ Not changed: **{ $setting }**. { $reason }
button-change-club = Set up the club
button-change-roles = Roles
button-table-defaults = Tables
button-change-tables = Change

## The settings' forms. A title has at most 45 characters, and an explanation 100.

server-form-club = Set up the club
server-form-roles = The club's roles
server-form-tables = New tables
server-club_channel-about = I keep a panel of today's games there, and post the club's news. Leave it empty to have neither.
server-time_zone-about = A city or an offset, such as Stockholm or UTC+3
server-season_weeks-about = When it ends, the best in weekly nights and dailies is champion. Markers stay.
server-managers-about = Those with this role can run the club without being admins.
server-champion_role-about = It passes to each season's champion. Choose a role that has no permissions.
server-clock-about = The time for each move
server-starting_balance-about = The markers that a new player starts with
server-thread-about = Each new table gets a thread of its own, away from the chat.
weekly-day = Day
weekly-day-about = A tournament every week, for 4 to 64 people. I remind, seat and score them.
weekly-time = Time
weekly-time-about = In the club's time zone, { $zone }
weekly-game = Game
form-too-late = That took me too long. Tap the button again.

## What keeps a setting from working

server-lacks-posting = I can't post in <#{ $channel }>. Give me { $permissions } there.
server-lacks-pictures = The news has no pictures until I have **Attach Files** in the channel.
server-lacks-pinning = To pin the panel, I need **Pin Messages**.
server-lacks-events = To list the night among the server's events, I need **{ permission-create_events }**.
server-channel-gone = I can't find the club's channel. Choose another.
server-managers-gone = The managers' role has been deleted.
server-champion-gone = The champion's role has been deleted.
server-news-in-english = The panel and the news are in English until you choose a language.
server-no-summer-time = If your clocks change in summer, give a city as the time zone.

## Settings that are refused

roles-need-admin = Only somebody with **Manage Server** can choose the managers' role and the champion's.
role-unknown = I can't find that role in this server.
managers-everyone = Everybody can't be a manager. Choose a role that you give to a few.
managers-managed = That role belongs to a bot or an integration, so it can't be the managers'.
roles-the-same = The managers and the champion need different roles, or winning would make a manager.
channel-not-yours = Choose a channel that you can see and write in yourself.
weekly-lacks = To hold a card night in <#{ $channel }>, I need { $permissions } there.
no-such-time-zone = I don't know that time zone. Give a capital or another large city, such as `Stockholm`, or an offset, such as `UTC+3`.
no-such-balance = A starting balance is a whole number from { $least } to { $most }.

## In /rams-admin check

check-reply = replying to a message
check-mention-unanswered = A mention of me gets no answer. `/rams help` still works.
check-reply-skipped = Without **Read Message History** I answer a mention with a plain message, and not a reply.
