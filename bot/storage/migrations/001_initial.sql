-- Times are Unix seconds. Only `members` and `grant_notes` can identify a person.

CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value NOT NULL
) WITHOUT ROWID;

CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    house INTEGER NOT NULL,
    preferences TEXT NOT NULL,
    season INTEGER NOT NULL DEFAULT 1,
    removed_at REAL
);

CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES servers,
    kind TEXT NOT NULL CHECK (kind IN ('house', 'pot', 'member', 'forgotten')),
    balance INTEGER NOT NULL DEFAULT 0 CHECK (balance >= 0 OR kind = 'house'),
    ranked INTEGER NOT NULL DEFAULT 0, -- has had this season's starting balance
    winnings INTEGER NOT NULL DEFAULT 0, -- net, at tables, over all seasons
    topped_up_at REAL
);
CREATE INDEX accounts_by_server ON accounts (guild_id);
CREATE INDEX leaderboard ON accounts (guild_id, balance DESC, id) WHERE ranked;

CREATE TABLE members (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    UNIQUE (guild_id, user_id)
);

CREATE TABLE ledger (
    id INTEGER PRIMARY KEY,
    at REAL NOT NULL,
    payer INTEGER NOT NULL REFERENCES accounts,
    payee INTEGER NOT NULL REFERENCES accounts CHECK (payee <> payer),
    amount INTEGER NOT NULL CHECK (amount > 0),
    reason TEXT NOT NULL,
    table_id INTEGER,
    deal_number INTEGER,
    made_by INTEGER -- the account of the admin who ordered it
);
CREATE INDEX ledger_by_payer ON ledger (payer);
CREATE INDEX ledger_by_payee ON ledger (payee);

-- Apart from the ledger because free text may name somebody, and must then be erasable.
CREATE TABLE grant_notes (
    entry INTEGER PRIMARY KEY REFERENCES ledger ON DELETE CASCADE,
    note TEXT NOT NULL
);

CREATE TRIGGER ledger_moves_markers AFTER INSERT ON ledger BEGIN
    UPDATE accounts SET
        balance = balance - new.amount,
        winnings = winnings - new.amount * (new.table_id IS NOT NULL)
    WHERE id = new.payer;
    UPDATE accounts SET
        balance = balance + new.amount,
        winnings = winnings + new.amount * (new.table_id IS NOT NULL),
        ranked = ranked OR new.reason = 'opening',
        topped_up_at = CASE new.reason WHEN 'top_up' THEN new.at ELSE topped_up_at END
    WHERE id = new.payee;
END;

CREATE TRIGGER ledger_is_never_edited BEFORE UPDATE ON ledger BEGIN
    SELECT raise(ABORT, 'the ledger is append-only');
END;

CREATE TRIGGER ledger_is_only_purged BEFORE DELETE ON ledger
WHEN (
    SELECT removed_at FROM servers JOIN accounts USING (guild_id) WHERE id = old.payer
) IS NULL BEGIN
    SELECT raise(ABORT, 'the ledger is append-only');
END;

CREATE TABLE tables (
    id INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE, -- its pot
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    state TEXT NOT NULL,
    record TEXT, -- the deal in hand, or the last one
    saved_at REAL NOT NULL,
    closed_at REAL,
    retired INTEGER NOT NULL DEFAULT 0 -- closed, and its summary delivered
);
CREATE UNIQUE INDEX one_table_to_a_channel ON tables (channel_id) WHERE closed_at IS NULL;
CREATE INDEX tables_by_closing ON tables (retired, closed_at);

-- Seats at Swedish tables played for markers: one to a member.
CREATE TABLE seats (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE
);
CREATE INDEX seats_by_table ON seats (table_id);

CREATE TABLE deals (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    lineup TEXT NOT NULL, -- by seat: an account, or a negative number for a computer
    record TEXT NOT NULL,
    finished_at REAL NOT NULL,
    UNIQUE (table_id, number)
);
CREATE INDEX deals_by_channel ON deals (channel_id);

-- Running totals, so that they outlive the deals.
CREATE TABLE statistics (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    deals INTEGER NOT NULL,
    folds INTEGER NOT NULL,
    tricks INTEGER NOT NULL,
    rams_bid INTEGER NOT NULL,
    rams_made INTEGER NOT NULL,
    games_won INTEGER NOT NULL,
    biggest_pot INTEGER NOT NULL
);

-- The leaderboards of past seasons.
CREATE TABLE standings (
    id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    season INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    balance INTEGER NOT NULL,
    PRIMARY KEY (id, season)
) WITHOUT ROWID;
CREATE INDEX past_leaderboards ON standings (guild_id, season, balance DESC, id);
