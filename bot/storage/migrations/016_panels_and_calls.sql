-- The club's panel in each server that has one. Its message is in `live_messages`.
CREATE TABLE panels (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    pinned_id INTEGER, -- the message that has been pinned, whether or not it still is
    is_retired INTEGER NOT NULL DEFAULT 0 -- its message is still to be deleted
);
CREATE INDEX panels_by_server ON panels (guild_id);
CREATE UNIQUE INDEX one_panel_to_a_server ON panels (guild_id) WHERE NOT is_retired;

CREATE TRIGGER panel_takes_its_message AFTER DELETE ON panels BEGIN
    DELETE FROM live_messages WHERE kind = 'panel' AND item_id = old.id;
END;

-- The members who have chosen Notify me.
CREATE TABLE subscribers (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    called_at REAL NOT NULL DEFAULT 0,
    called_to INTEGER, -- the lobby of their latest call, while it is open
    unanswered INTEGER NOT NULL DEFAULT 0 -- calls since they last played
);

-- The lobbies whose hosts have tapped Call players.
CREATE TABLE calls (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    caller INTEGER NOT NULL, -- an account
    called_at REAL NOT NULL,
    is_over INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX calls_by_server ON calls (guild_id, called_at);
