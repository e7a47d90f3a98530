-- A server's seasons. The running one has a row once there is something to say about it.
-- A week is the ordinal of its Monday.
CREATE TABLE seasons (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    number INTEGER NOT NULL,
    counts_from REAL NOT NULL, -- a daily that was finished no later than this earns nothing
    open_week INTEGER NOT NULL, -- the first week that is not yet in season_scores
    weeks_scored INTEGER NOT NULL, -- how many of the earlier weeks gave anybody points
    first_week INTEGER, -- this and the next two are NULL in a season that has no length
    last_week INTEGER,
    ends_at REAL,
    ended_at REAL,
    kept_balances INTEGER NOT NULL,
    champion INTEGER, -- an account; NULL also once it is erased
    champion_points INTEGER, -- NULL if nobody was crowned
    PRIMARY KEY (guild_id, number)
) WITHOUT ROWID;

-- What a member has from a season's past weeks.
CREATE TABLE season_scores (
    guild_id INTEGER NOT NULL,
    season INTEGER NOT NULL,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    total INTEGER NOT NULL,
    worst_week INTEGER NOT NULL,
    weeks INTEGER NOT NULL,
    from_nights INTEGER NOT NULL,
    PRIMARY KEY (guild_id, season, account)
) WITHOUT ROWID;
CREATE INDEX season_scores_by_account ON season_scores (account);

-- Season points from the weekly nights of weeks that are not yet in season_scores.
CREATE TABLE night_points (
    guild_id INTEGER NOT NULL,
    week INTEGER NOT NULL,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    points INTEGER NOT NULL,
    PRIMARY KEY (guild_id, week, account)
) WITHOUT ROWID;
CREATE INDEX night_points_by_account ON night_points (account);

-- The champion's roles that the bot has given, or has begun to give, and not taken back.
CREATE TABLE role_holders (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    role_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    given INTEGER NOT NULL, -- Discord has confirmed it
    erased_at REAL,
    PRIMARY KEY (guild_id, role_id, user_id)
) WITHOUT ROWID;

-- What the server has been told keeps its champion's role from passing on.
CREATE TABLE role_warnings (
    guild_id INTEGER PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
    reason TEXT NOT NULL
);

ALTER TABLE dailies ADD COLUMN finished_at REAL NOT NULL DEFAULT 0;
CREATE INDEX dailies_by_server ON dailies (guild_id, day, game);
