-- The deals that the expert has yet to judge. Each is a table's or a daily's.
CREATE TABLE deals_to_judge (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- a row that is replaced gets a new one
    guild_id INTEGER NOT NULL,
    table_id INTEGER REFERENCES tables ON DELETE CASCADE,
    daily INTEGER REFERENCES dailies ON DELETE CASCADE,
    number INTEGER NOT NULL,
    in_hand INTEGER NOT NULL, -- a daily's deal that is still being played
    deal TEXT NOT NULL,
    UNIQUE (daily, number)
);
CREATE INDEX deals_to_judge_by_table ON deals_to_judge (table_id);
