-- What the bot is to post unasked, and has posted. A notice is worded when it is posted.
CREATE TABLE notices (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    kind TEXT NOT NULL,
    item_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    lapses_at REAL NOT NULL,
    occasion INTEGER NOT NULL,
    is_owed INTEGER NOT NULL DEFAULT 1,
    is_withdrawn INTEGER NOT NULL DEFAULT 0,
    message_id INTEGER, -- while its message is up
    UNIQUE (guild_id, kind, item_id, name, occasion)
);
CREATE INDEX notices_by_lapse ON notices (lapses_at);

-- A server's latest morning message is not posted again. OR IGNORE leaves out damaged rows.
INSERT OR IGNORE INTO notices (guild_id, kind, item_id, name, channel_id, lapses_at, occasion, is_owed)
SELECT guild_id, 'club', guild_id, 'morning', 0, 0, CAST(day AS INTEGER), 0
FROM daily_posts JOIN servers USING (guild_id);
DROP TABLE daily_posts;

-- Players who have not had the news of their damaged table get it within a week.
INSERT OR IGNORE INTO notices (guild_id, kind, item_id, name, channel_id, lapses_at, occasion)
SELECT servers.guild_id, 'table', table_id, 'damaged', channel_id,
    strftime('%s', 'now') + 604800, channel_id
FROM damaged_tables JOIN tables ON tables.id = table_id
JOIN servers ON servers.guild_id = tables.guild_id
WHERE told IS NOT 1 AND typeof(channel_id) = 'integer';

-- The damaged tables lose their column `told`. SQLite 3.32 cannot drop a column.
CREATE TEMP TABLE old_damaged_tables AS SELECT table_id FROM damaged_tables;
DROP TABLE damaged_tables;

-- Tables that could not be played on. Their own rows stay as they were found, until pruned.
CREATE TABLE damaged_tables (table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE);
INSERT INTO damaged_tables
SELECT table_id FROM old_damaged_tables WHERE table_id IN (SELECT id FROM tables);
DROP TABLE old_damaged_tables;
