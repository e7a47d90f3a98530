-- Those whom a manager has barred. The row names nobody, so it can outlive an erasure.
CREATE TABLE bars (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    digest TEXT NOT NULL, -- a keyed hash of the server's id and the person's
    PRIMARY KEY (guild_id, digest)
) WITHOUT ROWID;

-- The accounts that they had when they were barred, which the server's lists leave out.
CREATE TABLE barred_accounts (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE
);
