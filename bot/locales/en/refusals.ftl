## Why a tap or a command could not be honoured. Each is private, and nothing has changed.

not-seated = You are not at this table.
already-seated = You already have a seat. **My hand** shows your cards.
seats-fixed = This game has begun, and its seats are fixed. You can join the next one.
table-full = The table is full.
last-deal = This is the last deal.
seated-elsewhere = You already play for markers in <#{ $channel }>. That seat is free once you have left and its deal is over. Until then you can play a practice game.
short-until = You are out of markers. You get more <t:{ $time }:R>, and can then return. Until then you can practise: `/rams new practice:True`
short-of-stake = You have too few markers for a stake of { $stake }. Try a lower stake, or practise: `/rams new practice:True`
markers-at-risk = Your deal in <#{ $channel }> could still cost you { $markers }, and those markers can't be staked. Try again when it is over.
host-only = Only the host can do that.
host-starts = The host starts the game. If they stay idle, anyone seated can start it <t:{ $time }:R>.
already-started = The game has already started.
already-dealt = The cards are already dealt. **My hand** shows yours.
already-left = You have already left, and a stand-in plays for you.
player-gone = That player is no longer at the table.
not-your-turn = It's not your turn yet.
stale-deal = That button was from a deal that is over.
stale-move = That move is already made.
table-closed = This table is closed.
table-exists = This channel already has a table: { $link }
no-table = There is no table in this channel. `/rams new` opens one.
rematch-too-old = That table's settings are no longer kept. `/rams new` opens a new one.
stake-not-here = A stake is for the Russian game. Add `game:russian`, or leave the stake out.
stake-not-in-practice = A practice table has no stake. Leave one of the two out.
no-hint = No hint just now. Try again in a moment.
missing-permissions = I can't host a table here without { $count ->
        [one] this permission
       *[other] these permissions
    }: { $permissions }. Ask an admin to change that, or try another channel.
permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
thread-locked = This thread is locked, so I can't post a table in it.
cannot-post = Discord won't let me post in this channel. Try another.
private-thread = I am not in this private thread yet. Mention me here first, then try again.
server-busy = I am busy with this server's records. Try again in a minute.
too-many-tables = You sit at { $tables } tables, which is the limit. Leave one first.
too-many-commands = That is a lot of commands. Try again <t:{ $time }:R>. Buttons still work.
too-many-reposts = You have just moved the table several times. It is here: { $link }
servers-only = Rams is played in a server's channels.
admin-only = That needs the **Manage Server** permission.
unknown-button = That button no longer works.
unknown-command = That command has changed. Restart Discord and try again.
not-saved = I couldn't save that, so nothing has changed. Try again in a moment.
unexpected = Something went wrong on my side, and it has been logged. `/rams table` shows how things stand.
