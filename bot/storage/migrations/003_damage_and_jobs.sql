-- Tables that could not be played on. Their own rows stay as they were found, until pruned.
CREATE TABLE damaged_tables (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    told INTEGER NOT NULL DEFAULT 0 -- its players have had the news
);

-- Work on a whole server that takes many transactions, so that a restart can finish it.
CREATE TABLE jobs (
    guild_id INTEGER PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
    kind TEXT NOT NULL,
    made_by INTEGER -- the account of the admin who ordered it
);
