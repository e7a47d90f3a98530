-- Somebody who plays in private. In a direct message the server is 0.
CREATE TABLE private_players (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    UNIQUE (user_id, guild_id)
);

CREATE TABLE private_games (
    id INTEGER PRIMARY KEY, -- random and negative, so that no old button reaches a new game
    player INTEGER NOT NULL REFERENCES private_players ON DELETE CASCADE,
    kind TEXT NOT NULL,
    game TEXT NOT NULL,
    state TEXT NOT NULL,
    record TEXT NOT NULL,
    news_from INTEGER NOT NULL,
    touched_at REAL NOT NULL,
    UNIQUE (player, kind, game)
);

CREATE INDEX private_games_by_age ON private_games (touched_at);

CREATE TABLE dailies (
    id INTEGER PRIMARY KEY, -- that of its private game
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    day INTEGER NOT NULL, -- the date's ordinal, in the server's time zone
    seed TEXT NOT NULL,
    streak INTEGER NOT NULL,
    result INTEGER, -- once it is finished; more is better
    shared INTEGER NOT NULL DEFAULT 0,
    UNIQUE (account, game, day)
);

CREATE INDEX dailies_by_day ON dailies (day, guild_id, game, result);

CREATE TABLE daily_deals (
    daily INTEGER NOT NULL REFERENCES dailies ON DELETE CASCADE,
    number INTEGER NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (daily, number)
) WITHOUT ROWID;

-- The day of each server's latest morning message.
CREATE TABLE daily_posts (
    guild_id INTEGER PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
    day INTEGER NOT NULL
);

ALTER TABLE erasures ADD COLUMN last_dailies TEXT; -- by game, the day of the latest that they began

CREATE TABLE ratings (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game TEXT NOT NULL,
    guild_id INTEGER NOT NULL,
    skill TEXT NOT NULL, -- the latest deals and ratings, from which the next two follow
    sure INTEGER NOT NULL,
    rating INTEGER,
    UNIQUE (account, game)
);
CREATE INDEX ratings_by_server ON ratings (guild_id, game, sure, rating, account);
