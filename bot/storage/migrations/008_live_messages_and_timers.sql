-- The message that shows a table, a card night or any other item in its channel.
CREATE TABLE live_messages (
    kind TEXT NOT NULL,
    item_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    message_id INTEGER NOT NULL,
    posted_at REAL NOT NULL,
    PRIMARY KEY (kind, item_id)
) WITHOUT ROWID;
CREATE INDEX live_messages_by_server ON live_messages (guild_id);

-- Each table's latest ping, whether or not it has been deleted since.
CREATE TABLE pings (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    message_id INTEGER NOT NULL,
    deal_number INTEGER NOT NULL, -- the turn that it was for
    moves_made INTEGER NOT NULL
);

-- The scheduler's deadlines. A wait is due at a running time, and an appointment at a Unix time.
CREATE TABLE timers (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    kind TEXT NOT NULL,
    item_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    is_appointment INTEGER NOT NULL,
    due REAL NOT NULL,
    PRIMARY KEY (guild_id, kind, item_id, name)
) WITHOUT ROWID;

-- OR IGNORE leaves out the rows that have no message.
INSERT OR IGNORE INTO live_messages
SELECT 'table', table_id, guild_id, message_id, posted_at
FROM posts JOIN accounts ON accounts.id = table_id JOIN servers USING (guild_id);

INSERT OR IGNORE INTO live_messages
SELECT 'night', id, guild_id, message_id, posted_at FROM nights JOIN servers USING (guild_id);

INSERT OR IGNORE INTO pings
SELECT table_id, ping_id, ping_deal, ping_moves FROM posts WHERE table_id IN (SELECT id FROM tables);

DROP TABLE posts;

-- An open night gets the timer that its state calls for. A wait begins afresh.
CREATE TEMP VIEW open_nights AS SELECT
    id,
    guild_id,
    json_array_length(state, '$.rounds') AS rounds,
    json_extract(state, '$.starts_at') AS starts_at,
    json_extract(state, '$.paused_at') AS paused_at,
    coalesce((
        SELECT json_extract(value, '$.running') FROM facts WHERE name = 'clock' AND json_valid(value)
    ), 0) AS running
FROM nights JOIN servers USING (guild_id)
WHERE closed_at IS NULL AND typeof(state) = 'text' AND json_valid(state);

INSERT INTO timers
SELECT guild_id, 'night', id, 'start', 1, starts_at FROM open_nights
WHERE rounds = 0 AND starts_at NOT NULL
UNION ALL SELECT guild_id, 'night', id, 'lapse', 0, running + 10800 FROM open_nights
WHERE rounds = 0 AND starts_at IS NULL
UNION ALL SELECT guild_id, 'night', id, 'resume', 0, running + 7200 FROM open_nights
WHERE paused_at NOT NULL;

DROP VIEW open_nights;

-- The nights lose their two columns for the message. SQLite 3.32 cannot drop a column.
CREATE TEMP TABLE old_nights AS SELECT id, guild_id, number, state, closed_at, retired FROM nights;
CREATE TEMP TABLE old_counter AS SELECT * FROM sqlite_sequence WHERE name = 'nights';
DROP TABLE nights;

CREATE TABLE nights (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    number INTEGER NOT NULL, -- among its server's
    state TEXT NOT NULL,
    closed_at REAL,
    retired INTEGER NOT NULL DEFAULT 0 -- closed, and no longer shown
);
INSERT INTO nights SELECT * FROM old_nights WHERE guild_id IN (SELECT guild_id FROM servers);
DELETE FROM sqlite_sequence WHERE name = 'nights';
INSERT INTO sqlite_sequence SELECT * FROM old_counter;
DROP TABLE old_nights;
DROP TABLE old_counter;

CREATE INDEX nights_by_server ON nights (guild_id, number);
CREATE INDEX nights_by_closing ON nights (retired, closed_at);
CREATE UNIQUE INDEX one_night_to_a_server ON nights (guild_id) WHERE closed_at IS NULL;

CREATE TRIGGER table_takes_its_message AFTER DELETE ON tables BEGIN
    DELETE FROM live_messages WHERE kind = 'table' AND item_id = old.id;
END;

CREATE TRIGGER night_takes_its_message AFTER DELETE ON nights BEGIN
    DELETE FROM live_messages WHERE kind = 'night' AND item_id = old.id;
END;
