ALTER TABLE accounts ADD COLUMN played INTEGER NOT NULL DEFAULT 0; -- a deal, in this season

UPDATE accounts SET played = 1 WHERE ranked AND (
    id IN (SELECT account FROM statistics) AND id NOT IN (SELECT id FROM standings)
    OR (SELECT max(id) FROM ledger WHERE payee = accounts.id AND reason = 'opening') < (
        SELECT max(id) FROM ledger
        WHERE (payer = accounts.id OR payee = accounts.id) AND table_id NOT NULL
    )
);

DROP INDEX leaderboard;
CREATE INDEX leaderboard ON accounts (guild_id, balance DESC, id, played) WHERE ranked;

-- Members whom an admin has taken off the leaderboards.
CREATE TABLE unlisted (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE
);

CREATE TABLE preferences (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    cards_in_words INTEGER NOT NULL,
    ping_at_once INTEGER NOT NULL
);

-- The daily limits of those erased in the last 24 hours.
CREATE TABLE erasures (
    digest TEXT PRIMARY KEY, -- a keyed hash of the server's id and the person's
    expires_at REAL NOT NULL,
    fresh_until REAL NOT NULL, -- the end of the day that allows one new starting balance
    repeated INTEGER NOT NULL, -- erased again within that day
    topped_up_at REAL,
    barred_as INTEGER -- their account, if the host of an open table had removed them
) WITHOUT ROWID;

CREATE INDEX erasures_by_expiry ON erasures (expires_at);

-- An evening that has begun is not counted in rounds: no antes are due until its players change.
UPDATE tables SET state = json_set(state, '$.rounds_from', NULL)
WHERE closed_at IS NULL AND CASE WHEN typeof(state) = 'text' AND json_valid(state)
    THEN json_extract(state, '$.deal_number') > 0 END;
