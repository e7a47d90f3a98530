CREATE TABLE nights (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    number INTEGER NOT NULL, -- among its server's
    state TEXT NOT NULL,
    message_id INTEGER,
    posted_at REAL NOT NULL DEFAULT 0,
    closed_at REAL,
    retired INTEGER NOT NULL DEFAULT 0 -- closed, its result posted and its threads archived
);
CREATE INDEX nights_by_server ON nights (guild_id, number);
CREATE INDEX nights_by_closing ON nights (retired, closed_at);
CREATE UNIQUE INDEX one_night_to_a_server ON nights (guild_id) WHERE closed_at IS NULL;

ALTER TABLE statistics ADD COLUMN nights_won INTEGER NOT NULL DEFAULT 0;
